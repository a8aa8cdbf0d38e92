/** Globs and regular expressions. Neither backtracks, so steps.ts can tell what they cost. */
import { createRequire } from "node:module";
import { invalid, messageOf } from "../base/errors.ts";
import { MOST_STEPS, partsOf, stepsToCompile } from "./steps.ts";

/** @limit Events and webhooks: The parts of a regex, with its repeats written out (count) */
const MAX_PROGRAM_SIZE = 2000;
const MOST_KEPT = 200;

/** One star is any characters, slashes included. Two that stand for a whole folder are any folders, or none. */
export function globMatches(pattern: string, text: string): boolean {
  // With a slash put first, a folder always follows one. "No folders" is then two parts sharing that slash.
  const [head = "", ...rest] = `/${pattern}`.split(/(\*+)/);
  const whole = `/${text}`;
  if (rest.length === 0) return whole === head;
  if (!whole.startsWith(head)) return false;
  let at = head.length;
  let before = head;
  for (let i = 0; i < rest.length; i += 2) {
    const part = rest[i + 1] ?? "";
    if (rest[i] === "**" && before.endsWith("/") && part.startsWith("/")) at--;
    if (i + 2 === rest.length) return whole.slice(at).endsWith(part);
    const found = whole.indexOf(part, at);
    if (found < 0) break;
    at = found + part.length;
    before = part;
  }
  return false;
}

export interface Regex {
  /** The most steps that one character can take. */
  size: number;
  /** Where the first match begins, or -1. */
  search(text: string): number;
}

const compiled = new Map<string, Regex>();

/** Throws `invalid`, naming the field. */
export function compileRegex(pattern: string, field: string): Regex {
  const kept = compiled.get(pattern);
  if (kept) return kept;
  try {
    const regex = compile(pattern);
    if (compiled.size >= MOST_KEPT) compiled.clear();
    compiled.set(pattern, regex);
    return regex;
  } catch (error) {
    const hint = "RE2 has no lookaround or backreferences; put \\ before punctuation that is meant as it is.";
    throw invalid(field, `The regex cannot be used: ${messageOf(error)}. ${hint}`);
  }
}

function compile(pattern: string): Regex {
  const tooLarge = new Error("its repeat counts are too large");
  // Before compiling, which would take seconds. The estimate may be a little high.
  if (partsOf(pattern) > 2 * MAX_PROGRAM_SIZE) throw tooLarge;
  if (stepsToCompile(pattern) > MOST_STEPS) throw new Error("it has too many Unicode classes and ranges");
  // Loaded on first use, and not by `import()`, so that deciding stays a plain function.
  const library: typeof import("re2js") = createRequire(import.meta.url)("re2js");
  const expression = library.RE2JS.compile(pattern);
  const size = expression.programSize();
  if (size > MAX_PROGRAM_SIZE) throw tooLarge;
  return {
    size,
    // `test` is quicker on most text, but slower on the worst, and then keeps megabytes for each expression.
    search(text) {
      const matcher = expression.matcher(text);
      return matcher.find() ? matcher.start() : -1;
    },
  };
}
