/** Reads a bounded part of an answer. It is cut at the end of a line, so that no secret is cut in two and goes unmasked. */
import { stripVTControlCharacters } from "node:util";

export interface Body {
  text: string;
  isCut: boolean;
}

export async function startOf(response: Response, most: number): Promise<Body> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of response.body ?? []) {
    pieces.push(piece);
    size += piece.length;
    if (size > most) break;
  }
  return firstLines(Buffer.concat(pieces), most);
}

export function firstLines(bytes: Buffer, most: number): Body {
  const isCut = bytes.length > most;
  return { text: bytes.toString("utf8", 0, isCut ? bytes.lastIndexOf("\n", most - 1) + 1 : undefined), isCut };
}

/** Of a log, without its colours or the time that begins each line. */
export async function endOf(response: Response, most: number): Promise<string> {
  let end = Buffer.alloc(0);
  for await (const piece of response.body ?? []) end = Buffer.concat([end, piece]).subarray(-most - 1);
  return stripVTControlCharacters(lastLines(end, most))
    .replace(/\r\n?/g, "\n")
    .replace(/^\d{4}-[\d-]+T[\d:.]+Z /gm, "");
}

export function lastLines(bytes: Buffer, most: number): string {
  const text = bytes.subarray(-most - 1).toString();
  return (bytes.length > most ? text.replace(/^[^\n]*\n?/, "") : text).trim();
}
