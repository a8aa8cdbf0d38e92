/** How tasks, runs and stream events read in a terminal. */

import { headline } from "../base/text.ts";
import type { OutputOf, StreamEvent } from "../client/client.ts";
import { WAITED_FOR } from "../engine/runs/waiting-text.ts";
import { fieldsEndingWith } from "../engine/tasks/fields.ts";
import { approvalText, fileLines, patchLines, verdictOf } from "../engine/waits/approvals/text.ts";
import { askedText, howToAnswer, outcomeOf } from "../engine/waits/questions/text.ts";
import { card, details, time } from "./layout.ts";

export type Task = OutputOf<"get_task">;
export type Run = OutputOf<"cancel_run">;
export type RunOutput = OutputOf<"get_task_run_output">;
export type Approval = Omit<OutputOf<"get_approval">, "title" | "team">;
type Message = Extract<StreamEvent, { type: "message" }>["data"];

const MAX_TOOL_TEXT = 160;

export function runStatus({
  status,
  error_kind,
  skip_reason,
  waiting_for,
}: Pick<Run, "status" | "error_kind" | "skip_reason" | "waiting_for">): string {
  const cause = waiting_for ? `waiting for ${WAITED_FOR[waiting_for]}` : (error_kind ?? skip_reason);
  return cause ? `${status} (${cause})` : status;
}

function fieldLines(task: Task): Record<string, string> {
  const lines = fieldsEndingWith("precheck", "prompt").flatMap(({ name, line }) => {
    const value = task[name];
    if (!line || value === null || value === undefined) return [];
    const [label, text] = line;
    return [[label, text ? text(value as never) : [value].flat().join(", ")]];
  });
  return Object.fromEntries(lines);
}

export function showTask(task: Task): string {
  const { last_run } = task;
  const { Title, Cron, Bind, ...others } = fieldLines(task);
  // No time of an event task can be missed.
  if (task.on !== null) delete others.Missed;
  return details({
    Task: task.task_id,
    Title,
    Declared: task.name,
    Team: task.team,
    Status: task.status,
    Health: task.health === "ok" ? null : task.health,
    Reason: task.disabled_reason,
    When: task.description,
    Cron,
    Bind,
    Snoozed: task.snoozed_until && `until ${time(task.snoozed_until)}`,
    Runs: task.max_runs === null ? null : `${task.run_count} of ${task.max_runs}`,
    Next: task.next_fires.map(time).join("\n"),
    "Last run": last_run && `${runStatus(last_run)}, ${time(last_run.scheduled_for)}, ${last_run.run_id}`,
    Failures: task.consecutive_failures > 0 ? `${task.consecutive_failures} in a row` : null,
    ...others,
  });
}

/** A call that a dry run recorded: its tool, each argument, and the files that it would change. */
export function callLines({ tool, arguments: given, diff }: Run["would_do"][number]): string[] {
  const fields = typeof given === "object" && given !== null ? Object.entries(given) : [["arguments", given]];
  const lines = fields.map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`);
  return [tool, ...[...lines, ...(diff ? fileLines(diff) : [])].map((text) => text.replace(/^/gm, "  "))];
}

/** The card, with the whole answer where the card cuts it short, and all that a dry run would do. */
export function showAnswer({ card: text, final_answer, would_do }: RunOutput): string {
  const whole = final_answer?.trim() ?? "";
  const calls = would_do.map((call) =>
    card(`Would call ${[...callLines(call), ...(call.diff ? ["", ...patchLines(call.diff)] : [])].join("\n")}`),
  );
  return [card(text), ...(text.includes(whole) ? [] : [whole]), ...calls].join("\n\n");
}

function showDelivery({ channel, type, status, attempts, error, next_attempt_at }: Run["deliveries"][number]): string {
  const tries = attempts > 1 ? ` after ${attempts} attempts` : "";
  const next = error && next_attempt_at ? `, next at ${time(next_attempt_at)}` : "";
  return `${type} to ${channel}: ${status}${tries}${next}${error ? `\n  ${error}` : ""}`;
}

export function showRun(run: RunOutput): string {
  const { steps, tools, subagents } = run.turn_summary;
  const facts = details({
    Task: run.task_id,
    Conversation: run.conversation_id,
    Due: `${time(run.scheduled_for)} (${run.fired_by})`,
    Events: run.event_ids.join(", ") + (run.event_count > run.event_ids.length ? ` (of ${run.event_count})` : ""),
    Started: run.started_at && time(run.started_at),
    Steps: steps || null,
    Tools: tools
      .flatMap(({ name, calls, errors }) => [`${name} ×${calls}`, ...errors.map((error) => `  failed: ${error}`)])
      .join("\n"),
    Subagents: subagents.map((one) => `${one.conversation_id} (${one.status}): ${one.title}`).join("\n"),
    Files: run.files.map(({ name, size }) => `${name} (${size} bytes)`).join("\n"),
    Deliveries: run.deliveries.map(showDelivery).join("\n"),
    Prompt: run.prompt,
  });
  return `${showAnswer(run)}\n\n${facts}`;
}

export function showApproval(approval: Approval): string {
  const { approval_id, run_id, conversation_id } = approval;
  return card(
    `Approval ${approval_id}\n${run_id ?? `In the chat ${conversation_id}`}\n\n${approvalText(approval, { withPatch: true })}`,
  );
}

export function showQuestion(question: OutputOf<"get_question"> & { title?: string }): string {
  const ending = outcomeOf(question) ?? howToAnswer(question);
  const from = [question.title, question.run_id].filter(Boolean).join(" · ");
  return card(`Question ${question.question_id}\n${from}\n\n${askedText(question)}\n\n${ending}`);
}

function showDecision(approval: Approval): string {
  // Last, since scripts may match the start of this line.
  const who = approval.decided_by ? ` (${approval.decided_by})` : "";
  return `  ! ${approval.tool} (${approval.approval_id}): ${verdictOf({ ...approval, decided_by: null })}${who}`;
}

export function showEvent({ type, data }: StreamEvent): string {
  if (type === "approval" && data.status !== "pending") return showDecision(data);
  // A run's request comes as a card too.
  if (type === "approval") return data.run_id ? "" : showApproval(data);
  if (type === "question") return showQuestion(data);
  if (type === "card") return card(data.text);
  if (type === "message") return showMessage(data);
  return data.status === "succeeded"
    ? ""
    : `  ! The turn ${data.status === "failed" ? `failed (${data.error_kind}): ${data.error}` : "was cancelled."}`;
}

export function showMessage({ role, text, notice, tool_calls = [], name, is_error }: Message): string {
  if (role === "user") return notice ? `  ! ${text}` : text.replace(/^/gm, "> ");
  if (role === "tool") return `  ← ${name}${is_error ? ` failed: ${text}` : ` ${headline(text, MAX_TOOL_TEXT)}`}`;
  const calls = tool_calls.map((call) => `  → ${call.name} ${headline(call.arguments, MAX_TOOL_TEXT)}`);
  return [text.trim(), ...calls].filter(Boolean).join("\n");
}
