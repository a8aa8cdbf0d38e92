/** Everything about one run: what it was asked, what it did, and what it answered. */
import { z } from "zod";
import type { Message } from "../../agent/messages.ts";
import { stepsOf } from "../../agent/steps.ts";
import { cut } from "../../base/text.ts";
import type { Db } from "../../store/store.ts";
import { childrenOf } from "../conversations/conversations.ts";
import { bodyOf } from "../conversations/messages.ts";
import { approvalsOfRun, approvalView } from "../waits/approvals/approvals.ts";
import { runCard } from "./card-text.ts";
import type { Run } from "./runs.ts";
import { runView, viewRun } from "./view.ts";

const workView = z.object({
  steps: z.int(),
  notices: z.array(z.string()).describe("What Rouse told the agent, such as that an MCP server is down"),
  tools: z.array(z.object({ name: z.string(), calls: z.int(), errors: z.array(z.string()) })),
});

const subagentView = workView.extend({
  conversation_id: z.string(),
  depth: z.int(),
  title: z.string().nullable().describe("The start of its prompt"),
  status: z.enum(["running", "succeeded", "failed"]),
});

const turnSummary = workView.extend({ subagents: z.array(subagentView), approvals: z.array(approvalView) });

export const runOutputView = runView
  .extend({
    prompt: z.string().nullable().describe("As it was sent. Null if the run has not started"),
    final_answer: z.string().nullable(),
    turn_summary: turnSummary,
    card: z.string(),
  })
  .meta({ id: "RunOutput" });

export async function viewRunOutput(db: Db, run: Run): Promise<z.infer<typeof runOutputView>> {
  const view = await viewRun(db, run);
  const messages = await messagesOfRun(db, run, run.conversation_id ?? "");
  return {
    ...view,
    prompt: messages[0]?.text ?? null,
    final_answer: run.final_answer,
    turn_summary: {
      ...summarise(messages),
      subagents: await subagentsOf(db, run, run.conversation_id ?? "", messages),
      approvals: await approvalsOfRun(db, run.id),
    },
    card: runCard(view, run.final_answer),
  };
}

/** The run's own turn only: a chat may have followed it in the same conversation. */
async function messagesOfRun(db: Db, run: Run, conversationId: string): Promise<Message[]> {
  const rows = await db
    .selectFrom("messages")
    .selectAll()
    .where("conversation_id", "=", conversationId)
    .where("turn_id", "=", (eb) => eb.selectFrom("turns").select("id").where("run_id", "=", run.id))
    .orderBy("seq")
    .execute();
  return rows.map(bodyOf);
}

/** In the order in which they began, so each is followed by its own. */
async function subagentsOf(
  db: Db,
  run: Run,
  parentId: string,
  parentMessages: Message[],
  depth = 1,
): Promise<z.infer<typeof subagentView>[]> {
  const views: z.infer<typeof subagentView>[] = [];
  const results = parentMessages.filter((message) => message.role === "tool");
  for (const { id, title, parent_call_id } of await childrenOf(db, parentId)) {
    const messages = await messagesOfRun(db, run, id);
    if (messages.length === 0) continue;
    const result = results.find(({ call_id }) => call_id === parent_call_id);
    const status = !result ? "running" : result.is_error ? "failed" : "succeeded";
    views.push({ conversation_id: id, depth, title, status, ...summarise(messages) });
    views.push(...(await subagentsOf(db, run, id, messages, depth + 1)));
  }
  return views;
}

function summarise(messages: Message[]): z.infer<typeof workView> {
  const steps = stepsOf(messages);
  const calls = steps.flatMap(({ reply }) => reply.calls);
  const errors = steps.flatMap(({ results }) => results).filter((result) => result.is_error);
  const tools = [...new Set(calls.map(({ name }) => name))].map((name) => ({
    name,
    calls: calls.filter((call) => call.name === name).length,
    errors: [...new Set(errors.filter((error) => error.name === name).map(({ text }) => cut(text, 300)))],
  }));
  const notices = messages.filter((message) => message.role === "user" && message.notice).map(({ text }) => text);
  return { steps: steps.length, notices, tools };
}
