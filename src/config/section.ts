/** What a feature declares in order to have a key in the configuration. src/sections.ts lists them all. */
import type { z } from "zod";
import type { Path } from "../base/input/schema.ts";
import type { Problem } from "../base/input/validate.ts";
import type { AddedKinds, Config } from "./config.ts";
import type { StandIns } from "./stand-ins.ts";

/** Where the reading of a configuration leaves what it finds, so that all of it is reported at once. */
export interface Findings {
  env: NodeJS.ProcessEnv;
  home: string | undefined;
  file: string | null;
  /** Set where a variable or a file may be missing. */
  standIns?: StandIns;
  problems: Problem[];
  warnings: Problem[];
}

export interface Reading extends Findings {
  secretFiles: string[];
  /** The whole configuration, before its variables are filled in. */
  written: unknown;
  /** Nothing, until the plugins have loaded. */
  added: AddedKinds | undefined;
  /** Another section, resolved. Defaults stand in for what its schema refused. */
  section<Key extends keyof Config>(key: Key): Config[Key];
  /** Whether a section passed its schema. A rule that looks a name up in one that did not should keep quiet. */
  isSound(key: keyof Config): boolean;
}

export interface Gathered {
  written: unknown;
  /** Where a path of the rewritten configuration is in the file. */
  origin(path: Path): Path;
}

export interface Section<Key extends keyof Config = keyof Config, Schema extends z.ZodType = z.ZodType> {
  key: Key;
  /** It has a default, since every key may be left out. */
  schema: Schema;
  /** Applies the rules between values, and gives what `Config` holds. Without it, that is what the schema gives. */
  resolve?(value: z.output<Schema>, reading: Reading): Config[Key];
  /** The values that must never be shown. */
  secrets?(value: Config[Key], env: NodeJS.ProcessEnv): (string | undefined)[];
  /** The warnings that can be given only once all the secrets are known. */
  review?(config: Config): Problem[];
  /** Rewords a problem with a part of this section that was read from another file. */
  place?(problem: Problem, value: Config[Key]): Problem;
  /** Whether a refused value may be a misplaced secret, though neither its name nor its look says so. */
  hides?(path: Path): boolean;
  /** Rewrites the whole configuration before it is checked, to bring other spellings of this section under its key. */
  gather?(written: unknown, findings: Findings): Gathered;
}

export function defineSection<Key extends keyof Config, Schema extends z.ZodType>(
  section: Section<Key, Schema>,
): Section<Key, Schema> {
  return section;
}
