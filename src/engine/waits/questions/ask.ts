/** Asking a question: the run stops at the call, and waits until a person answers or its time is up. */
import { SECOND } from "../../../base/clock.ts";
import { newId } from "../../../base/ids.ts";
import type { Tx } from "../../../store/store.ts";
import { announce } from "../../conversations/feed.ts";
import type { Core } from "../../core/core.ts";
import { recordTaskEvent } from "../../events/task-events.ts";
import { queueNotice } from "../../notices/deliveries.ts";
import { setCallState } from "../../turns/calls.ts";
import type { Turn } from "../../turns/turns.ts";
import { waitUntil } from "../waits.ts";
import { viewQuestion } from "./questions.ts";
import { askedText, howToAnswer } from "./text.ts";

interface Asking {
  callId: string;
  question: string;
  choices: string[];
  seconds: number;
}

/** For a fenced write, which holds the turn's lock. */
export async function askQuestion(core: Core, tx: Tx, turn: Turn, asking: Asking): Promise<void> {
  const { db, now } = tx;
  const id = newId("qst");
  const until = now + asking.seconds * SECOND;
  const run = await db.selectFrom("runs").selectAll().where("id", "=", turn.run_id).executeTakeFirstOrThrow();
  const task = await db.selectFrom("tasks").selectAll().where("id", "=", run.task_id).executeTakeFirstOrThrow();
  await setCallState(tx, turn, asking.callId, "waiting");
  const row = await db
    .insertInto("questions")
    .values({
      id,
      created_at: now,
      owner_id: turn.owner_id,
      conversation_id: turn.conversation_id,
      call_id: asking.callId,
      turn_id: turn.id,
      run_id: run.id,
      task_id: task.id,
      question: core.redact(asking.question),
      choices: JSON.stringify(asking.choices.map((choice) => core.redact(choice))),
      status: "pending",
      expires_at: until,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await waitUntil(core, tx, turn, { kind: "answer", id, until, detail: id });
  await announce(tx, turn.owner_id, "question", id);
  const question = viewQuestion(row, now);
  await queueNotice(core, tx, task, {
    type: "question",
    heading: `A question: ${task.title}`,
    text: askedText(question),
    note: howToAnswer(question),
    path: `/runs/${run.id}`,
    facts: { run_id: run.id, question_id: id },
  });
  await recordTaskEvent(core, tx, "task.run_waiting", id, task, run);
}
