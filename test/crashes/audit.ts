/** Holds the stored rows against the load's ledger. Each check yields a sentence for each fault that it finds. */
import { CUT_OFF } from "../../src/engine/turns/calls.ts";
import { auditDeliveries } from "./deliveries.ts";
import { index } from "./rows.ts";

export function audit(rows, ledger) {
  const checks = [dueTimes, acknowledged, auditDeliveries, endings, retries, toolCalls, tokens];
  return checks.flatMap((check) => [...check(rows, ledger)]);
}

function* dueTimes({ runs, tasks }, { schedules, until }) {
  const firesOf = index(
    runs.filter((run) => run.fired_by === "schedule" && run.retry_of === null),
    "task_id",
  );
  for (const { id, first, every } of schedules) {
    let due = first;
    for (const { scheduled_for, missed_count } of firesOf(id)) {
      if (scheduled_for !== due) yield `${id} fired for ${scheduled_for} when ${due} was due`;
      due = scheduled_for + (missed_count ?? 1) * every;
    }
    if (due <= until) yield `${id} never fired for ${due}`;
  }
  for (const { id } of tasks.filter((task) => task.kind === "once" && task.run_at <= until)) {
    if (firesOf(id).length !== 1) yield `one-off ${id} fired ${firesOf(id).length} times`;
  }
}

function* acknowledged({ tasks, runs }, { oneOffs, manualRuns }) {
  const stored = new Set([...tasks, ...runs].map(({ id }) => id));
  for (const id of [...oneOffs, ...manualRuns]) if (!stored.has(id)) yield `${id} was acknowledged and is gone`;
}

function* endings({ runs, turns, cards }, { schedules }) {
  const [turnsOf, cardsOf] = [index(turns, "run_id"), index(cards, "run_id")];
  const replacing = schedules.find(({ mode }) => mode === "replace").id;
  for (const { id, task_id, status, started_at, finished_at, error } of runs) {
    const [turn, ...others] = turnsOf(id);
    const expected = {
      succeeded: true,
      skipped: true,
      cancelled: task_id === replacing,
      // The third crash is the ending itself.
      failed: turn?.error_kind === "reported" || (turn?.error_kind === "stale" && turn.crashes === 2),
    };
    if (finished_at === null) yield `${id} is stuck as ${status}`;
    else if (!expected[status]) yield `${id} ended as ${status}: ${error}`;
    if (started_at === null) continue;
    if (others.length > 0 || turn?.ending !== status) yield `${id} does not have one turn that ended with it`;
    if (cardsOf(id).length !== 2) yield `${id} has ${cardsOf(id).length} cards`;
  }
}

function* retries({ runs, tasks }) {
  const [retriesOf, tasksOf] = [index(runs, "retry_of"), index(tasks, "id")];
  for (const { id, task_id, status, retry_of } of runs) {
    const due = status === "failed" && retry_of === null ? (tasksOf(task_id)[0]?.retries ?? 0) : 0;
    if (retriesOf(id).length !== due) yield `${id} has ${retriesOf(id).length} retries`;
  }
}

function* toolCalls({ messages, tasks }) {
  const [resultsOf, titled] = [index(messages, "call_id"), index(tasks, "title")];
  const asked = new Set();
  for (const call of messages.flatMap((message) => message.calls ?? [])) {
    const [result, ...others] = resultsOf(call.id);
    if (!result || others.length > 0) yield `${call.id} has ${resultsOf(call.id).length} results`;
    if (!result || call.name !== "create_task") continue;
    const { title } = JSON.parse(call.arguments);
    asked.add(title);
    const allowed = result.text === CUT_OFF ? [0, 1] : [result.is_error ? 0 : 1];
    const effects = titled(title).length;
    if (!allowed.includes(effects)) yield `${call.id} took effect ${effects} times`;
  }
  for (const { id, title } of tasks) {
    if (title.startsWith("effect") && !asked.has(title)) yield `${id} was made by a call that is not on record`;
  }
}

function* tokens({ turns, messages, usage }) {
  const [messagesOf, usageOf] = [index(messages, "turn_id"), index(usage, "turn_id")];
  for (const { id, ending } of turns) {
    const replies = messagesOf(id).flatMap(({ role, text }) => (role === "assistant" ? [text] : []));
    const recorded = usageOf(id).map(({ input, output }) => `${input} in, ${output} out`);
    // A call that was under way at a cancellation is paid for, though its reply is not kept.
    if (ending === "cancelled" && recorded.length === replies.length + 1) recorded.pop();
    if (String(recorded) !== String(replies)) yield `${id} recorded [${recorded}] for the replies [${replies}]`;
    if (ending === "succeeded" && replies.length !== 3) yield `${id} succeeded with ${replies.length} replies`;
  }
}
