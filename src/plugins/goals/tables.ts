/** The stored goals and their work items. The lock on a goal's series covers both. */
import { type Generated, type Migration, type PluginTx, type Selectable, sql } from "../../plugin.ts";
import type { GoalDetails, GoalView } from "./view.ts";

interface Goals
  extends Pick<GoalView, "task_id" | "objective" | "done_when" | "workers" | "access_profile" | "token_budget">,
    Pick<GoalView, "status" | "reason" | "summary" | "waiting" | "round" | "planner_run_id"> {
  seq: Generated<number>;
  id: string;
  owner_id: string;
  created_at: number;
  finished_at: number | null;
  deadline: number | null;
  phase: NonNullable<GoalView["phase"]>;
  /** How many rounds in a row have brought it no nearer. */
  idle_rounds: number;
  /** When it looks again at the cost limit that holds it up. */
  retry_at: number | null;
}

interface Items extends Omit<GoalDetails["items"][number], "path"> {
  goal_id: string;
  /** What the knowledge base has of it. */
  filed: "nothing" | "item" | "findings";
}

export interface Tables {
  goals_goals: Goals;
  goals_items: Items;
}

export type Goal = Selectable<Goals>;
export type Item = Selectable<Items>;
export type Tx = PluginTx<Tables>;

const initial: Migration = async (db, kind) => {
  const seq =
    kind === "sqlite" ? "integer primary key autoincrement" : "bigint generated always as identity primary key";
  const schema = `
    create table goals_goals (seq ${seq}, id text not null unique, owner_id text not null, task_id text not null,
      created_at bigint not null, finished_at bigint, deadline bigint,
      objective text not null, done_when text, workers integer not null,
      access_profile text not null, token_budget bigint not null,
      status text not null, reason text, summary text, phase text not null, round integer not null,
      idle_rounds integer not null, planner_run_id text, waiting text, retry_at bigint);
    create index goals_by_owner on goals_goals (owner_id, seq);

    create table goals_items (goal_id text not null references goals_goals (id), number integer not null,
      round integer not null, text text not null, status text not null, run_id text, result text, filed text not null,
      primary key (goal_id, number))`;
  for (const statement of schema.split(";")) await sql.raw(statement).execute(db);
};

export const MIGRATIONS = [initial];

export function findGoal(db: Tx["db"], id: string): Promise<Goal | undefined> {
  return db.selectFrom("goals_goals").selectAll().where("id", "=", id).executeTakeFirst();
}

/** Oldest first. */
export function itemsOf(db: Tx["db"], goalId: string): Promise<Item[]> {
  return db.selectFrom("goals_items").selectAll().where("goal_id", "=", goalId).orderBy("number").execute();
}

/** Both of these also change the row in hand, so that later steps of the transaction see what earlier ones did. */
export async function changeGoal({ db }: Tx, goal: Goal, change: Partial<Omit<Goal, "seq">>): Promise<void> {
  await db.updateTable("goals_goals").set(change).where("id", "=", goal.id).execute();
  Object.assign(goal, change);
}

export async function changeItem({ db }: Tx, item: Item, change: Partial<Item>): Promise<void> {
  await db
    .updateTable("goals_items")
    .set(change)
    .where("goal_id", "=", item.goal_id)
    .where("number", "=", item.number)
    .execute();
  Object.assign(item, change);
}
