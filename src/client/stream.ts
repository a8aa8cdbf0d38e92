/** Follows the live stream through lost connections and restarts. */
import { EventSourceParserStream } from "eventsource-parser/stream";
import { SECOND, sleep, systemClock } from "../base/clock.ts";
import { RouseError } from "../base/errors.ts";
import type { Delta } from "../engine/chats/live-answer.ts";
import type { StreamEvent } from "../engine/stream/stream.ts";
import type { Connection } from "./connection.ts";
import { STREAM_PATH } from "./protocol.ts";

export interface StreamOptions {
  /** Ends the iteration, with no error. */
  signal?: AbortSignal;
  /** The id of the last event that was seen. Without it, the stream starts now. */
  after?: number;
  /** Called once, when nothing that happens later can be missed. */
  onReady?(): void;
  /** Called each time that the connection is made or lost. */
  onConnection?(connected: boolean): void;
  /** Called with each piece of a chat's answer, as it is written. */
  onDelta?(delta: Delta): void;
}

type Sent = StreamEvent | { id: number; type: "ready" } | { type: "delta"; data: Delta };

const FIRST_PAUSE = 100;
const LONGEST_PAUSE = 5 * SECOND;

export async function* followStream(connection: Connection, options: StreamOptions): AsyncGenerator<StreamEvent> {
  const { signal, onReady, onConnection, onDelta } = options;
  const path = onDelta ? `${STREAM_PATH}?deltas=true` : STREAM_PATH;
  let { after } = options;
  let wasReady = false;
  for (let pause = FIRST_PAUSE; !signal?.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    const headers = after === undefined ? undefined : { "Last-Event-ID": String(after) };
    const response = await connection.open(path, { headers, signal }).catch((error: unknown) => {
      // A server that was never reached is more likely a wrong address than a restart.
      const passing = wasReady && error instanceof RouseError && error.code === "unavailable";
      if (!passing && !signal?.aborted) throw error;
    });
    for await (const event of eventsOf(response?.body)) {
      if (signal?.aborted) return;
      if (event.type === "delta") {
        onDelta?.(event.data);
      } else if (event.type === "ready") {
        after = event.id;
        pause = FIRST_PAUSE;
        if (!wasReady) onReady?.();
        wasReady = true;
        onConnection?.(true);
      } else {
        after = event.id;
        yield event;
      }
    }
    if (response && !signal?.aborted) onConnection?.(false);
    await sleep(systemClock, pause, signal);
  }
}

async function* eventsOf(body?: Response["body"]): AsyncGenerator<Sent> {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  try {
    for (;;) {
      // A broken connection ends the events, as a closed one does.
      const next = await reader.read().catch(() => undefined);
      if (!next?.value) return;
      const { id, event, data } = next.value;
      yield { id: Number(id), type: event as StreamEvent["type"], data: JSON.parse(data) };
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}
