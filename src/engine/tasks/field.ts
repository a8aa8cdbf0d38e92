/** What an entry of `fields.ts` can say about a field. */
import type { z } from "zod";
import type { Author } from "./author.ts";

/** Not `typeof z` itself, which a declaration file cannot name. */
export interface Zod extends Readonly<typeof z> {}

export interface Field {
  /** What callers may give. Zod is handed in, since the command line reads these entries and starts faster without. */
  input(zod: Zod): z.ZodType;
  /** All that an agent is taught about it. */
  description?: string;
  /** What a task shows. */
  output(zod: Zod): z.ZodType;
  /** Its value until it is given, and once it is cleared. This types its column: a list or a mapping is JSON text. */
  unset: unknown;
  /** Where that is not the field's name. */
  column?: string;
  /** `clear` may name it. */
  clear?: true;
  /** Or else null clears it, as this says. */
  onNull?: string;
  /** It is read with the other fields that say when a task fires, in `timings/`. */
  schedule?: true;
  /** From what was given to what is stored. Undefined counts as not given. */
  read?(given: never, author: Author, zone: string): unknown;
  /** From what is stored to what is shown. */
  show?(stored: never): unknown;
  /** No way up: gives what this author may store, or throws. Undefined is for a new task that does not name it. */
  weigh?(author: Author, asked: never): unknown;
  /** A change of it ends the task's remembered approvals. */
  endsApprovals?: true;
  /** It is free text, which could hold a secret. One is masked in `prose`, and refused where the text must be `exact`. */
  text?: "prose" | "exact";
  /** It is a shell command, so the task's profile must have `shell`. `work/command.ts` runs it. */
  command?: true;
  /** On the command line: a word for its value, its help, and whether it may be repeated. */
  flag: readonly [value: string, help: string, repeats?: true];
  /** In `rouse task show`: its label, and its value in words if it needs any. */
  line?: readonly [label: string, text?: (shown: never) => string];
}
