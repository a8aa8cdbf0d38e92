import type { Problem } from "../base/input/validate.ts";

/** The kinds that plugins have added, by name. Each section that has kinds adds its key, by `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface AddedKinds {}

/** The checked configuration, with every default filled in. Each section's file adds its key, by `declare module`. */
export interface Config {
  /** The file that this was read from. */
  file: string | null;
  /** What was filled in, by each reference as it is written, such as `${NAME}`. */
  references: Record<string, string>;
  /** The full paths of the files that `${file:PATH}` read. */
  secretFiles: string[];
  /** Values that must never be shown: keys, passwords inside URLs, and the variables that profiles pass. */
  secrets: string[];
  /** What was ignored or read in another way than it is written, each with its file and line. */
  warnings: string[];
  /** Words problems that are found later as those of the first check are: with file and line, and without secrets. */
  report(problems: Problem[]): string;
  /** Checks it again once the plugins have loaded, and gives it with the entries of their kinds. */
  withKinds(added: AddedKinds): Config;
}
