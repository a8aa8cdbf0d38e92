/** The tool `search_files`. RE2 takes linear time, so no pattern can stall the server. */
import { isUtf8 } from "node:buffer";
import { lstat } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import {
  compileRegex,
  defineTool,
  invalid,
  MASK,
  type Place,
  paced,
  pathField,
  type Redact,
  type Regex,
  type Tool,
  verbatim,
  visit,
  z,
} from "../../plugin.ts";
import { readWhole } from "./files.ts";
import { Page, shownPath, skipField, type Walk, walk } from "./walk.ts";

const MAX_PATTERN_LENGTH = 1000;
/**
 * A line costs at most its length times the pattern's size.
 * @limit Tools: The matching steps that search_files spends on one line (count)
 */
const STEPS_FOR_A_LINE = 2_000_000;
/** Other work gets a turn after this much. */
const STEPS_AT_ONCE = 100_000;
const LEAST_STEPS = 20;
const SHOWN_LENGTH = 300;

interface Search extends Walk {
  redact: Redact;
}

export const searchFiles = (redact: Redact): Tool =>
  defineTool({
    name: "search_files",
    description: "Find workspace lines by RE2 regex. Start with (?i) to ignore case.",
    readOnly: true,
    input: z.strictObject({ pattern: verbatim, path: pathField.optional(), skip: skipField }),
    async run({ pattern, path = ".", skip }, context) {
      if (pattern === "" || pattern.length > MAX_PATTERN_LENGTH) {
        throw invalid("pattern", `pattern cannot be used: it must have 1 to ${MAX_PATTERN_LENGTH} characters.`);
      }
      const expression = compileRegex(pattern, "pattern");
      const page = new Page(skip);
      const options = { recursive: true, signal: context.signal, onMissed: page.onMissed, redact };
      const text = await visit(context, path, (place) =>
        page.fill(search(place, expression, options), "[No matches.]"),
      );
      return { text };
    },
  });

async function* search(place: Place, expression: Regex, options: Search): AsyncGenerator<string> {
  if (!(await lstat(place.at)).isDirectory()) {
    return yield* matches(place.path, await readWhole(place.at), expression, options);
  }
  for await (const { kind, at, path } of walk(place, options)) {
    const bytes = kind.isFile() && (await readWhole(at).catch(() => options.onMissed(path)));
    if (bytes) yield* matches(path, bytes, expression, options);
  }
}

async function* matches(path: string, bytes: Buffer, expression: Regex, options: Search): AsyncGenerator<string> {
  const { size } = expression;
  const longest = Math.floor(STEPS_FOR_A_LINE / size);
  let number = 0;
  let steps = 0;
  let whole = isUtf8(bytes);
  for (const [ended] of masked(new TextDecoder().decode(bytes), options.redact).matchAll(/[^\n]*\n|[^\n]+/g)) {
    const line = ended.replace(/\r?\n$/, "");
    number++;
    whole &&= line.length <= longest;
    const find = (): number => expression.search(line.slice(0, longest));
    const found = line.length * size > STEPS_AT_ONCE ? await paced(find) : find();
    if (found >= 0) yield `${shownPath(path)}:${number}: ${around(line, found)}`;
    steps += LEAST_STEPS + ended.length * size;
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
