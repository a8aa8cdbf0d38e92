/** Gets one reply out of a model, through the failures that are worth another try. */

import { SECOND, sleep } from "../base/clock.ts";
import { tokensLeft } from "./budget.ts";
import type { Compactor } from "./compaction.ts";
import { type Ending, type Failure, failure, type Pause } from "./ending.ts";
import type { AssistantMessage, Message } from "./messages.ts";
import type { Model, ModelRequest, ModelResult } from "./model.ts";
import { hasNotice, sinceLastReply } from "./steps.ts";
import { tell } from "./tell.ts";
import type { AgentOptions } from "./types.ts";

const QUICK_RETRIES = 5;
const FIRST_BACKOFF = SECOND / 2;
/** A longer wait is not spent in a slot. */
const LONGEST_PAUSE = 30 * SECOND;

/** `checkLimits` comes before every try, since broken streams cost tokens too. It may add to the messages. */
export interface Asking extends AgentOptions {
  messages: Message[];
  compactor: Compactor;
  checkLimits(): Promise<Ending | undefined>;
}

/** Returns the reply, saved, or the reason why the turn cannot go on. */
export async function nextReply(asking: Asking, model: Model): Promise<AssistantMessage | Ending | Pause> {
  const { system, tools, sink, clock, signal, messages, compactor } = asking;
  let shortened = false;
  for (let retries = 0; ; ) {
    const stop = await asking.checkLimits();
    if (stop) return stop;
    const sent = await compactor.fit(messages, model);
    if (signal.aborted) return "interrupted";
    const request = {
      system,
      messages: sent,
      tools: tools.offered,
      signal,
      onProgress: sink.progress,
      onText: sink.text,
    };
    const result = await callAndSave(asking, model, request);
    if (typeof result === "string" || "status" in result) return result;
    if (result.ok) {
      compactor.measured(request, result.usage);
      return result.message;
    }
    if (signal.aborted) return "interrupted";
    if (result.overBudget) return failure("token_budget", result.error);
    if (result.tooLong && !shortened && compactor.refused(request, messages)) {
      shortened = true;
      continue;
    }
    if (result.correction && !hasNotice(sinceLastReply(messages), "correction")) {
      await tell(sink, messages, "correction", result.correction);
      continue;
    }
    const { error, retryable, retryAfterMs } = result;
    const failed = failure("provider", retries > 0 ? `${error} (tried ${retries + 1} times)` : error);
    if (!retryable) return failed;
    if (asking.inOutage() || retries >= QUICK_RETRIES || (retryAfterMs ?? 0) > LONGEST_PAUSE) {
      return { ...failed, outage: { retryAfterMs } };
    }

    // Jitter keeps runs that failed together from trying again together.
    const backoff = FIRST_BACKOFF * 2 ** retries++ * (1 - Math.random() / 4);
    sink.retrying(error);
    await sleep(clock, retryAfterMs ?? backoff, signal);
    if (signal.aborted) return "interrupted";
  }
}

/** Cost limits count the call at the most that it could cost, until what it did cost is saved. */
async function callAndSave(
  { account, sink }: Asking,
  model: Model,
  request: ModelRequest,
): Promise<ModelResult | Failure | Pause> {
  return account.withinCostLimits(model.id, request, async () => {
    const result = await model.call({ ...request, tokensLeft: () => tokensLeft(account) });
    if (result.ok) await sink.reply(result.message, result.usage);
    else if (result.usage) await sink.usage(result.usage);
    return result;
  });
}
