/** Reads the files that an agent names in `finish`, by the rules of `read_file`. */
import { isUtf8 } from "node:buffer";
import { basename, extname } from "node:path";
import { invalid } from "../../base/errors.ts";
import { isPdf } from "../../base/pdf.ts";
import type { Redact } from "../../base/redact.ts";
import { PathFault, visit, withFile } from "../../base/workspace.ts";
import { accessTo } from "../access/gate.ts";
import type { RunFile } from "../runs/files.ts";
import type { ToolContext } from "./tool.ts";

const MOST_FILES = 10;
const MOST_BYTES = 20_000_000;
/** These would break a header or a terminal, or disguise a name's ending. */
const ODD_NAME = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\\]|^\s|\s$/u;

const OFFICE = "application/vnd.openxmlformats-officedocument";
const TYPES: Record<string, string> = {
  ".csv": "text/csv",
  ".docx": `${OFFICE}.wordprocessingml.document`,
  ".gif": "image/gif",
  ".gz": "application/gzip",
  ".html": "text/html",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".json": "application/json",
  ".md": "text/markdown",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".pptx": `${OFFICE}.presentationml.presentation`,
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".xlsx": `${OFFICE}.spreadsheetml.sheet`,
  ".zip": "application/zip",
};

export async function readFiles(paths: readonly string[], context: ToolContext, redact: Redact): Promise<RunFile[]> {
  if (paths.length > MOST_FILES) throw invalid("files", `files takes at most ${MOST_FILES} paths.`);
  assertMayRead(context);
  const files = new Map<string, RunFile>();
  let room = MOST_BYTES;
  for (const given of paths) {
    await visit(context, given, ({ at, path }) =>
      withFile(at, async (file, size) => {
        if (files.has(path)) return;
        const name = basename(given);
        if (ODD_NAME.test(name) || redact(name) !== name) {
          throw new PathFault("has a name with odd characters, or a secret, in it. Rename it.");
        }
        if ([...files.values()].some((other) => other.name.toLowerCase() === name.toLowerCase())) {
          throw new PathFault("has the same name as another of the files. Rename one.");
        }
        if (size > room) throw new PathFault(`is too large: the files may have ${MOST_BYTES / 1e6} MB in all.`);
        room -= size;
        const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(size), position: 0 });
        const bytes = buffer.subarray(0, bytesRead);
        const isText = isUtf8(bytes) && !bytes.includes(0) && !isPdf(bytes);
        if (!isText && holdsSecret(bytes, redact)) {
          throw new PathFault("holds a secret, which can be masked only in UTF-8 text.");
        }
        const type = TYPES[extname(name).toLowerCase()] ?? (isText ? "text/plain" : "application/octet-stream");
        files.set(path, { name, type, bytes: isText ? Buffer.from(redact(bytes.toString())) : bytes });
      }),
    );
  }
  return [...files.values()];
}

function assertMayRead({ profile, requireApproval }: ToolContext): void {
  const access = accessTo(profile, "read_file");
  if (access === "refuse") {
    throw invalid("files", `The access profile ${profile.name} does not allow read_file. Finish without files.`);
  }
  const reason = `The access profile ${profile.name} asks before files are read.`;
  if (access === "ask") requireApproval({ key: "tool:read_file", reason, repeatable: true });
}

/** Without its NULs, UTF-16 of either order shows a key too. */
function holdsSecret(bytes: Buffer, redact: Redact): boolean {
  return redact.reach() > 0 && redact.spans(bytes.toString().replaceAll("\0", "")).length > 0;
}
