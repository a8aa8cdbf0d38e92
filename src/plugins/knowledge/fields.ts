/** Names, paths and text as they come in, and the one form in which each is kept. */
import { z } from "../../plugin.ts";

/** @limit Knowledge and goals: The longest document (characters) */
export const MAX_DOCUMENT_LENGTH = 5_000_000;

export const nameField = z
  .string()
  .trim()
  .toLowerCase()
  .normalize()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,63}$/u,
    "wants up to 64 letters, digits, dots, hyphens or underscores, as in team-docs",
  );

export const kbField = nameField.optional();

export function plainPrefix(text: string): string {
  return text
    .trim()
    .normalize()
    .replace(/[\\/]+/g, "/")
    .replace(/(?<=^|\/)\.\//g, "")
    .replace(/^\//, "");
}

export const pathField = z
  .string()
  // One that is far too long is only refused, since tidying megabytes takes seconds.
  .overwrite((text) => (text.length > 10_000 ? text : plainPrefix(text)))
  .max(500, { abort: true })
  .regex(/^[^\p{Cc}\p{Cs}]*[^\p{Cc}\p{Cs}/]$/u, "wants a file's name on one line, as in notes/seen.md");

export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
