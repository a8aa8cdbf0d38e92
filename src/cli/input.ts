/** Text that comes from a file, a pipe or the keyboard. */
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { invalid, messageOf, RouseError } from "../base/errors.ts";

/** No request can be larger, so reading stops there. */
const MAX_BYTES = 2 ** 20;

/** `-` is standard input. */
export async function readBytes(file: string, field: string): Promise<Buffer> {
  const name = nameOf(file);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) break;
    }
  } catch (error) {
    throw invalid(field, `Cannot read ${name}: ${messageOf(error)}`);
  }
  if (size > MAX_BYTES) throw new RouseError("too_large", `The ${field} in ${name} is over 1 MB.`, { field });
  return Buffer.concat(chunks);
}

function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

export async function readText(file: string, field: string): Promise<string> {
  const bytes = await readBytes(file, field);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n").trimEnd();
  } catch {
    throw invalid(field, `The ${field} in ${nameOf(file)} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** What is typed is not echoed. */
export async function askSecret(question: string): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const keyboard = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  process.stderr.write(question);
  for await (const line of keyboard) {
    keyboard.close();
    process.stderr.write("\n");
    return line;
  }
  return "";
}
