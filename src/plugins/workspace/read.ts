/** The tool `read_file`. */

import type { FileHandle } from "node:fs/promises";
import {
  type Clock,
  defineTool,
  imageResult,
  MOST_PDF_BYTES,
  mediaKind,
  PathFault,
  pathField,
  pdfText,
  type Redact,
  type Tool,
  visit,
  withFile,
  z,
} from "../../plugin.ts";
import { isUtf8From, notUtf8 } from "./encoding.ts";
import { readText } from "./files.ts";

/** @limit Tools: What one call of read_file gives (bytes) */
const PAGE_BYTES = 40_000;
const NEWLINE = 0x0a;
/** It is shown all the same, since one stray byte must not hide a whole log. */
const GARBLED = `[This file ${notUtf8("\ufffd stands for bytes that cannot be shown")}]\n`;

export const readFile = (redact: Redact, clock: Clock): Tool =>
  defineTool({
    name: "read_file",
    description: "Read a workspace file: text, PDF or image.",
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
          const kind = mediaKind(await firstBytes(file, Math.min(size, 16)));
          if (kind) {
            const whole = await firstBytes(file, Math.min(size, MOST_PDF_BYTES + 1));
            if (kind === "image") return imageResult(whole);
            const text = await pdfText(whole, clock, context.signal);
            return { text: pageOf(Buffer.from(redact(text)), line, offset) };
          }
          const start = offset || (await startOfLine(file, line, context.signal));
          if (start >= size) throw new PathFault(`ends before that: it has ${size} bytes.`);
          const bytes = await readText(file, Buffer.allocUnsafe(PAGE_BYTES + 1), start);
          const next = start + endOfPage(bytes);
          const note = isUtf8From(start, bytes.subarray(0, next - start)) ? "" : GARBLED;
          return {
            text: note + (await maskedPart(file, start, next, redact)).replace(/^\ufeff/, "") + restOf(size, next),
          };
        }),
      ),
  });

async function firstBytes(file: FileHandle, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(length), position: 0 });
  return buffer.subarray(0, bytesRead);
}

function restOf(size: number, next: number): string {
  return next < size ? `\n[cut: ${size - next} more bytes. Read on with offset: ${next}]` : "";
}

/** For the text of a PDF, in which lines and offsets are counted. */
function pageOf(text: Buffer, line: number, offset = 0): string {
  let start = offset;
  for (let at = 1; !offset && at < line && start < text.length; at++)
    start = text.indexOf(NEWLINE, start) + 1 || text.length;
  if (start >= text.length) throw new PathFault(`ends before that: its text has ${text.length} bytes.`);
  const next = start + endOfPage(text.subarray(start, start + PAGE_BYTES + 1));
  return text.toString("utf8", start, next) + restOf(text.length, next);
}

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
