/** Reads YAML into plain values, remembering the line of each. */

import { type ErrorCode, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { RouseError } from "../base/errors.ts";
import type { Path } from "../base/input/schema.ts";
import { markBlocks, mergeBlocks } from "./json-blocks.ts";

const NOT_YAML = "This is not valid YAML. Check the indentation, colons, quotes and brackets here and just above.";
const QUOTE_IT = "Put a value in quotes if it starts with a symbol or holds a colon and a space.";

/** The library's own messages can quote the file, and with it a secret. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: "A second document starts here. Remove the --- line.",
  BAD_DQ_ESCAPE: "A backslash in double quotes starts an escape. Use single quotes.",
  TAG_RESOLVE_FAILED: QUOTE_IT,
  BAD_SCALAR_START: QUOTE_IT,
  BLOCK_AS_IMPLICIT_KEY: `Keys of one section must line up, each on its own line. ${QUOTE_IT}`,
};

/** The parser trips over these some lines later, and blames something else. */
const SLIPS: [RegExp, string][] = [
  [/^ *\t\s*[^\s#]/, "This line is indented with a tab. YAML needs spaces."],
  [/^```/, "This line is a Markdown code fence. Remove it."],
  [/^[^#]*(?<!\$)[{[].*[:,](?<!\{file:)\s*\$\{/, `Inside { } or [ ], a variable needs quotes. Example: "\${NAME}"`],
];

/** Text copied from a web page has these where YAML needs a space. */
const NO_BREAK_SPACES = /(?<=^\s*-?|:)\u00a0+/g;

/** The file that a configuration came from. */
export interface Source {
  file: string;
  lineOf(path: Path): number;
}

/** A block of JSON may stand between the sections, if its first key is one of `blockKeys`. */
export function readYaml(text: string, file: string, blockKeys: readonly string[]): Source & { value: unknown } {
  const spaced = text.split(/\r\n?|\n/).map((line) => line.replace(NO_BREAK_SPACES, (run) => " ".repeat(run.length)));
  const lines = markBlocks(spaced, blockKeys);
  const lineCounter = new LineCounter();
  const document = parseDocument(lines.join("\n"), { lineCounter, merge: true, logLevel: "error" });
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);

  const faults = new Map<number, string>();
  const twice = mergeBlocks(document, blockKeys).map(({ key }) => ({
    code: "DUPLICATE_KEY" as const,
    pos: [(isNode(key) && key.range?.[0]) || 0] as const,
  }));
  for (const { code, pos } of [...document.errors, ...document.warnings, ...twice]) {
    const line = lineAt(pos[0]);
    const key =
      /^"?([\w./-]*)/.exec(lines[line - 1]?.slice(lineCounter.linePos(pos[0]).col - 1) ?? "")?.[1] || "This key";
    const advice = code === "DUPLICATE_KEY" ? `${key} is given twice. Merge the two.` : (ADVICE[code] ?? NOT_YAML);
    if (!faults.has(line)) faults.set(line, advice);
  }
  visit(document, {
    Alias(_, node, ancestors) {
      const target = node.resolve(document);
      if (!target || ancestors.includes(target)) {
        faults.set(lineAt(node.range?.[0]), `A value that starts with * must name an earlier anchor. ${QUOTE_IT}`);
      }
    },
    // The key's type decides what a value is, so `api_key: 0123` keeps its zero. A key with nothing after it is left
    // at its default rather than made null, which would lift a limit.
    Scalar(_, node) {
      if (typeof node.value === "number" || typeof node.value === "boolean" || node.source === "") {
        node.value = node.source;
      }
    },
  });
  if (faults.size > 0) {
    const slips = slipsIn(lines);
    const sorted = (slips.length > 0 ? slips : [...faults]).sort(([a], [b]) => a - b);
    throw new RouseError("invalid", sorted.map(([line, advice]) => `${file}:${line}: ${advice}`).join("\n"));
  }

  /** The line of the key, or of the nearest section around it that is in the file. */
  const lineOf = (path: Path): number => {
    let node: unknown = document.contents;
    let offset = document.contents?.range[0];
    for (const key of path) {
      if (isAlias(node)) node = node.resolve(document);
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0];
    }
    return lineAt(offset);
  };
  try {
    return { file, lineOf, value: document.toJS() };
  } catch (cause) {
    throw new RouseError("invalid", `${file}: Its aliases repeat too much, or merge what is not a section.`, { cause });
  }
}

function slipsIn(lines: string[]): [line: number, advice: string][] {
  return lines.flatMap((text, index): [number, string][] => {
    const slip = SLIPS.find(([pattern]) => pattern.test(text));
    return slip ? [[index + 1, slip[1]]] : [];
  });
}
