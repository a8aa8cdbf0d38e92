/** The tool `read_file`. */
import type { FileHandle } from "node:fs/promises";
import { defineTool, type Redact, type Tool, z } from "../../plugin.ts";
import { isUtf8From, notUtf8 } from "./encoding.ts";
import { readText, withFile } from "./files.ts";
import { PathFault, pathField, visit } from "./paths.ts";

const PAGE_BYTES = 40_000;
const NEWLINE = 0x0a;
/** It is shown all the same, since one stray byte must not hide a whole log. */
const GARBLED = `[This file ${notUtf8("\ufffd stands for bytes that cannot be shown")}]\n`;

export const readFile = (redact: Redact): Tool =>
  defineTool({
    name: "read_file",
    description: "Read a text file in your workspace.",
    readOnly: true,
    input: z.strictObject({
      path: pathField,
      line: z.int().min(0).optional().describe("First line"),
      offset: z.int().min(0).optional().describe("Or first byte"),
    }),
    run: ({ path, line = 1, offset }, context) =>
      visit(context, path, ({ at }) =>
        withFile(at, async (file, size) => {
          if (size === 0) return { text: "[The file is empty.]" };
          const start = offset || (await startOfLine(file, line, context.signal));
          if (start >= size) throw new PathFault(`ends before that: it has ${size} bytes.`);
          const bytes = await readText(file, Buffer.allocUnsafe(PAGE_BYTES + 1), start);
          const next = start + endOfPage(bytes);
          const rest = next < size ? `\n[cut: ${size - next} more bytes. Read on with offset: ${next}]` : "";
          const note = isUtf8From(start, bytes.subarray(0, next - start)) ? "" : GARBLED;
          return { text: note + (await maskedPart(file, start, next, redact)).replace(/^\ufeff/, "") + rest };
        }),
      ),
  });

/** It reads beyond both ends, since a page may begin or end inside a secret. */
async function maskedPart(file: FileHandle, start: number, end: number, redact: Redact): Promise<string> {
  const from = Math.max(0, start - redact.reach());
  const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(end - from + redact.reach()), position: from });
  return redact.excerpt(buffer.subarray(0, bytesRead), start - from, end - from);
}

async function startOfLine(file: FileHandle, wanted: number, signal: AbortSignal): Promise<number> {
  const buffer = Buffer.allocUnsafe(PAGE_BYTES);
  for (let position = 0, line = 1; line < wanted; ) {
    signal.throwIfAborted();
    const bytes = await readText(file, buffer, position);
    if (bytes.length === 0) throw new PathFault(`ends at line ${line}.`);
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
      if (++line === wanted) return position + at + 1;
    }
    position += bytes.length;
  }
  return 0;
}

/** After a whole line if there is one, and otherwise after a whole character. */
function endOfPage(bytes: Buffer): number {
  if (bytes.length <= PAGE_BYTES) return bytes.length;
  const afterLine = bytes.lastIndexOf(NEWLINE, PAGE_BYTES - 1) + 1;
  const afterCharacter = bytes.findLastIndex((byte) => byte >> 6 !== 0b10);
  return afterLine || (afterCharacter > 0 ? afterCharacter : PAGE_BYTES);
}
