/** Seeing and answering questions. None of it is for agents. */

import { z } from "zod";
import { notFound, RouseError } from "../../../base/errors.ts";
import { idPrefix, idStartsWith } from "../../../store/id-prefix.ts";
import { pageFields, pageOf, readPage } from "../../../store/page.ts";
import type { Db } from "../../../store/store.ts";
import { QUESTION_STATUSES } from "../../../vocabulary.ts";
import { operation } from "../../core/operation.ts";
import { ownersOf, teamField } from "../../teams/acting.ts";
import { teamView } from "../../teams/teams.ts";
import { lockTurn } from "../../turns/turns.ts";
import { nameOfCaller } from "../../users/users.ts";
import { withTitles } from "../approvals/operations.ts";
import { wake } from "../waits.ts";
import { type Question, questionView, settleQuestion, viewQuestion } from "./questions.ts";

const byId = z.strictObject({ question_id: z.string().trim() });
export const titledQuestion = questionView.extend({ title: z.string().describe("Of its task"), team: teamView });

async function ownQuestion(db: Db, ownerId: string, id: string): Promise<Question> {
  const question = await db.selectFrom("questions").selectAll().where("id", "=", id).executeTakeFirst();
  if (question?.owner_id !== ownerId) throw notFound("question", id, "list_questions");
  return question;
}

export const questionOperations = [
  operation({
    name: "list_questions",
    description: "What the caller's runs have asked.",
    route: { method: "GET", path: "/v1/questions" },
    audience: "people",
    effect: "read",
    input: z.strictObject({
      status: z.enum(QUESTION_STATUSES).optional(),
      run_id: z.string().trim().optional(),
      id_prefix: idPrefix,
      team: teamField,
      ...pageFields,
    }),
    output: pageOf(titledQuestion),
    async handle({ status, run_id, id_prefix, ...page }, { store: { db }, clock, caller }) {
      const now = clock.now();
      let query = db.selectFrom("questions").selectAll().where("owner_id", "in", ownersOf(caller));
      if (status === "pending") query = query.where("settled_at", "is", null).where("expires_at", ">", now);
      if (status === "answered") query = query.where("status", "=", status);
      if (status === "expired") {
        query = query.where((eb) =>
          eb("status", "=", status).or(eb("status", "=", "pending").and("expires_at", "<=", now)),
        );
      }
      if (run_id) {
        const run = await db.selectFrom("runs").select("owner_id").where("id", "=", run_id).executeTakeFirst();
        if (run?.owner_id !== caller.userId) throw notFound("run", run_id, "list_task_runs");
        query = query.where("run_id", "=", run_id);
      }
      if (id_prefix) query = query.where(idStartsWith("questions", id_prefix));
      return readPage(query, page, (rows) =>
        withTitles(
          db,
          rows.map((row) => viewQuestion(row, now)),
        ),
      );
    },
  }),
  operation({
    name: "get_question",
    description: "One question.",
    route: { method: "GET", path: "/v1/questions/{question_id}" },
    audience: "people",
    effect: "read",
    input: byId,
    output: questionView,
    handle: async ({ question_id }, { store, clock, caller }) =>
      viewQuestion(await ownQuestion(store.db, caller.userId, question_id), clock.now()),
  }),
  operation({
    name: "answer_question",
    description: "Answers a pending question, and lets its run go on. It can be answered only once.",
    route: { method: "POST", path: "/v1/questions/{question_id}" },
    audience: "people",
    effect: "change",
    input: byId.extend({ answer: z.string().trim().min(1).max(20_000) }),
    output: questionView,
    handle: ({ question_id: id, answer }, context) =>
      context.write(async (tx) => {
        const { caller, redact } = context;
        const turn = await lockTurn(tx, "id", (await ownQuestion(tx.db, caller.userId, id)).turn_id);
        // Read again, since another answer or an ending may have held the lock first.
        const { status, settled_at } = viewQuestion(await ownQuestion(tx.db, caller.userId, id), tx.now);
        if (turn?.waiting_on !== id || status !== "pending") {
          const how = status === "answered" ? "was already answered" : "expired";
          throw new RouseError("conflict", `This question ${how}${settled_at ? ` at ${settled_at}` : ""}.`);
        }
        const answered_by = await nameOfCaller(tx.db, caller);
        const settled = await settleQuestion(tx, id, { status: "answered", answer: redact(answer), answered_by });
        await wake(context, tx, turn, id);
        return viewQuestion(settled, tx.now);
      }),
  }),
] as const;
