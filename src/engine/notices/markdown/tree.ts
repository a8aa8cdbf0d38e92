/** Markdown's syntax tree. The parser cannot pause, so text that takes it long is read in a thread. */
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { inThread } from "../../../base/thread.ts";

/** Most answers take less, which spares them the start of a thread. */
const MILLISECONDS_HERE = 50;
/** @limit Notices and chat apps: The time to read an answer's Markdown, past which it is sent as plain text (ms) */
const MILLISECONDS_IN_THREAD = 10_000;
const GFM = { singleTilde: false };
const LIBRARIES = ["mdast-util-from-markdown", "mdast-util-gfm", "micromark-extension-gfm"];

/** Positions are most of a tree's size, and nothing reads them. */
const THREAD = `
const { parentPort, workerData: { libraries, text, options } } = require("node:worker_threads");
Promise.all(libraries.map((url) => import(url))).then(([{ fromMarkdown }, { gfmFromMarkdown }, { gfm }]) => {
  const root = fromMarkdown(text, { extensions: [gfm(options)], mdastExtensions: [gfmFromMarkdown()] });
  parentPort.postMessage(JSON.stringify(root, (key, value) => (key === "position" ? undefined : value)));
});`;

/** It throws if even the thread takes too long. */
export async function treeOf(text: string): Promise<Root> {
  const read = (): Root => fromMarkdown(text, { extensions: [gfm(GFM)], mdastExtensions: [gfmFromMarkdown()] });
  try {
    // Only for its timeout.
    return runInNewContext("read()", { read }, { timeout: MILLISECONDS_HERE });
  } catch {
    return slowTreeOf(text);
  }
}

async function slowTreeOf(text: string): Promise<Root> {
  const { resolve } = createRequire(import.meta.url);
  const libraries = LIBRARIES.map((name) => pathToFileURL(resolve(name)).href);
  const bounds = { megabytes: 256, signal: AbortSignal.timeout(MILLISECONDS_IN_THREAD) };
  return JSON.parse(await inThread<string>(THREAD, { libraries, text, options: GFM }, bounds));
}
