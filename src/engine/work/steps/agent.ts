/** Joins the agent loop to the store, for one conversation of a turn: the main agent's or a subagent's. */
import { runAgent } from "../../../agent/loop.ts";
import type { AssistantMessage } from "../../../agent/messages.ts";
import type { Usage } from "../../../agent/model.ts";
import type { Models } from "../../../agent/models/models.ts";
import { redacted } from "../../../agent/redacted.ts";
import type { AgentOutcome, Sink, Summariser } from "../../../agent/types.ts";
import type { Tx } from "../../../store/store.ts";
import type { Profile } from "../../access/profiles.ts";
import { bodyOf, messagesOf, saveMessage } from "../../conversations/messages.ts";
import { saveSummary, summaryOf } from "../../conversations/summaries.ts";
import type { Core } from "../../core/core.ts";
import type { Caller } from "../../core/operation.ts";
import { saveReply, saveResult } from "../../turns/calls.ts";
import { auxiliaryCall } from "../../usage/auxiliary.ts";
import { type Payer, recordUsage } from "../../usage/usage.ts";
import { accountOf } from "../account.ts";
import type { HeldTurn } from "../claim.ts";
import { conclusionOf, finishTool } from "../finish-tool.ts";
import { type Seat, subagentTool } from "../subagents.ts";
import type { ToolSource } from "../tool.ts";
import { createToolbox, untilAborted } from "../toolbox.ts";

const MAX_DEPTH = 2;

/** What all the agents of one turn share. */
export interface TurnWork {
  core: Core;
  models: Models;
  toolsFor: ToolSource;
  turn: HeldTurn;
  caller: Caller;
  profile: Profile;
}

export async function workAgent(work: TurnWork, { conversationId, system }: Seat, depth = 0): Promise<AgentOutcome> {
  const { core, models, turn, caller, profile } = work;
  const { row } = turn;
  const messages = await turn.read((db) => messagesOf(db, conversationId));
  const summary = messages.length > 1 ? await turn.read((db) => summaryOf(db, conversationId)) : undefined;
  let subagent: Promise<AgentOutcome> | undefined;
  const notes: string[] = [];
  const role = depth === 0 ? "main" : "subagent";
  const note = (text: string): void => void notes.push(core.redact(text));
  // A source may be waiting for another program.
  const tools = await untilAborted(turn.windingDown, async () => [...(await work.toolsFor({ role, profile, note }))]);
  if (!tools) return { kind: "interrupted" };
  if (depth < MAX_DEPTH) tools.push(subagentTool(core, turn, (seat) => (subagent = workAgent(work, seat, depth + 1))));
  const mayFinish = depth === 0 && row.run_id !== null;
  if (mayFinish) tools.push(finishTool(turn));
  try {
    return await runAgent({
      system,
      messages: messages.map(bodyOf),
      summary,
      model: redacted(models.get(row.model), core.redact),
      summariser: summariserOf(work),
      tools: createToolbox(core, { turn, conversationId, caller, payer: payerOf(work), profile, tools, notes }),
      conclude: mayFinish ? conclusionOf : undefined,
      account: accountOf(core, turn, payerOf(work)),
      sink: sinkOf(work, conversationId),
      clock: core.clock,
      maxSteps: core.config.agent.max_steps,
      signal: turn.signal,
      windDown: turn.windingDown,
    });
  } finally {
    // An abort does not wait for a tool, but a subagent has yet to record what its last call cost.
    await Promise.allSettled([subagent]);
  }
}

function payerOf({ turn: { row }, caller }: TurnWork): Omit<Payer, "turn_id" | "purpose"> {
  return { owner_id: row.owner_id, task_id: caller.agent?.run?.taskId ?? null, run_id: row.run_id };
}

function summariserOf(work: TurnWork): Summariser {
  const { core, models, turn } = work;
  // Not the default model: a task may have named its own to keep its data from that provider.
  const model = core.config.agent.auxiliary_model ?? turn.row.model;
  return {
    room: () => models.get(model).room(),
    ask: (question) =>
      auxiliaryCall(core, models, {
        ...question,
        model,
        payer: { ...payerOf(work), purpose: "compaction" },
        taskCostLimit: turn.row.daily_cost_limit_usd,
        signal: turn.signal,
        onProgress: () => turn.progress(),
        write: (record) => turn.write(record),
        read: (query) => turn.read(query),
      }),
  };
}

function sinkOf(work: TurnWork, conversationId: string): Sink {
  const { turn } = work;
  const place = { ...turn.row, conversation_id: conversationId };
  const payer = { ...payerOf(work), turn_id: turn.row.id, purpose: "agent" };
  function charge(usage: Usage, reply?: AssistantMessage): Promise<void> {
    const record = (tx: Tx): Promise<void> => recordUsage(tx, payer, usage);
    const recordWithReply = async (tx: Tx): Promise<void> =>
      recordUsage(tx, payer, usage, reply && (await saveReply(tx, place, reply)));
    // The provider charges for a call even if its turn was cancelled meanwhile.
    return turn.save(recordWithReply, record);
  }
  return {
    progress: () => turn.progress(),
    usage: charge,
    notice: (message) => turn.save((tx) => saveMessage(tx, place, message)),
    summary: (summary) => turn.save((tx) => saveSummary(tx, conversationId, summary)),
    reply(message, usage) {
      turn.progress();
      return charge(usage, message);
    },
    result(message) {
      turn.progress();
      return turn.save((tx) => saveResult(tx, place, message));
    },
  };
}
