/** The files that go with a notice. */
import type { Attempt } from "./kind.ts";
import type { Attachment, Outgoing } from "./notice.ts";

/** An answer that was cut comes first, as a file. */
export function attachmentsOf({ type, text, files = [] }: Outgoing, isCut: boolean): Attachment[] {
  if (!isCut || type !== "answer") return files;
  const bytes = Buffer.from(text);
  return [{ name: "answer.md", type: "text/markdown", size: bytes.length, read: async () => bytes }, ...files];
}

/** For `inParts`. A file is read only when its turn comes, and a refusal names it. Chat apps take no empty one. */
export function fileParts(
  files: readonly Attachment[],
  upload: (file: Attachment) => Promise<Attempt>,
): (() => Promise<Attempt>)[] {
  return files.map((file) => async () => {
    if (file.size === 0) return { result: "refused", error: `${file.name} was not attached: it is empty.` };
    const tried = await upload(file);
    return tried.result === "refused" ? { ...tried, error: `${file.name} was not attached: ${tried.error}` } : tried;
  });
}
