/** The caller's live stream, as server-sent events. */
import { once } from "node:events";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import { Cap } from "../base/cap.ts";
import { SECOND, sleep } from "../base/clock.ts";
import { invalid, RouseError } from "../base/errors.ts";
import { shown } from "../base/input/validate.ts";
import type { Core } from "../engine/core/core.ts";
import { type Following, follow } from "../engine/stream/stream.ts";
import { type Env, signIn, whileWanted } from "./request.ts";
import { takeTurn } from "./turns.ts";

const KEEP_ALIVE = 15 * SECOND;
const MOST_UNREAD = 1_000_000;
// nginx holds a response back unless it is told not to.
const HEADERS = { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" };
/** Each one reads every event for itself. */
const streams = new Cap(20, "streams open");

export async function serveStream(core: Core, c: Context<Env>, closing: AbortSignal): Promise<Response> {
  const wanted = whileWanted(c, closing);
  const { userId, agent } = await signIn(core, c);
  if (agent) throw new RouseError("forbidden", "An agent reaches only tools, and the stream is for people.");
  const after = lastEventId(c);
  const deltas = wantsDeltas(c);
  if (c.req.method === "HEAD") return c.body(null, 200, HEADERS);
  await streams.during(userId, () => sendEvents(core, c, { userId, after, deltas }, wanted));
  return RESPONSE_ALREADY_SENT;
}

async function sendEvents(
  core: Core,
  c: Context<Env>,
  { userId, after, deltas }: Pick<Following, "userId" | "after"> & { deltas: boolean },
  wanted: AbortController,
): Promise<void> {
  const { outgoing } = c.env;
  const { signal } = wanted;

  /** The token is checked every time, so nothing follows its revocation. After any failure the client reconnects. */
  async function send(text: string, { wait }: { wait: boolean }): Promise<void> {
    try {
      if (!signal.aborted) await signIn(core, c);
      if (!signal.aborted && !outgoing.write(text) && wait) await once(outgoing, "drain", { signal });
    } catch {
      wanted.abort();
    }
  }

  /** A reader that has stalled does without them. */
  async function deliverDelta(delta: object): Promise<void> {
    await ready;
    if (outgoing.writableLength < MOST_UNREAD) await send(frame(undefined, "delta", delta), { wait: false });
  }

  const following = follow(core, {
    userId,
    after,
    takeTurn: () => takeTurn(`streams of ${userId}`),
    deliverDelta: deltas ? deliverDelta : undefined,
    async deliver({ id, type, data }) {
      await ready;
      await send(frame(id, type, data), { wait: true });
    },
  });
  const ready: Promise<void> = following.then(({ position }) => {
    outgoing.writeHead(200, HEADERS).write(frame(position, "ready", {}));
  });
  await ready;
  while (!signal.aborted) {
    await sleep(core.clock, KEEP_ALIVE, signal);
    await send(": keep-alive\n\n", { wait: false });
  }
  // A reader that has stalled would never take the end.
  if (outgoing.writableNeedDrain) outgoing.destroy();
  else outgoing.end();
  await (await following).stop();
}

function lastEventId(c: Context<Env>): number | undefined {
  const id = c.req.header("Last-Event-ID");
  if (!id) return undefined;
  if (/^\d{1,15}$/.test(id)) return Number(id);
  throw invalid("Last-Event-ID", `Last-Event-ID must be the id of an event, such as 42; got ${shown(id)}.`);
}

/** They must be asked for, since a client that expects an id on every event would lose its place. */
function wantsDeltas(c: Context<Env>): boolean {
  const given = c.req.query("deltas") ?? "false";
  if (/^(true|false)$/i.test(given)) return given.toLowerCase() === "true";
  throw invalid("deltas", `deltas must be true or false; got ${shown(given)}.`);
}

/** JSON has no raw line breaks, so no text in it can start an event of its own. */
function frame(id: number | undefined, type: string, data: unknown): string {
  return `${id === undefined ? "" : `id: ${id}\n`}event: ${type}\ndata: ${JSON.stringify(data)}\n\n`;
}
