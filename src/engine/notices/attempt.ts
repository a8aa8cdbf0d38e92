/** One try at handing a notice to a channel. It ends in time, never throws, and gives no secret away. */
import { SECOND } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { headline } from "../../base/text.ts";
import type { Core } from "../core/core.ts";
import type { ChannelConfig } from "./config.ts";
import type { Attempt, SendTools } from "./kind.ts";
import type { Outgoing } from "./notice.ts";

/** @limit Notices and chat apps: The time for a channel to take a notice (ms) */
export const TIMEOUT = 20 * SECOND;

/** What a stored delivery keeps from one attempt to the next. */
export interface Progress {
  partsSent: number;
  saveParts(count: number): Promise<unknown>;
  sent?: SendTools["sent"];
}

export function linkTo({ config, listening }: Core, path: string): string {
  const base = new URL(config.server.public_url ?? listening.url);
  return `${base.origin}${base.pathname.replace(/\/+$/, "")}${path}`;
}

async function inParts(parts: (() => Promise<Attempt>)[], progress?: Progress): Promise<Attempt> {
  const errors: string[] = [];
  for (const [index, part] of [...parts.entries()].slice(progress?.partsSent)) {
    const tried = await part();
    if (tried.result === "later" || (tried.result === "refused" && index === 0)) return tried;
    if (tried.error) errors.push(tried.error);
    if (index < parts.length - 1) await progress?.saveParts(index + 1);
  }
  return { result: "delivered", error: errors.join(" ") || undefined };
}

export async function attempt(
  { clock, redact }: Core,
  channel: ChannelConfig,
  notice: Outgoing,
  signal: AbortSignal,
  progress?: Progress,
): Promise<Attempt> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const cancelTimeout = clock.after(TIMEOUT, end);
  signal.addEventListener("abort", end);
  if (signal.aborted) end();
  try {
    const tried = await channel.behaviour.send(channel, notice, {
      clock,
      signal: ending.signal,
      inParts: (parts) => inParts(parts, progress),
      sent: async (message) => progress?.sent?.(message),
    });
    return tried.error ? { ...tried, error: headline(redact(tried.error), 300) } : tried;
  } catch (error) {
    if (signal.aborted) return { result: "later", error: "Rouse stopped before the channel answered." };
    const why = ending.signal.aborted ? ` in ${TIMEOUT / SECOND} seconds` : `: ${redact(causeOf(error, redact))}`;
    return { result: "later", error: `No answer${why}.` };
  } finally {
    cancelTimeout();
    signal.removeEventListener("abort", end);
  }
}

/** A code where there is one, since the message may name the channel's host. All that fetch says is "fetch failed". */
export function causeOf(error: unknown, redact: Core["redact"]): string {
  // About the proxy, and so without the channel's host.
  if (error instanceof RouseError) return error.message.replace(/\.$/, "");
  const { cause, code, message = "" }: NodeJS.ErrnoException = Object(error);
  if (cause) return causeOf(cause, redact);
  // nodemailer puts codes of its own in place of the system's, which stay in the message.
  return /\bE[A-Z_]{3,}\b/.exec(message)?.[0] ?? (code && code !== "ESOCKET" ? code : headline(redact(message), 200));
}
