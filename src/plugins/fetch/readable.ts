/** Turns HTML into text, in a thread that can be ended: a hostile page can keep a parser busy for minutes. */
import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { HtmlToTextOptions } from "html-to-text";
import pLimit from "p-limit";
import { type Clock, SECOND } from "../../plugin.ts";

/** @limit Tools: The megabytes of memory for turning a page into text (count) */
const MOST_MEGABYTES = 160;
const YOUNG_MEGABYTES = 8;
/** @limit Tools: How long turning a page into text may take (s) */
const MOST_SECONDS = 30;
/** @limit Tools: The start of a page that fetch_url turns into text first; only one page at a time may need more (characters) */
const START = 250_000;
/** Well past where a tool's result is cut, so that a secret which lies across that point is still whole, and masked. */
const ENOUGH = 70_000;

const OPTIONS: HtmlToTextOptions = {
  wordwrap: false,
  // The whole document, for the sake of its title.
  baseElements: { selectors: [] },
  limits: { maxDepth: 500 },
  selectors: [
    { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
    ...["img", "svg", "script", "style", "template"].map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
    // A row is a line. Aligned columns would be mostly spaces, which cost tokens.
    ...["tr", "dt", "dd", "title"].map((selector) => ({
      selector,
      format: "block",
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
    ...["td", "th"].map((selector) => ({ selector, format: "inlineSurround", options: { suffix: " | " } })),
  ],
};

/** It tries ever more of the page, and stops when it has enough text. */
const THREAD = `
const { parentPort, workerData: { library, html, base, options, first, enough } } = require("node:worker_threads");
options.selectors[0].options.pathRewrite = (link) => URL.parse(link, base)?.href ?? link;
let text = "";
let length = 0;
while (length < html.length && text.length <= enough) {
  length = length * 4 || first;
  text = require(library).convert(html.slice(0, length), options);
}
parentPort.postMessage(text.slice(0, enough + 1));`;

/** Most pages give enough from their start. One that takes long or much memory waits only with others like it. */
const starts = pLimit(2);
const wholes = pLimit(1);

export interface Parsing {
  clock: Clock;
  signal: AbortSignal;
}

/** `isCut` says that the page has more text than a result can hold. */
export async function readable(html: string, base: URL, parsing: Parsing): Promise<{ text: string; isCut: boolean }> {
  let text = await starts(() => convert(html.slice(0, START), START, base, parsing));
  if (text.length <= ENOUGH && html.length > START) text = await wholes(() => convert(html, 4 * START, base, parsing));
  return { text, isCut: text.length > ENOUGH };
}

async function convert(html: string, first: number, base: URL, { clock, signal }: Parsing): Promise<string> {
  signal.throwIfAborted();
  const library = createRequire(import.meta.url).resolve("html-to-text");
  const thread = new Worker(THREAD, {
    eval: true,
    execArgv: [],
    workerData: { library, html, base: base.href, options: OPTIONS, first, enough: ENOUGH },
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES, maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
  });
  const late = new AbortController();
  const cancel = clock.after(MOST_SECONDS * SECOND, () => late.abort());
  try {
    const [text] = await once(thread, "message", { signal: AbortSignal.any([signal, late.signal]) });
    return text;
  } catch (error) {
    if (late.signal.aborted) throw new Error(`turning it into text took more than ${MOST_SECONDS} s.`);
    const isFull = (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY";
    throw isFull ? new Error(`turning it into text took more than ${MOST_MEGABYTES} MB of memory.`) : error;
  } finally {
    cancel();
    await thread.terminate();
  }
}
