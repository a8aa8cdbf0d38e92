/** The tiny conversation of a model test: a tool call, its result, an answer, and a second turn. No tool is run. */
import type { AssistantMessage, Message } from "../../agent/messages.ts";
import type { Model, ToolSpec } from "../../agent/model.ts";
import { headline } from "../../base/text.ts";
import { DEMO_MODEL } from "../../providers/demo.ts";

export interface ModelCheck {
  name: string;
  ok: boolean;
  detail: string;
}

const SYSTEM =
  "You are an agent of Rouse, a server that runs tasks. This is a test. Do as you are asked, in few words.";
const ASK = "Call list_tasks with no arguments. Then tell me the title of the task that it lists.";
const RESULT = JSON.stringify({ items: [{ title: "Water the ferns", status: "active" }], next_cursor: null });
/** A model may look once more before it answers. */
const MOST_STEPS = 3;

export async function converse(model: Model, tools: readonly ToolSpec[], signal: AbortSignal): Promise<ModelCheck[]> {
  const messages: Message[] = [{ role: "user", text: model.id === DEMO_MODEL ? "/list_tasks" : ASK }];

  async function next(): Promise<AssistantMessage | string> {
    const result = await model.call({ system: SYSTEM, messages, tools, signal });
    if (!result.ok) return result.error;
    const { message } = result;
    messages.push(message);
    for (const { id, name } of message.calls)
      messages.push({ role: "tool", call_id: id, name, text: RESULT, is_error: false });
    return message;
  }

  async function toolCall(): Promise<Omit<ModelCheck, "name">> {
    const reply = await next();
    if (typeof reply === "string") return { ok: false, detail: reply };
    const called = reply.calls.map(({ name }) => name);
    if (called.includes("list_tasks")) return { ok: true, detail: "It called list_tasks." };
    const did = called.length > 0 ? `called ${headline(called.join(", "))}` : `said ${quoted(reply)}`;
    return { ok: false, detail: `Asked to call list_tasks, it ${did}. Choose a model that supports tools.` };
  }

  async function answer(question?: string): Promise<Omit<ModelCheck, "name">> {
    if (question) messages.push({ role: "user", text: question });
    for (let step = 0; step < MOST_STEPS; step++) {
      const reply = await next();
      if (typeof reply === "string") return { ok: false, detail: reply };
      if (reply.calls.length === 0) return { ok: true, detail: `It said ${quoted(reply)}.` };
    }
    return { ok: false, detail: "It went on calling tools, and gave no answer. Choose a more capable model." };
  }

  const steps = { tool_call: toolCall, answer, second_turn: () => answer("Thank you. Now reply with the word OK.") };
  const checks: ModelCheck[] = [];
  for (const [name, step] of Object.entries(steps)) {
    checks.push({ name, ...(await step()) });
    if (!checks.at(-1)?.ok) break;
  }
  return checks;
}

function quoted({ text }: AssistantMessage): string {
  return JSON.stringify(headline(text));
}
