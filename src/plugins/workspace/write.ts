/** The tools `write_file` and `edit_file`. */

import { isUtf8 } from "node:buffer";
import {
  defineTool,
  invalid,
  MASK,
  mediaKind,
  PathFault,
  type Place,
  pathField,
  type Redact,
  type Tool,
  verbatim,
  visit,
  withFile,
  z,
} from "../../plugin.ts";
import { notUtf8 } from "./encoding.ts";
import { ignoring, readWhole, replaceFile } from "./files.ts";
import { firstTwo } from "./find.ts";

const WOULD_LOSE = `holds a secret, which you see as ${MASK}, and this would write those letters in its place. Nothing was changed. Use edit_file, with an old_text that leaves the secret out.`;
const WOULD_GARBLE = notUtf8("this would write \ufffd in place of what you could not read, and nothing was changed");
const SCANNED_BYTES = 1_000_000;

export const writeFile = (redact: Redact): Tool =>
  defineTool({
    name: "write_file",
    description: "Create or replace a workspace file, and its folders.",
    readOnly: false,
    input: z.strictObject({ path: pathField, text: verbatim }),
    async run({ path, text }, context) {
      const write = async (place: Place): Promise<void> => {
        if (text.includes(MASK) && (await holdsSecret(place, redact, context.signal))) throw new PathFault(WOULD_LOSE);
        if (text.includes("\ufffd") && (await isGarbled(place, context.signal))) throw new PathFault(WOULD_GARBLE);
        await replaceFile(place, text);
      };
      await visit(context, path, write, { createFolders: true });
      return { text: `Wrote ${Buffer.byteLength(text)} bytes to ${path}.` };
    },
  });

export const editFile = (redact: Redact): Tool =>
  defineTool({
    name: "edit_file",
    description: "Replace old_text, which must occur exactly once in the file.",
    readOnly: false,
    input: z.strictObject({ path: pathField, old_text: verbatim, new_text: verbatim }),
    run: ({ path, old_text, new_text }, context) =>
      visit(context, path, async (place) => {
        const bytes = await readWhole(place.at);
        if (mediaKind(bytes) === "pdf")
          throw new PathFault("is a PDF, which an edit would damage. Nothing was changed.");
        if (!isUtf8(bytes)) throw new PathFault(notUtf8("an edit would damage it"));
        const { text, line } = replaceOnce(bytes.toString(), old_text, new_text, redact);
        await replaceFile(place, text);
        return { text: `Edited ${path} at line ${line}.` };
      }),
  });

async function holdsSecret({ at }: Place, redact: Redact, signal: AbortSignal): Promise<boolean | undefined> {
  const buffer = Buffer.alloc(SCANNED_BYTES + redact.reach());
  return withFile(at, async (file, size) => {
    for (let position = 0; position < size; position += SCANNED_BYTES) {
      signal.throwIfAborted();
      const { bytesRead } = await file.read({ buffer, position });
      if (redact.spans(buffer.toString("utf8", 0, bytesRead)).length > 0) return true;
    }
    return false;
  }).catch(ignoring("ENOENT"));
}

async function isGarbled({ at }: Place, signal: AbortSignal): Promise<boolean | undefined> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return withFile(at, async (file) => {
    try {
      for await (const part of file.createReadStream({ signal, autoClose: false }))
        decoder.decode(part, { stream: true });
      decoder.decode();
      return false;
    } catch (error) {
      ignoring("ERR_ENCODING_INVALID_ENCODED_DATA")(error as Error);
      return true;
    }
  }).catch(ignoring("ENOENT"));
}

/** LF and CRLF match each other. The new text takes the line ends of the place it goes to, and nothing else changes. */
function replaceOnce(
  original: string,
  oldText: string,
  newText: string,
  redact: Redact,
): { text: string; line: number } {
  const plain = withLf(original);
  const wanted = withLf(oldText);
  const lineAt = (index: number): number => plain.slice(0, index).split("\n").length;
  if (wanted === "") throw refusal("is empty. To replace the whole file, use write_file.");
  // No match may touch a secret, or edits could spell one out, or split it so that it is no longer known.
  const visible = blanked(plain, redact);
  const [found = -1, again = -1] = wanted.includes("\0") ? [] : firstTwo(visible, wanted);
  if (found < 0 && wanted.includes(MASK) && visible !== plain) throw new PathFault(WOULD_LOSE);
  if (found < 0) throw refusal("is not in the file. Read the file, and copy the text with its exact spaces and tabs.");
  if (again >= 0) {
    const where = `first at lines ${lineAt(found)} and ${lineAt(again)}`;
    throw refusal(`is in the file more than once, ${where}. Include more of the text around the one you mean.`);
  }
  const start = advance(original, 0, found);
  const end = advance(original, start, wanted.length);
  const lineEnd = original.includes("\n", start) ? original.indexOf("\n", start) : original.lastIndexOf("\n");
  const replacement = withLf(newText).replaceAll("\n", original[lineEnd - 1] === "\r" ? "\r\n" : "\n");
  return { text: original.slice(0, start) + replacement + original.slice(end), line: lineAt(found) };
}

/** With NUL, which no text file holds, for each character of a secret. */
function blanked(text: string, redact: Redact): string {
  let shown = "";
  for (const [start, end] of redact.spans(text)) shown += text.slice(shown.length, start) + "\0".repeat(end - start);
  return shown + text.slice(shown.length);
}

function withLf(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

/** Moves on by some characters, with CRLF counted as one. */
function advance(text: string, from: number, count: number): number {
  let index = from;
  for (let left = count; left > 0; left--) index += text.startsWith("\r\n", index) ? 2 : 1;
  return index;
}

function refusal(fault: string): Error {
  return invalid("old_text", `old_text ${fault} Nothing was changed.`);
}
