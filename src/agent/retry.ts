/** Gets one reply out of a model, through the failures that are worth another try. */

import { SECOND, sleep } from "../base/clock.ts";
import type { Compactor } from "./compaction.ts";
import { type Ending, failure } from "./ending.ts";
import type { AssistantMessage, Message } from "./messages.ts";
import { hasNotice, sinceLastReply } from "./steps.ts";
import { tell } from "./tell.ts";
import type { AgentOptions } from "./types.ts";

const MAX_RETRIES = 5;
const FIRST_BACKOFF = SECOND / 2;

/**
 * Returns the reply, saved, or the reason why the turn cannot go on. `checkLimits` comes before every try, since broken
 * streams cost tokens too. It, and a correction, may add to the messages.
 */
export async function nextReply(
  options: AgentOptions,
  compactor: Compactor,
  messages: Message[],
  checkLimits: () => Promise<Ending | undefined>,
): Promise<AssistantMessage | Ending | "interrupted"> {
  const { system, model, tools, account, sink, clock, signal } = options;
  let shortened = false;
  let retried = false;
  for (let retries = 0; ; retries++) {
    const stop = await checkLimits();
    if (stop) return stop;
    const { summary } = compactor;
    const sent = await compactor.fit(messages);
    // A new summary was a model call too, and may have been the one that reached a cost limit.
    const refusal = compactor.summary !== summary && (await account.costRefusal());
    if (refusal) return failure("cost_limit", refusal);
    if (signal.aborted) return "interrupted";
    const request = { system, messages: sent, tools: tools.offered, signal, onProgress: sink.progress };
    const result = await model.call(request);
    if (result.ok) {
      compactor.measured(request, result.usage);
      await sink.reply(result.message, result.usage);
      return result.message;
    }
    if (result.usage) await sink.usage(result.usage);
    if (signal.aborted) return "interrupted";
    if (result.tooLong && !shortened && compactor.refused(request, messages)) {
      shortened = true;
      continue;
    }
    if (result.correction && !hasNotice(sinceLastReply(messages), "correction")) {
      await tell(sink, messages, "correction", result.correction);
      continue;
    }
    if (!result.retryable || retries >= MAX_RETRIES) {
      const tries = retried ? ` (tried ${retries + 1} times)` : "";
      return failure("provider", `${result.error}${tries}`);
    }

    // Jitter keeps runs that failed together from trying again together.
    const backoff = FIRST_BACKOFF * 2 ** retries * (1 - Math.random() / 4);
    retried = true;
    sink.retrying(result.error);
    await sleep(clock, result.retryAfterMs ?? backoff, signal);
    if (signal.aborted) return "interrupted";
    sink.retrying(undefined);
  }
}
