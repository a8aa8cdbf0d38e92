/** Tells text that is not UTF-8, which would be garbled if it were read or edited as that. */
import { isUtf8 } from "node:buffer";
import { PathFault } from "../../plugin.ts";

const ADVICE = "A command such as iconv can convert it.";

export function assertNoOtherMark(start: Buffer): void {
  if (/^(fffe|feff|0000feff)/.test(start.toString("hex", 0, 4))) {
    throw new PathFault(`is not UTF-8: its byte-order mark is that of UTF-16 or UTF-32. ${ADVICE}`);
  }
}

export function notUtf8(so: string): string {
  return `is not UTF-8, and may be Latin-1, so ${so}. ${ADVICE}`;
}

/** A part that begins inside a character is no fault of the file. */
export function isUtf8From(offset: number, part: Buffer): boolean {
  const first = offset > 0 ? part.subarray(0, 4).findIndex((byte) => byte >> 6 !== 0b10) : 0;
  return isUtf8(part.subarray(first < 0 ? 3 : first));
}
