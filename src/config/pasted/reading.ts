import type { Problem } from "../../base/input/validate.ts";

/** What the reading of a pasted block goes by, and where it leaves what it finds. */
export interface Reading {
  env: NodeJS.ProcessEnv;
  problems: Problem[];
  warnings: Problem[];
}
