/** The files that go with a notice. */
import type { Attachment, Outgoing } from "./notice.ts";

/** An answer that was cut comes first, as a file. */
export function attachmentsOf({ type, text, files = [] }: Outgoing, isCut: boolean): Attachment[] {
  if (!isCut || type !== "answer") return files;
  const bytes = Buffer.from(text);
  return [{ name: "answer.md", type: "text/markdown", size: bytes.length, read: async () => bytes }, ...files];
}
