/** The text files of a folder, one at a time, and an account of what was passed over. */

import type { Dirent } from "node:fs";
import { opendir, readFile, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { getEncoding } from "encoding-sniffer/sniffer";
import { systemClock } from "../../base/clock.ts";
import { invalid, messageOf } from "../../base/errors.ts";
import { isPdf, MOST_PDF_BYTES, PdfFault, pdfText } from "../../base/pdf.ts";
import { enter, isIgnored, type Rules, rulesAround } from "./ignored.ts";

const MAX_BYTES = 5_000_000;
const MAX_PATH_LENGTH = 500;
const EXAMPLES = 5;
/** Git's own files, and those that hold secrets, since every user can read a base. */
const NEVER_SENT = /^\.(git|gitignore|env(\..*)?)$/i;

type Reason =
  | "ignored"
  | "binary"
  | `${PdfFault["fault"]}_pdf`
  | "not_utf8"
  | "too_large"
  | "link"
  | "special"
  | "bad_name"
  | "unreadable";

/** An ignored folder counts as one. */
export type Skipped = { [Why in Reason]?: { count: number; examples: string[] } };

export interface Document {
  path: string;
  text: string;
}

async function textOfPdf(bytes: Buffer): Promise<{ text: string } | Reason> {
  try {
    const text = await pdfText(bytes, systemClock);
    return Buffer.byteLength(text) > MAX_BYTES ? "long_pdf" : { text };
  } catch (error) {
    if (error instanceof PdfFault) return `${error.fault}_pdf`;
    throw error;
  }
}

async function textOf(file: string): Promise<{ text: string } | Reason> {
  const isNamedPdf = /\.pdf$/i.test(file);
  if ((await stat(file)).size > (isNamedPdf ? MOST_PDF_BYTES : MAX_BYTES))
    return isNamedPdf ? "large_pdf" : "too_large";
  const bytes = await readFile(file);
  if (isPdf(bytes)) return textOfPdf(bytes);
  if (bytes.length > MAX_BYTES) return "too_large";
  // Only a byte order mark is looked at.
  const decoder = new TextDecoder(getEncoding(bytes.subarray(0, 3), { defaultEncoding: "utf-8" }), { fatal: true });
  try {
    const text = decoder.decode(bytes);
    return text.includes("\0") ? "binary" : { text };
  } catch {
    if (isNamedPdf) return "broken_pdf";
    return bytes.includes(0) ? "binary" : "not_utf8";
  }
}

/** A link is never followed: what it leads to is either found anyway, or was not meant to be shared. */
function reasonToSkip(entry: Dirent, file: string, path: string, rules: Rules): Reason | undefined {
  if (NEVER_SENT.test(entry.name) || isIgnored(rules, file, entry.isDirectory())) return "ignored";
  if (entry.isSymbolicLink()) return "link";
  if (!entry.isFile() && !entry.isDirectory()) return "special";
  return path.length > MAX_PATH_LENGTH || /[\p{Cc}\\]|^\s*$/u.test(entry.name) ? "bad_name" : undefined;
}

export async function* documentsIn(folder: string, skipped: Skipped): AsyncGenerator<Document> {
  function skip(reason: Reason, path: string): void {
    const tally = skipped[reason] ?? { count: 0, examples: [] };
    skipped[reason] = tally;
    if (tally.count++ < EXAMPLES) tally.examples.push(path);
  }

  async function* walk(at: string, prefix: string, outer: Rules): AsyncGenerator<Document> {
    const rules = await enter(outer, at);
    for await (const entry of await opendir(at)) {
      const [file, path] = [join(at, entry.name), prefix + entry.name];
      try {
        const found = reasonToSkip(entry, file, path, rules) ?? (entry.isFile() ? await textOf(file) : undefined);
        if (found === undefined) yield* walk(file, `${path}/`, rules);
        else if (typeof found === "string") skip(found, entry.isDirectory() ? `${path}/` : path);
        else yield { path, ...found };
      } catch {
        skip("unreadable", path);
      }
    }
  }

  try {
    const root = await realpath(folder);
    yield* walk(root, "", await rulesAround(root));
  } catch (error) {
    throw invalid("folder", `Cannot read the folder ${folder}: ${messageOf(error)}`);
  }
}
