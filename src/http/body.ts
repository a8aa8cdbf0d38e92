/** Reads a request's body, within a limit for each and a limit for all the large ones together. */
import type { IncomingMessage } from "node:http";
import { RouseError } from "../base/errors.ts";

const MEGABYTE = 1024 * 1024;
/** Room for two of the largest. Parsing a body takes a few times its size. */
const MOST_MEGABYTES_HELD = 50;

/**
 * The bodies past 1 MB, by what has arrived of each: a sender that only announces one holds no room, and an ordinary
 * request never waits for room. It is shared by all servers in the process, as the memory is.
 */
const held = new Map<IncomingMessage, number>();

export async function readBody(incoming: IncomingMessage, megabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  checkSize(Number(incoming.headers["content-length"] ?? 0), megabytes);
  // The connection has to outlive a refusal, to carry it.
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    checkSize(size, megabytes);
    if (size > MEGABYTE) hold(incoming, size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Call it once the work on a request is over. */
export function releaseBody(incoming: IncomingMessage): void {
  held.delete(incoming);
}

function checkSize(bytes: number, megabytes: number): void {
  if (bytes <= megabytes * MEGABYTE) return;
  const limit = `${megabytes} MB (${(megabytes * MEGABYTE).toLocaleString("en-US")} bytes)`;
  throw new RouseError("too_large", `The request body is larger than the limit of ${limit}. Send less.`);
}

function hold(incoming: IncomingMessage, bytes: number): void {
  held.set(incoming, bytes);
  const total = [...held.values()].reduce((sum, size) => sum + size);
  if (total <= MOST_MEGABYTES_HELD * MEGABYTE) return;
  // At once, or the next chunk of every other upload would be refused too.
  releaseBody(incoming);
  const message = `Rouse is busy with other large uploads, and holds ${MOST_MEGABYTES_HELD} MB of them at once. Send this one again in a moment.`;
  throw new RouseError("unavailable", message);
}
