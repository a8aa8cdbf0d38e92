/** What waits for a person. Each list has its first few, and says how many there are. */

import { type SelectQueryBuilder, sql } from "kysely";
import { z } from "zod";
import { DAY, iso } from "../../base/clock.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { NOTICE_TYPES } from "../../vocabulary.ts";
import type { Caller } from "../core/operation.ts";
import { HEALTH, UNHEALTHY } from "../health/health.ts";
import { taskView, viewTasks } from "../lifecycle/view.ts";
import { runView, viewRuns } from "../runs/view.ts";
import { ownersOf } from "../teams/acting.ts";
import { viewApproval } from "../waits/approvals/approvals.ts";
import { titledApproval, withTitles } from "../waits/approvals/operations.ts";
import { titledQuestion } from "../waits/questions/operations.ts";
import { viewQuestion } from "../waits/questions/questions.ts";
import { isProblemOf, UNDISMISSED } from "./dismiss.ts";

const SHOWN = 5;
/** They have no list of their own. */
const PROBLEMS_SHOWN = 50;
const SETBACKS_SHOW = 7 * DAY;
const TOTAL = sql<number>`count(*) over ()`.as("total");

function firstOf<Item extends z.ZodType>(item: Item): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodInt }> {
  return z.object({ items: z.array(item), total: z.int() });
}

const problemView = z.object({
  key: z.string().describe("For dismiss_need"),
  type: z.enum(NOTICE_TYPES),
  heading: z.string(),
  text: z.string(),
  path: z.string().describe("The web app's page about it"),
  since: z.string(),
});

export const needsView = z.object({
  problems: firstOf(problemView).describe("Those that still last, newest first. Admins also get the server's own"),
  approvals: firstOf(titledApproval).describe("Pending, oldest first"),
  questions: firstOf(titledQuestion).describe("Pending, oldest first"),
  disabled_tasks: firstOf(taskView),
  unhealthy_tasks: firstOf(taskView).describe(
    "The other tasks whose health is not ok, but for those whose failure is in setbacks",
  ),
  setbacks: firstOf(runView).describe(
    "Each task's newest failure, skipped one-off or skip for cost in the last 7 days, unless a later run succeeded",
  ),
});
type Needs = z.infer<typeof needsView>;

export async function needsOf(db: Db, caller: Caller, now: number): Promise<Needs> {
  const owners = ownersOf(caller);
  return {
    problems: await problems(db, caller),
    approvals: await pendingApprovals(db, owners, now),
    questions: await pendingQuestions(db, owners, now),
    disabled_tasks: await disabledTasks(db, owners),
    unhealthy_tasks: await unhealthyTasks(db, owners, now - SETBACKS_SHOW),
    setbacks: await setbacks(db, owners, now - SETBACKS_SHOW),
  };
}

async function problems(db: Db, caller: Caller): Promise<Needs["problems"]> {
  const rows = await db
    .selectFrom("problems")
    .select(["key", "type", "heading", "text", "path", "created_at", TOTAL])
    .where(isProblemOf(caller))
    .where("dismissed_at", "is", null)
    .orderBy("created_at", "desc")
    .orderBy("key")
    .limit(PROBLEMS_SHOWN)
    .execute();
  const items = rows.map(({ created_at, total: _, ...row }) => ({ ...row, since: iso(created_at) }));
  return { items, total: rows[0]?.total ?? 0 };
}

async function pendingApprovals(db: Db, owners: string[], now: number): Promise<Needs["approvals"]> {
  const pending = db
    .selectFrom("approvals")
    .where("owner_id", "in", owners)
    .where("settled_at", "is", null)
    .where((eb) => eb("expires_at", "is", null).or("expires_at", ">", now));
  const rows = await pending.selectAll().orderBy("seq").limit(SHOWN).execute();
  const { total } = await pending.select(sql<number>`count(*)`.as("total")).executeTakeFirstOrThrow();
  return { items: await withTitles(db, rows.map(viewApproval)), total };
}

async function pendingQuestions(db: Db, owners: string[], now: number): Promise<Needs["questions"]> {
  const pending = db.selectFrom("questions").where("owner_id", "in", owners).where("settled_at", "is", null);
  const rows = await pending
    .where("expires_at", ">", now)
    .selectAll()
    .select(TOTAL)
    .orderBy("seq")
    .limit(SHOWN)
    .execute();
  return {
    items: await withTitles(
      db,
      rows.map((row) => viewQuestion(row, now)),
    ),
    total: rows[0]?.total ?? 0,
  };
}

async function disabledTasks(db: Db, owners: string[]): Promise<Needs["disabled_tasks"]> {
  const disabled = db
    .selectFrom("tasks")
    .where("owner_id", "in", owners)
    .where("status", "=", "disabled")
    .where(UNDISMISSED);
  const rows = await disabled.selectAll().orderBy("seq", "desc").limit(SHOWN).execute();
  const { total } = await disabled.select(sql<number>`count(*)`.as("total")).executeTakeFirstOrThrow();
  return { items: await viewTasks(db, rows), total };
}

async function unhealthyTasks(db: Db, owners: string[], since: number): Promise<Needs["unhealthy_tasks"]> {
  const setBack = openSetbacks(db, owners, since).clearSelect().select(sql<string>`newest.task_id`.as("id"));
  const rows = await db
    .selectFrom("tasks")
    .select(["seq", TOTAL])
    // Hidden from the indexes, so that SQLite starts from the few tasks in trouble and not from all the owner's.
    .where(sql`owner_id || ''`, "in", owners)
    .where(UNHEALTHY)
    .where(UNDISMISSED)
    .where("status", "!=", "disabled")
    .where((eb) => eb(HEALTH, "!=", "failing").or("id", "not in", setBack))
    .orderBy("seq", "desc")
    .limit(SHOWN)
    .execute();
  if (!rows[0]) return { items: [], total: 0 };
  const seqs = rows.map(({ seq }) => seq);
  const tasks = await db.selectFrom("tasks").selectAll().where("seq", "in", seqs).orderBy("seq", "desc").execute();
  return { items: await viewTasks(db, tasks), total: rows[0].total };
}

function openSetbacks(db: Db, owners: string[], since: number): SelectQueryBuilder<Tables, "tasks", { seq: number }> {
  const kind = sql`(select kind from tasks where tasks.id = runs.task_id)`;
  const newest = db
    .selectFrom("runs")
    .select(({ fn }) => ["task_id", fn.max("seq").as("seq"), fn.max("finished_at").as("finished_at")])
    .where("owner_id", "in", owners)
    .where("status", "in", ["failed", "skipped"])
    .where("dry_run", "=", 0)
    .where("finished_at", ">", since)
    .where((eb) =>
      eb
        .and({ status: "failed", retried: 0 })
        .or("skip_reason", "=", "cost_limit")
        .or(eb("status", "=", "skipped").and(kind, "=", "once")),
    )
    .groupBy("task_id");
  return db
    .selectFrom(newest.as("newest"))
    .innerJoin("tasks", "tasks.id", "newest.task_id")
    .select("newest.seq")
    .where("tasks.status", "not in", ["disabled", "cancelled"])
    .where(sql<boolean>`newest.finished_at > coalesce(tasks.dismissed_at, 0)`)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("runs as later")
            .select("later.seq")
            .whereRef("later.task_id", "=", "newest.task_id")
            .whereRef("later.seq", ">", "newest.seq")
            .where("later.dry_run", "=", 0)
            .where("later.status", "=", "succeeded"),
        ),
      ),
    );
}

async function setbacks(db: Db, owners: string[], since: number): Promise<Needs["setbacks"]> {
  const rows = await openSetbacks(db, owners, since)
    .select(TOTAL)
    .orderBy(sql`newest.seq`, "desc")
    .limit(SHOWN)
    .execute();
  if (!rows[0]) return { items: [], total: 0 };
  const seqs = rows.map(({ seq }) => seq);
  const runs = await db.selectFrom("runs").selectAll().where("seq", "in", seqs).orderBy("seq", "desc").execute();
  return { items: await viewRuns(db, runs), total: rows[0].total };
}
