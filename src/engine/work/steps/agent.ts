/** Joins the agent loop to the store, for one conversation of a turn: the main agent's or a subagent's. */
import { type Ending, failure, type Pause } from "../../../agent/ending.ts";
import { runAgent } from "../../../agent/loop.ts";
import type { AssistantMessage } from "../../../agent/messages.ts";
import type { Model, Usage } from "../../../agent/model.ts";
import type { Sink, Summariser } from "../../../agent/types.ts";
import type { Tx } from "../../../store/store.ts";
import { LiveAnswer } from "../../chats/live-answer.ts";
import { bodyOf, messagesOf, saveMessage } from "../../conversations/messages.ts";
import { saveSummary, summaryOf } from "../../conversations/summaries.ts";
import { auxiliaryCall } from "../../model-calls/auxiliary.ts";
import { modelFor } from "../../model-calls/model.ts";
import { forgeTools } from "../../repos/tools.ts";
import { checkerOf } from "../../repos/verify.ts";
import { saveReply, saveResult } from "../../turns/calls.ts";
import { updateTurn } from "../../turns/turns.ts";
import { isLimited } from "../../usage/cost-limits.ts";
import { recordUsage } from "../../usage/usage.ts";
import { accountOf } from "../account.ts";
import { askUserTool } from "../ask-user.ts";
import { conclusionOf, finishTool } from "../finish-tool.ts";
import { lostWorkspaceNotes } from "../lost-workspace.ts";
import { subagentTool } from "../subagents.ts";
import { createToolbox, untilAborted } from "../toolbox.ts";
import { waitForProvider } from "../waits/provider.ts";
import type { RunStep, Work } from "../work.ts";

const MAX_DEPTH = 2;

/** The last step of a run, and all of a chat turn. */
export const agent: RunStep = async (work) => {
  const { claim } = work;
  const result = await runIn(work, claim.turn.conversation_id, claim.turn.system);
  // A timeout that comes between two tries is the outage's doing.
  const cause = result === "interrupted" && claim.timeout() && claim.retrying;
  return cause ? waitForProvider(work, failure("provider", cause)) : result;
};

async function runIn(work: Work, conversationId: string, system: string, depth = 0): Promise<Ending | Pause> {
  const { core, claim, profile } = work;
  const opening = depth === 0 && claim.isUntouched ? claim.opening : undefined;
  const rows = opening ? [] : await claim.read((db) => messagesOf(db, conversationId));
  const summary = rows.length > 1 ? await claim.read((db) => summaryOf(db, conversationId)) : undefined;
  let subagent: Promise<unknown> | undefined;
  const notes = lostWorkspaceNotes(claim.turn);
  const role = depth === 0 ? "main" : "subagent";
  const note = (text: string): void => void notes.push(core.redact(text));
  // A source may be waiting for another program.
  const tools = await untilAborted(claim.signal, async () => [...(await work.toolsFor({ role, profile, note }))]);
  if (!tools) return "interrupted";
  tools.push(...(await forgeTools(work, tools)));
  if (depth < MAX_DEPTH) tools.push(subagentTool(work, (...where) => (subagent = runIn(work, ...where, depth + 1))));
  const mayFinish = depth === 0 && claim.turn.run_id !== null;
  if (mayFinish) tools.push(finishTool(claim, String(claim.turn.run_id), core.redact));
  const live = depth === 0 && !mayFinish ? new LiveAnswer(core, claim.turn, rows) : undefined;
  try {
    const result = await runAgent({
      system,
      messages: opening ? [opening.message] : rows.map(bodyOf),
      summary,
      models: modelsOf(work),
      inOutage: () => claim.outageSince !== null,
      summariser: summariserOf(work),
      tools: createToolbox(work, conversationId, tools, notes, mayFinish ? askUserTool(work, tools) : []),
      conclude: mayFinish ? conclusionOf : undefined,
      check: mayFinish && claim.turn.verify !== null ? checkerOf(work) : undefined,
      account: accountOf(work),
      sink: sinkOf(work, conversationId, mayFinish && claim.turn.verify === null, live),
      clock: core.clock,
      maxSteps: core.config.agent.max_steps,
      signal: claim.signal,
    });
    if (typeof result === "object" && result.status === "failed" && result.outage)
      return await waitForProvider(work, result);
    return result;
  } finally {
    live?.close();
    // An abort does not wait for a tool, but a subagent has yet to record what its last call cost.
    await Promise.allSettled([subagent]);
  }
}

function modelsOf({ core, models, claim }: Work): Model[] {
  return [claim.turn.model, ...JSON.parse(claim.turn.fallback_models)].map((id: string) => {
    const model = modelFor(core, models, id);
    return { ...model, call: (request) => claim.letEnd(() => model.call(request)) };
  });
}

function summariserOf(work: Work): Summariser {
  const { core, models, claim } = work;
  // Not the default model: a task may have named its own to keep its data from that provider.
  const model = (): string => core.config.agent.auxiliary_model ?? claim.answeredBy ?? claim.turn.model;
  return {
    room: () => models.get(model()).room(),
    ask: (question) =>
      claim.letEnd(() =>
        auxiliaryCall(core, models, {
          ...question,
          model: model(),
          payer: { ...work.payer, purpose: "compaction" },
          taskCostLimit: claim.turn.daily_cost_limit_usd,
          signal: claim.signal,
          onProgress: () => claim.progress(),
          write: (record) => claim.write(record),
        }),
      ),
  };
}

function sinkOf(work: Work, conversationId: string, answerEndsRun: boolean, live?: LiveAnswer): Sink {
  const { core, claim } = work;
  const place = { ...claim.turn, conversation_id: conversationId };
  const payer = { ...work.payer, turn_id: claim.turn.id, purpose: "agent" };
  async function charge(usage: Usage, reply?: AssistantMessage): Promise<void> {
    live?.catchUp(reply?.text);
    const record = async (tx: Tx): Promise<void> => {
      await recordUsage(tx, payer, usage);
      await live?.keep(tx);
    };
    const change = reply && claim.answered(usage.model);
    const recordWithReply = async (tx: Tx): Promise<void> => {
      await recordUsage(tx, payer, usage, reply && (await saveReply(tx, place, reply)));
      if (change) await updateTurn(tx.db, { id: claim.turn.id, ...change });
    };
    // Under a cost limit, a call must be in the account before it stops counting as in flight.
    const isLast = answerEndsRun && reply?.calls.length === 0 && !change;
    if (isLast && !isLimited(core.config, claim.turn.daily_cost_limit_usd))
      return claim.saveWithEnding(recordWithReply, record);
    // The provider charges for a call even if its turn was cancelled meanwhile.
    await claim.save(recordWithReply, record);
    if (reply) live?.nextStep();
    else live?.takeBack();
  }
  return {
    progress: () => claim.progress(),
    text: live && ((soFar) => live.grow(soFar)),
    retrying(error) {
      claim.retrying = error;
    },
    usage: charge,
    notice: (message) => claim.save((tx) => saveMessage(tx, place, message)),
    summary: (summary) => claim.save((tx) => saveSummary(tx, conversationId, summary)),
    reply(message, usage) {
      claim.progress();
      return charge(usage, message);
    },
    result(message) {
      claim.progress();
      return claim.save((tx) => saveResult(tx, place, message));
    },
  };
}
