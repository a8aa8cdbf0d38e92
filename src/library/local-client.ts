/** The HTTP client's `call` and `stream`, straight to an engine in this process. */

import { once } from "node:events";
import { PassThrough } from "node:stream";
import type { CallOptions, Client, StreamEvent, StreamOptions } from "../client/client.ts";
import { readKey } from "../client/protocol.ts";
import { follow } from "../engine/stream/stream.ts";
import type { Engine } from "../rouse.ts";
import type { Lifetime } from "./lifetime.ts";

export function localClient(engine: Engine, lifetime: Lifetime): Client {
  async function call(name: string, input: object, { signal, idempotencyKey }: CallOptions = {}): Promise<unknown> {
    signal?.throwIfAborted();
    const key = readKey(idempotencyKey);
    const caller = key ? { ...engine.admin, idempotency: { key, path: name } } : engine.admin;
    const output = await lifetime
      .during((wanted) => engine.call(name, asSent(input), caller, wanted), signal)
      .finally(() => signal?.throwIfAborted());
    return asSent(output);
  }

  async function* stream({
    signal,
    after,
    onReady,
    onConnection,
    onDelta,
  }: StreamOptions = {}): AsyncGenerator<StreamEvent> {
    if (signal?.aborted) return;
    const events = new PassThrough({ objectMode: true });

    async function feed(wanted: AbortSignal): Promise<void> {
      const over = new Promise((resolve) => events.once("close", resolve));
      wanted.addEventListener("abort", () => events.destroy());
      const following = await follow(engine.core, {
        userId: engine.admin.userId,
        after,
        deliverDelta: onDelta,
        async deliver(event) {
          if (!events.destroyed && !events.write(asSent(event))) await Promise.race([once(events, "drain"), over]);
        },
      });
      try {
        onReady?.();
        onConnection?.(true);
        await over;
      } finally {
        await following.stop();
      }
    }

    const fed = lifetime.during(feed, signal);
    fed.catch(() => events.destroy());
    try {
      yield* events;
    } catch (error) {
      // Destroying the events is how they are ended. If a failure was the cause, `fed` has it.
      if ((error as NodeJS.ErrnoException).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
    } finally {
      events.destroy();
      await fed;
    }
  }

  return { call: call as Client["call"], stream };
}

/** As after a trip over HTTP: a Date is text, and no object is shared with the engine. */
function asSent(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? {}));
}
