/** For the sections whose entries have a `kind`, which is built in or comes from a plugin. */
import { z } from "zod";
import type { Path } from "../base/input/schema.ts";
import { validate } from "../base/input/validate.ts";
import { shownSafely } from "./secrets.ts";
import type { Reading } from "./section.ts";

/** Any text, since the plugins' kinds are not known yet. Messages offer the built-in ones. */
export function kindName(builtIn: ReadonlyMap<string, unknown>): z.ZodString {
  return z.string().meta({ enum: [...builtIn.keys()] });
}

/** Whether a kind that is unknown now may yet come from a plugin. The configuration is then checked a second time. */
export function awaitsPlugins({ added, section }: Reading): boolean {
  return added === undefined && section("plugins").some(({ listedAt }) => listedAt);
}

/** The behaviour is not enumerable, so that the entry stays plain data for plugins that copy or print it. */
export function withKind<Entry extends object, Kind>(
  entry: Entry,
  { kind, behaviour }: { kind: string; behaviour: Kind },
): Entry & { kind: string; behaviour: Kind } {
  return Object.defineProperty({ ...entry, kind, behaviour }, "behaviour", { enumerable: false });
}

/** The kind of the entry at this path, by its name in any letter case. */
export function findKind<Kind>(
  kinds: ReadonlyMap<string, Kind>,
  name: string,
  at: Path,
  reading: Reading,
): { kind: string; behaviour: Kind } | undefined {
  const { value: kind, problems } = validate(z.enum([...kinds.keys()]), name, {
    at: [...at, "kind"],
    show: shownSafely,
  });
  const behaviour = kind && kinds.get(kind);
  if (kind && behaviour) return { kind, behaviour };
  if (!awaitsPlugins(reading)) reading.problems.push(...problems);
  return undefined;
}
