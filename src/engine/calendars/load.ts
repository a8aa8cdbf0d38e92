/** Reads a calendar's `ics`, from its file or its address. */
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { unescape as percentDecode } from "node:querystring";
import { type Clock, SECOND } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { proxiedFetch } from "../../base/proxy.ts";
import { isFeed } from "./config.ts";
import { CalendarFault, type Span, spansOf } from "./ics.ts";

/** @limit Tasks and schedules: The largest calendar file or feed (bytes) */
const MOST_BYTES = 10_000_000;
/** @limit Tasks and schedules: The time to read a calendar (s) */
const MOST_SECONDS = 25;

/** Gives its spans, or says in a sentence why it cannot. That never holds the address. */
export async function loadCalendar(
  ics: string,
  clock: Clock,
  stopping: AbortSignal,
): Promise<{ spans: Span[] } | { fault: string }> {
  const late = new AbortController();
  const cancel = clock.after(MOST_SECONDS * SECOND, () => late.abort());
  const signal = AbortSignal.any([stopping, late.signal]);
  try {
    const bytes = await gather(await (isFeed(ics) ? openFeed : openFile)(ics, signal));
    return { spans: await spansOf(bytes, clock.now(), signal) };
  } catch (error) {
    if (signal.aborted) return { fault: `It took more than ${MOST_SECONDS} s to fetch and read.` };
    if (error instanceof CalendarFault) return { fault: error.message };
    const { cause = error } = error as Error;
    if (cause instanceof RouseError) return { fault: cause.message };
    const { code = "no answer" } = cause as NodeJS.ErrnoException;
    return { fault: isFeed(ics) ? `Its server cannot be reached (${code}).` : `${ics} cannot be read (${code}).` };
  } finally {
    cancel();
  }
}

async function openFeed(address: string, signal: AbortSignal): Promise<AsyncIterable<Uint8Array> | []> {
  const url = new URL(address);
  const login = url.username && Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
  Object.assign(url, { username: "", password: "" });
  const headers = { accept: "text/calendar, */*", ...(login && { authorization: `Basic ${login}` }) };
  const response = await proxiedFetch(url, { headers, signal });
  if (response.ok) return response.body ?? [];
  await response.body?.cancel();
  throw new CalendarFault(`Its server answered with the status ${response.status}.`);
}

async function openFile(path: string, signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  if (!(await stat(path)).isFile()) throw new CalendarFault(`${path} is not a file.`);
  return createReadStream(path, { signal });
}

async function gather(chunks: AsyncIterable<Uint8Array> | []): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new CalendarFault(`It is larger than ${MOST_BYTES / 1e6} MB.`);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}
