/** Deciding an approval at the keyboard, inside `rouse chat`. */
import type { Interface } from "node:readline";
import type { Client, InputOf } from "../client/client.ts";
import { visible } from "../engine/waits/approvals/text.ts";
import { findApproval } from "./find.ts";
import { note, warn } from "./output.ts";
import type { Approval } from "./views.ts";

type Decision = Omit<InputOf<"decide_approval">, "approval_id">;

/** A yes must stand alone, since "yes, but only if…" is not one. */
function decisionOf(line: string): Decision | undefined {
  const typed = line.trim();
  if (/^(y|yes|approve)$/i.test(typed)) return { decision: "approve" };
  if (/^(a|always)$/i.test(typed)) return { decision: "approve", always: true };
  const denial = /^(?:n|no|deny)(?:[\s,.:]+(.*))?$/i.exec(typed);
  return denial ? { decision: "deny", reason: denial[1] } : undefined;
}

async function send(client: Client, approval_id: string, decision: Decision): Promise<void> {
  warn((await client.call("decide_approval", { approval_id, ...decision })).warnings);
}

/**
 * Asks until it has an answer, and sends it. If `signal` aborts, the question is withdrawn and this never resolves.
 * A line that was entered before the question was put is never taken for the answer.
 */
export async function ask(client: Client, keyboard: Interface, approval: Approval, signal: AbortSignal): Promise<void> {
  const { approval_id, remembers } = approval;
  if (remembers) note(`"always" allows ${visible(remembers)} for the rest of this chat.`);
  const question = `Allow it? yes, ${remembers ? "always, " : ""}or no and a reason: `;
  for (;;) {
    const decision = decisionOf(await new Promise((answer) => keyboard.question(question, { signal }, answer)));
    if (decision) return send(client, approval_id, decision);
  }
}

/** `/approve ID`, `/always ID` and `/deny ID REASON`, for the runs whose cards come to a chat. False for other lines. */
export async function decideByCommand(client: Client, line: string): Promise<boolean> {
  const [, word, id = "", rest = ""] = /^\/(approve|always|deny)(?:\s+(\S+)(.*))?$/i.exec(line.trim()) ?? [];
  if (!word) return false;
  const decision = decisionOf(word + rest);
  if (id && decision) await send(client, await findApproval(client, id), decision);
  else note("Write /approve ID, /always ID or /deny ID REASON.");
  return true;
}
