/** A question that a run asks its owner. Every change to it is made under its turn's lock. */
import { z } from "zod";
import { iso } from "../../../base/clock.ts";
import type { Tx } from "../../../store/store.ts";
import type { RowOf } from "../../../store/tables.ts";
import { QUESTION_STATUSES } from "../../../vocabulary.ts";
import { announce } from "../../conversations/feed.ts";
import type { Wait } from "../wait.ts";

export type Question = RowOf<"questions">;

export const questionView = z
  .object({
    question_id: z.string(),
    run_id: z.string(),
    task_id: z.string(),
    conversation_id: z.string(),
    question: z.string(),
    choices: z.array(z.string()).describe("Suggestions. Any other answer is taken too"),
    status: z.enum(QUESTION_STATUSES),
    answer: z.string().nullable(),
    answered_by: z.string().nullable(),
    created_at: z.string(),
    expires_at: z.string(),
    settled_at: z.string().nullable(),
  })
  .meta({ id: "Question" });
export type QuestionView = z.infer<typeof questionView>;

/** A question is over at its time, though its run may still wait for a slot. */
export function viewQuestion(row: Question, now: number): QuestionView {
  const { id, run_id, task_id, conversation_id, question, answer, answered_by } = row;
  const isOver = row.status === "pending" && now >= row.expires_at;
  return {
    question_id: id,
    run_id,
    task_id,
    conversation_id,
    question,
    choices: JSON.parse(row.choices),
    status: isOver ? "expired" : row.status,
    answer,
    answered_by,
    created_at: iso(row.created_at),
    expires_at: iso(row.expires_at),
    settled_at: iso(isOver ? row.expires_at : row.settled_at),
  };
}

type Settlement = Pick<Question, "status"> & Partial<Pick<Question, "answer" | "answered_by">>;

export async function settleQuestion(tx: Tx, id: string, settlement: Settlement): Promise<Question> {
  const question = await tx.db
    .updateTable("questions")
    .set({ ...settlement, settled_at: tx.now })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, question.owner_id, "question", id);
  return question;
}

export const questionWait: Wait = { abandon: (tx, id) => settleQuestion(tx, id, { status: "expired" }) };
