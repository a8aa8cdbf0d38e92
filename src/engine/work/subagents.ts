/** A subagent is a child conversation, keyed by the call that spawned it. Making that call again carries it on. */
import type { SelectQueryBuilder } from "kysely";
import { z } from "zod";
import type { UserMessage } from "../../agent/messages.ts";
import { toolSchema } from "../../agent/tool-schema.ts";
import type { AgentOutcome } from "../../agent/types.ts";
import { parseInput } from "../../base/input/parse.ts";
import { headline } from "../../base/text.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { type Conversation, createConversation } from "../conversations/conversations.ts";
import { saveMessage } from "../conversations/messages.ts";
import type { Core } from "../core/core.ts";
import { approvalLines, briefingOf, timeLines } from "../turns/briefing.ts";
import type { HeldTurn } from "./claim.ts";
import type { Tool, ToolContext } from "./tool.ts";

const STANDING_ORDERS = `You are a subagent: another agent has handed you one piece of its work.
Nobody can answer a question, so decide sensibly. Your final message is all that the other agent will see: make it complete.`;

const input = z.strictObject({
  prompt: z
    .string()
    .max(100_000)
    .meta({ examples: ["Read notes.md and list its open questions."] }),
});
const parameters = toolSchema(input);

/** Where an agent works, and what it is told first. */
export interface Seat {
  conversationId: string;
  system: string;
}

export function subagentTool(core: Core, turn: HeldTurn, work: (seat: Seat) => Promise<AgentOutcome>): Tool {
  return {
    name: "spawn_subagent",
    description:
      "Hands work to a subagent and returns its answer. It sees only the prompt, and spends your token budget.",
    parameters,
    readOnly: false,
    resumable: true,
    async run(given, { call, caller, profile, signal }) {
      const { prompt } = parseInput(input, given);
      const zone = (await turn.read((db) => zoneOfTask(db, caller.agent?.run?.taskId))) ?? core.policy.default_timezone;
      const approvals = await turn.read((db) => approvalLines(db, profile, turn.row));
      const briefing = core.redact(briefingOf([...timeLines(core.clock.now(), zone), ...approvals]));
      const child = await openChild(turn, call, { role: "user", text: prompt, briefing });
      if (signal.aborted) return "interrupted";
      const outcome = await work({ conversationId: child.id, system: STANDING_ORDERS });
      if (outcome.kind === "answered") return { text: outcome.answer };
      // A spent budget needs nothing more: the parent looks at the same account before its own next call.
      if (outcome.kind === "failed") {
        return { text: `The subagent failed (${outcome.errorKind}): ${outcome.error}`, isError: true };
      }
      return outcome.kind;
    },
  };
}

async function openChild(turn: HeldTurn, call: ToolContext["call"], prompt: UserMessage): Promise<Conversation> {
  const { id, owner_id } = turn.row;
  const key = { parent_id: call.conversationId, parent_call_id: call.id };
  const child = (db: Db): SelectQueryBuilder<Tables, "conversations", Conversation> =>
    db
      .selectFrom("conversations")
      .selectAll()
      .where((eb) => eb.and(key));
  await turn.save(async (tx) => {
    if (await child(tx.db).executeTakeFirst()) return;
    const created = await createConversation(tx, { owner_id, run_id: null, title: headline(prompt.text), ...key });
    await saveMessage(tx, { id, owner_id, conversation_id: created }, prompt);
  });
  return turn.read((db) => child(db).executeTakeFirstOrThrow());
}

async function zoneOfTask(db: Db, taskId: string | undefined): Promise<string | undefined> {
  if (!taskId) return undefined;
  return (await db.selectFrom("tasks").select("timezone").where("id", "=", taskId).executeTakeFirst())?.timezone;
}
