/** The agent loop: call the model, carry out its tool calls, and repeat until it answers or meets a limit. */

import { createHash } from "node:crypto";
import { budgetLeft } from "./budget.ts";
import { Compactor } from "./compaction.ts";
import { type Ending, failure, type Pause } from "./ending.ts";
import { replyOfAny } from "./fallback.ts";
import { detectLoop } from "./loop-detector.ts";
import type { Message, ToolCall, ToolMessage } from "./messages.ts";
import { currentTurn, hasNotice, openCalls, overflowOf, type Step, sinceLastReply, stepsOf } from "./steps.ts";
import { tell } from "./tell.ts";
import type { AgentOptions, ToolResult } from "./types.ts";

export async function runAgent(options: AgentOptions): Promise<Ending | Pause> {
  const { tools, sink, signal } = options;
  const messages = [...options.messages];
  const models = [...options.models];
  const compactor = new Compactor(options);

  for (;;) {
    const steps = stepsOf(currentTurn(messages));
    const last = steps.at(-1);
    const call = last && openCalls(last)[0];
    const conclusion =
      last && !call && !hasNotice(sinceLastReply(messages), "objection") && conclusionOf(options, last);
    if (conclusion) {
      const checked = (conclusion.status === "succeeded" && (await options.check?.(conclusion))) || conclusion;
      if (typeof checked === "string" || "status" in checked) return checked;
      await tell(sink, messages, "objection", checked.objection);
    }
    if (signal.aborted) return "interrupted";

    // One call at a time, in order: a later one may depend on an earlier one, or have to wait for a person.
    if (call) {
      const result = overflowOf(last) ?? (await tools.call(call));
      if (typeof result === "string") return result;
      const message = resultMessage(call, result);
      await sink.result(message);
      messages.push(message);
      continue;
    }

    const asking = { ...options, messages, compactor, checkLimits: () => checkLimits(options, messages, steps) };
    const reply = await replyOfAny(asking, models);
    if (typeof reply === "string" || "status" in reply) return reply;
    messages.push(reply);
  }
}

function conclusionOf({ conclude }: AgentOptions, step: Step): Ending | undefined {
  return step.reply.calls.length === 0 ? { status: "succeeded", answer: step.reply.text } : conclude?.(step);
}

/** Runs before each model call. Returns the reason to stop, if any, and otherwise gives the notices that are due. */
async function checkLimits(
  { account, sink, maxSteps, tools }: AgentOptions,
  messages: Message[],
  steps: Step[],
): Promise<Ending | undefined> {
  const { wrapUp, refusal: spent } = await budgetLeft(account);
  if (spent) return failure("token_budget", spent);
  const refusal = await account.costRefusal();
  if (refusal) return failure("cost_limit", refusal);

  const loop = detectLoop(steps);
  if (loop?.verdict === "fail") {
    const error = `The agent kept calling ${loop.tools.join(", ")} with the same results, even after a warning.`;
    return failure("loop", error);
  }
  if (steps.length >= maxSteps) {
    const error = `The agent took ${maxSteps} steps without answering (agent.max_steps).`;
    return failure("step_limit", error);
  }

  for (const note of tools.notes ?? []) {
    const told = currentTurn(messages).some(({ role, text }) => role === "user" && text.endsWith(note));
    if (!told) await tell(sink, messages, "tools", note);
  }
  if (loop && !hasNotice(sinceLastReply(messages), "loop")) {
    await tell(
      sink,
      messages,
      "loop",
      `You are in a loop, repeating the same calls (${loop.tools.join(", ")}) with the same results. ` +
        "Try something else, or answer with what you have. If this goes on, you will be stopped.",
    );
  }
  if (wrapUp && !hasNotice(currentTurn(messages), "wrap_up")) await tell(sink, messages, "wrap_up", wrapUp);
  return undefined;
}

function resultMessage(call: ToolCall, { text, isError = false, gist, images }: ToolResult): ToolMessage {
  const essence = images?.length ? (gist ?? text) + images.map(({ data }) => data).join() : gist;
  const digest = essence === undefined ? undefined : createHash("sha256").update(essence).digest("base64url");
  return { role: "tool", call_id: call.id, name: call.name, text, is_error: isError, images, digest };
}
