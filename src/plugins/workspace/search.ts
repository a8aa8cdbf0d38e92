/** The tool `search_files`. RE2 takes linear time, so no pattern can stall the server. */
import { isUtf8 } from "node:buffer";
import { lstat } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import type { RE2JS } from "re2js";
import { defineTool, invalid, MASK, messageOf, type Redact, type Tool, verbatim, z } from "../../plugin.ts";
import { readWhole } from "./files.ts";
import { type Place, pathField, visit } from "./paths.ts";
import { Page, shownPath, skipField, type Walk, walk } from "./walk.ts";

const MAX_PATTERN_LENGTH = 1000;
const MAX_PROGRAM_SIZE = 2000;
/** A line costs at most its length times the pattern's size. Other work gets a turn after this much. */
const STEPS_AT_ONCE = 2_000_000;
const SHOWN_LENGTH = 300;

interface Search extends Walk {
  redact: Redact;
}

export const searchFiles = (redact: Redact): Tool =>
  defineTool({
    name: "search_files",
    description: "Find lines in your workspace by RE2 regular expression. Start with (?i) to ignore case.",
    readOnly: true,
    input: z.strictObject({ pattern: verbatim, path: pathField.optional(), skip: skipField }),
    async run({ pattern, path = ".", skip }, context) {
      const expression = await compile(pattern);
      const page = new Page(skip);
      const options = { recursive: true, signal: context.signal, onMissed: page.onMissed, redact };
      const text = await visit(context, path, (place) =>
        page.fill(search(place, expression, options), "[No matches.]"),
      );
      return { text };
    },
  });

async function compile(pattern: string): Promise<RE2JS> {
  const { RE2JS } = await import("re2js");
  try {
    if (pattern === "" || pattern.length > MAX_PATTERN_LENGTH) {
      throw new Error(`it must have 1 to ${MAX_PATTERN_LENGTH} characters`);
    }
    const expression = RE2JS.compile(pattern);
    if (expression.programSize() > MAX_PROGRAM_SIZE) throw new Error("its repeat counts are too large");
    return expression;
  } catch (error) {
    const hint = "RE2 has no lookaround or backreferences; put \\ before punctuation that is meant as it is.";
    throw invalid("pattern", `pattern cannot be used: ${messageOf(error)}. ${hint}`);
  }
}

async function* search(place: Place, expression: RE2JS, options: Search): AsyncGenerator<string> {
  if (!(await lstat(place.at)).isDirectory()) {
    return yield* matches(place.path, await readWhole(place.at), expression, options);
  }
  for await (const { kind, at, path } of walk(place, options)) {
    const bytes = kind.isFile() && (await readWhole(at).catch(() => options.onMissed(path)));
    if (bytes) yield* matches(path, bytes, expression, options);
  }
}

async function* matches(path: string, bytes: Buffer, expression: RE2JS, options: Search): AsyncGenerator<string> {
  const size = expression.programSize();
  const longest = Math.floor(STEPS_AT_ONCE / size);
  let number = 0;
  let steps = 0;
  let whole = isUtf8(bytes);
  for (const [ended] of masked(new TextDecoder().decode(bytes), options.redact).matchAll(/[^\n]*\n|[^\n]+/g)) {
    const line = ended.replace(/\r?\n$/, "");
    number++;
    whole &&= line.length <= longest;
    const matcher = expression.matcher(line.slice(0, longest));
    if (matcher.find()) yield `${shownPath(path)}:${number}: ${around(line, matcher.start())}`;
    steps += ended.length * size;
    if (steps < STEPS_AT_ONCE) continue;
    steps = 0;
    await setImmediate(undefined, { signal: options.signal });
  }
  if (!whole) options.onMissed(path);
}

/** Before the search, or patterns could spell a secret out. Every line keeps its number. */
function masked(text: string, redact: Redact): string {
  let [shown, at] = ["", 0];
  for (const [start, end] of redact.spans(text)) {
    shown += text.slice(at, start) + text.slice(start, end).replace(/[^\n]+/g, MASK);
    at = end;
  }
  return shown + text.slice(at);
}

function around(line: string, index: number): string {
  const start = line.length > SHOWN_LENGTH ? Math.max(0, index - SHOWN_LENGTH / 3) : 0;
  const end = start + SHOWN_LENGTH;
  // Copying mends a character that was cut in two, and lets go of the whole file's text.
  return `${start > 0 ? "…" : ""}${Buffer.from(line.slice(start, end))}${end < line.length ? "…" : ""}`;
}
