/** A subagent is a child conversation, keyed by the call that spawned it. Making that call again carries it on. */

import type { SelectQueryBuilder } from "kysely";
import { z } from "zod";
import { type Ending, errorOf, type Pause } from "../../agent/ending.ts";
import type { UserMessage } from "../../agent/messages.ts";
import { toolSchema } from "../../agent/tool-schema.ts";
import { parseInput } from "../../base/input/parse.ts";
import { headline } from "../../base/text.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { type Conversation, createConversation } from "../conversations/conversations.ts";
import { saveMessage } from "../conversations/messages.ts";
import { DRY_RUN_LINE } from "../runs/prompt.ts";
import { timeOfOriginal } from "../runs/replay.ts";
import { briefingOf, timeLines } from "../turns/briefing.ts";
import { zoneOf } from "../users/zone.ts";
import { approvalLines } from "../waits/approvals/briefing.ts";
import type { Claim } from "./claim.ts";
import type { Tool, ToolContext } from "./tool.ts";
import type { Work } from "./work.ts";

const STANDING_ORDERS = `You are a subagent: another agent has handed you one piece of its work.
Nobody can answer a question, so decide sensibly. Your final message is all that the other agent will see: make it complete.`;

const input = z.strictObject({
  prompt: z
    .string()
    .max(100_000)
    .meta({ examples: ["Read notes.md and list its open questions."] }),
});
const parameters = toolSchema(input);

type RunAgent = (conversationId: string, system: string) => Promise<Ending | Pause>;

export function subagentTool({ core, claim }: Work, runAgent: RunAgent): Tool {
  return {
    name: "spawn_subagent",
    description:
      "Hands work to a subagent and returns its answer. It sees only the prompt, and spends your token budget.",
    parameters,
    readOnly: false,
    resumable: true,
    async run(given, { call, caller, profile, signal }) {
      const { prompt } = parseInput(input, given);
      const run = caller.agent?.run;
      const times = await claim.read(async (db) => {
        const zone = (await zoneOfTask(db, run?.taskId)) ?? (await zoneOf(core, db, caller));
        const then = run?.isDry ? await timeOfOriginal(db, run.id) : undefined;
        return timeLines(db, caller.userId, then ?? core.clock.now(), zone);
      });
      const approvals = await claim.read((db) => approvalLines(db, profile, claim.turn));
      const briefing = core.redact(briefingOf([...times, ...approvals, ...(run?.isDry ? [DRY_RUN_LINE] : [])]));
      const child = await openChild(claim, call, { role: "user", text: prompt, briefing });
      if (signal.aborted) return "interrupted";
      const ending = await runAgent(child.id, STANDING_ORDERS);
      if (typeof ending === "string") return ending;
      if (ending.status === "succeeded") return { text: ending.answer };
      // A spent budget needs nothing more: the parent looks at the same account before its own next call.
      const { error_kind, error } = errorOf(ending);
      return { text: `The subagent failed (${error_kind}): ${error}`, isError: true };
    },
  };
}

async function openChild(claim: Claim, call: ToolContext["call"], prompt: UserMessage): Promise<Conversation> {
  const { id, owner_id } = claim.turn;
  const key = { parent_id: call.conversationId, parent_call_id: call.id };
  const child = (db: Db): SelectQueryBuilder<Tables, "conversations", Conversation> =>
    db
      .selectFrom("conversations")
      .selectAll()
      .where((eb) => eb.and(key));
  await claim.save(async (tx) => {
    if (await child(tx.db).executeTakeFirst()) return;
    const created = await createConversation(tx, { owner_id, run_id: null, title: headline(prompt.text), ...key });
    await saveMessage(tx, { id, owner_id, conversation_id: created }, prompt);
  });
  return claim.read((db) => child(db).executeTakeFirstOrThrow());
}

async function zoneOfTask(db: Db, taskId: string | undefined): Promise<string | undefined> {
  if (!taskId) return undefined;
  return (await db.selectFrom("tasks").select("timezone").where("id", "=", taskId).executeTakeFirst())?.timezone;
}
