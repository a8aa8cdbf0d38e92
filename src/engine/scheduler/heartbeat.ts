/** Fetches `server.heartbeat_url` each minute in which the scheduler and the database work, for an outside monitor. */
import { MINUTE, SECOND } from "../../base/clock.ts";
import { proxiedFetch } from "../../base/proxy.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import type { Core } from "../core/core.ts";
import { causeOf } from "../notices/attempt.ts";
import { withLogin } from "../notices/post.ts";
import type { Scheduler } from "./scheduler.ts";

const TIMEOUT = 20 * SECOND;
/** A reload wakes it. */
const WHILE_UNSET = 30 * SECOND;

export function startHeartbeat(core: Core, scheduler: Scheduler): Repeating {
  const { clock, store, log } = core;
  let failing = false;
  return repeat(core, "the heartbeat", async (stopping) => {
    const address = core.config.server.heartbeat_url;
    if (address === null) return WHILE_UNSET;
    await scheduler.nextPass(stopping);
    if (stopping.aborted) return 0;
    await store.check();
    const began = clock.elapsed();
    const fault = await beat(core, address, stopping);
    if (fault && !failing && !stopping.aborted) log.warn(`server.heartbeat_url cannot be fetched: ${fault}.`);
    failing = fault !== undefined;
    return began + MINUTE - clock.elapsed();
  });
}

/** What went wrong, without the address. */
async function beat({ clock, redact }: Core, address: string, stopping: AbortSignal): Promise<string | undefined> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const cancelTimeout = clock.after(TIMEOUT, end);
  stopping.addEventListener("abort", end);
  if (stopping.aborted) end();
  try {
    const { url, headers } = withLogin(address);
    const response = await proxiedFetch(url, { headers, redirect: "manual", signal: ending.signal });
    await response.body?.cancel();
    if (response.ok) return undefined;
    return `HTTP ${response.status}${response.status < 400 ? ", a redirect. Set it to where that leads" : ""}`;
  } catch (error) {
    return ending.signal.aborted ? `no answer in ${TIMEOUT / SECOND} seconds` : redact(causeOf(error, redact));
  } finally {
    cancelTimeout();
    stopping.removeEventListener("abort", end);
  }
}
