/** Turns stored cards, which are little more than a run and a phase, into what people read. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { cut } from "../../base/text.ts";
import type { Db } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { CARD_PHASES } from "../../vocabulary.ts";
import { titlesOf } from "../usage/titles.ts";
import { viewApproval } from "../waits/approvals/approvals.ts";
import { disabledCard, MAX_ANSWER_LENGTH, runCard, startedCard, waitingCard } from "./card-text.ts";
import { runView, viewRuns } from "./view.ts";

export const cardView = z
  .object({
    card_id: z.string(),
    phase: z.enum(CARD_PHASES),
    task_id: z.string(),
    run_id: z.string().nullable(),
    approval_id: z.string().nullable().describe("What a waiting card asks about"),
    origin_conversation_id: z.string().nullable().describe("The conversation in which the task was created"),
    title: z.string(),
    text: z.string(),
    answer: z.string().nullable().describe("On a finished card: the answer by itself, cut as in text"),
    run: runView.nullable(),
    created_at: z.string(),
  })
  .meta({ id: "Card" });
export type CardView = z.infer<typeof cardView>;

export async function viewCards(db: Db, cards: readonly RowOf<"cards">[]): Promise<CardView[]> {
  if (cards.length === 0) return [];
  const runIds = [...new Set(cards.map((card) => card.run_id ?? ""))];
  const runs = await db.selectFrom("runs").selectAll().where("id", "in", runIds).execute();
  const approvalIds = cards.flatMap((card) => card.approval_id ?? []);
  const approvals =
    approvalIds.length > 0 ? await db.selectFrom("approvals").selectAll().where("id", "in", approvalIds).execute() : [];
  const answers = new Map(runs.map(({ id, final_answer }) => [id, final_answer]));
  const views = new Map((await viewRuns(db, runs)).map((run) => [run.run_id, run]));
  const withoutRun = cards.filter(({ run_id }) => !views.has(run_id ?? ""));
  const titles = await titlesOf(db, withoutRun);

  return cards.map(({ id, phase, task_id, run_id, approval_id, origin_conversation_id, reason, created_at }) => {
    const run = views.get(run_id ?? "") ?? null;
    const title = run?.task_title ?? titles.get(task_id) ?? task_id;
    const approval = approvals.find(({ id }) => id === approval_id);
    const answer = answers.get(run_id ?? "") ?? null;
    let text = phase === "ended" ? (reason ?? "") : disabledCard(title, task_id, reason);
    if (run && phase === "started") text = startedCard(run);
    if (run && approval) text = waitingCard(run, viewApproval(approval));
    if (run && phase === "finished") text = runCard(run, answer);
    return {
      card_id: id,
      phase,
      task_id,
      run_id,
      approval_id,
      origin_conversation_id,
      title,
      text,
      answer: phase === "finished" && answer ? cut(answer.trim(), MAX_ANSWER_LENGTH) : null,
      run,
      created_at: iso(created_at),
    };
  });
}
