/** Turns a PDF into text, in a thread that can be ended: a hostile file can take any time and memory. */
import { createRequire } from "node:module";
import pLimit from "p-limit";
import { type Clock, SECOND } from "./clock.ts";
import { inThread, ranOutOfMemory } from "./thread.ts";
import { PathFault } from "./workspace.ts";

export const MOST_PDF_BYTES = 20_000_000;
/** @limit Tools: The text read from one PDF (characters) */
const MOST_CHARACTERS = 2_000_000;
const MOST_MEGABYTES = 256;
/** @limit Tools: The time to read one PDF (s) */
const MOST_SECONDS = 30;

const FAULTS = {
  large: `is a PDF of over ${MOST_PDF_BYTES / 1e6} MB, which is too large to read.`,
  long: `is a PDF with over ${MOST_CHARACTERS / 1e6} million characters, which is too long to read.`,
  slow: `is a PDF that took more than ${MOST_SECONDS} s to read.`,
  memory: "is a PDF that takes too much memory to read.",
  encrypted: "is an encrypted PDF, which needs a password.",
  broken: "is a broken PDF, and cannot be read.",
  empty: "is a PDF with no text. It may be a scan.",
};

/** Its message follows the name of the file. */
export class PdfFault extends PathFault {
  readonly fault: keyof typeof FAULTS;

  constructor(fault: keyof typeof FAULTS) {
    super(FAULTS[fault]);
    this.fault = fault;
  }
}

/** A thread's limit covers only its heap. So the buffers that streams are unpacked into get a limit of their own. */
const THREAD = `
const { parentPort, workerData: { library, bytes, most, room } } = require("node:worker_threads");
const end = (result) => (parentPort.postMessage(result), process.exit());
delete globalThis.DecompressionStream;
globalThis.Uint8Array = new Proxy(Uint8Array, {
  construct: (type, args, target) =>
    typeof args[0] === "number" && args[0] > room ? end({ fault: "memory" }) : Reflect.construct(type, args, target),
});
(async () => {
  const pdf = await require(library).getDocumentProxy(bytes, { verbosity: 0, isEvalSupported: false });
  const pages = [];
  for (let number = 1, length = 0; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    pages.push(items.map(({ str = "", hasEOL }) => str + (hasEOL ? "\\n" : "")).join("").replaceAll("\\0", "").trim());
    if ((length += pages.at(-1).length) > most) end({ fault: "long" });
    page.cleanup();
  }
  end({ pages });
})().catch((error) => end({ fault: error?.name === "PasswordException" ? "encrypted" : "broken" }));`;

const threads = pLimit(2);

export function isPdf(start: Buffer): boolean {
  return /^(\xef\xbb\xbf)?\s*%PDF-/.test(start.toString("latin1", 0, 16));
}

export async function pdfText(bytes: Buffer, clock: Clock, signal?: AbortSignal): Promise<string> {
  if (bytes.length > MOST_PDF_BYTES) throw new PdfFault("large");
  const result = await threads(() => readPages(bytes, clock, signal));
  if ("fault" in result) throw new PdfFault(result.fault);
  if (!result.pages.some(Boolean)) throw new PdfFault("empty");
  return result.pages.map((text, index) => `[Page ${index + 1}]\n${text}`).join("\n\n");
}

async function readPages(
  bytes: Buffer,
  clock: Clock,
  signal?: AbortSignal,
): Promise<{ pages: string[] } | { fault: keyof typeof FAULTS }> {
  const library = createRequire(import.meta.url).resolve("unpdf");
  const data = { library, bytes: new Uint8Array(bytes), most: MOST_CHARACTERS, room: (MOST_MEGABYTES / 4) * 2 ** 20 };
  const late = new AbortController();
  const cancel = clock.after(MOST_SECONDS * SECOND, () => late.abort());
  try {
    return await inThread(THREAD, data, {
      megabytes: MOST_MEGABYTES,
      signal: AbortSignal.any([signal ?? late.signal, late.signal]),
    });
  } catch (error) {
    signal?.throwIfAborted();
    if (late.signal.aborted) return { fault: "slow" };
    return { fault: ranOutOfMemory(error) ? "memory" : "broken" };
  } finally {
    cancel();
  }
}
