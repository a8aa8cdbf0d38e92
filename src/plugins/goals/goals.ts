/** What the operations on goals do. */
import {
  type Acting,
  headline,
  invalid,
  iso,
  newId,
  notFound,
  ownersOf,
  type PluginApi,
  type PluginData,
  parseTime,
  RouseError,
  readPage,
  teamNamesOf,
} from "../../plugin.ts";
import { advance } from "./advance.ts";
import { endGoal } from "./ending.ts";
import { lockGoal } from "./locked.ts";
import { latestNote, pathOf } from "./notes.ts";
import type { Goals } from "./operations.ts";
import { type Goal, itemsOf, type Tables, type Tx } from "./tables.ts";
import type { GoalView } from "./view.ts";

const SHOWN_OF_RESULT = 300;

export function goalsOf(api: PluginApi, data: PluginData<Tables>): Goals {
  async function readDeadline(text: string, as: Acting): Promise<number> {
    const now = api.clock.now();
    const time = await parseTime(text, { field: "deadline", zone: await api.zoneOf(as), now });
    if (time > now) return time;
    throw invalid("deadline", 'A deadline of now leaves no time to work. Give a later one, such as "in 2h".');
  }

  return {
    async create({ workers, ...given }, as) {
      const objective = api.redact(given.objective);
      const done_when = given.done_when === undefined ? null : api.redact(given.done_when);
      const deadline = given.deadline === undefined ? null : await readDeadline(given.deadline, as);
      const id = newId("goal");
      return data.write(as, async (tx) => {
        const series = await tx.runs.createSeries({
          title: `Goal: ${headline(objective)}`,
          description: objective,
          accessProfile: given.access_profile,
          tokenBudget: given.token_budget,
          job: { kind: "step", subject: id },
        });
        const goal = await tx.db
          .insertInto("goals_goals")
          .values({
            id,
            owner_id: as.caller.userId,
            task_id: series.taskId,
            created_at: tx.now,
            objective,
            done_when,
            workers,
            deadline,
            access_profile: series.accessProfile,
            token_budget: series.tokenBudget,
            status: "active",
            phase: "planning",
            round: 1,
            idle_rounds: 0,
          })
          .returningAll()
          .executeTakeFirstOrThrow();
        if (deadline !== null) await tx.send("step", id, deadline);
        await advance({ tx, series, goal, items: [] });
        return (await viewer(tx, [goal]))(goal);
      });
    },

    list: (page, as) =>
      data.write(as, (tx) => {
        const own = tx.db.selectFrom("goals_goals").selectAll().where("owner_id", "in", ownersOf(as.caller));
        return readPage(own, page, async (goals) => (goals.length > 0 ? goals.map(await viewer(tx, goals)) : []));
      }),

    ownerOf: async ({ goal_id }) => (await goalNamed(data.db, goal_id))?.owner_id,

    get: (id, as) =>
      data.write(as, async (tx) => {
        const goal = await ownGoal(tx, id, as);
        const items = (await itemsOf(tx.db, goal.id)).map((item) => {
          const { number, round, text, status, run_id } = item;
          const result = item.result && headline(item.result, SHOWN_OF_RESULT);
          return { number, round, text, status, run_id, result, path: pathOf(item, latestNote(item)) };
        });
        return { ...(await viewer(tx, [goal]))(goal), items };
      }),

    change: (verb, id, as) =>
      data.write(as, async (tx) => {
        const locked = await lockGoal(tx, await ownGoal(tx, id, as));
        const { goal, series } = locked;
        if (goal.finished_at === null) {
          await (verb === "cancel" ? endGoal(locked, "cancelled") : series[verb]());
          await advance(locked);
        } else if (verb !== "cancel" || goal.status !== "cancelled") {
          throw new RouseError("conflict", `The goal has already ended, as ${goal.status}.`);
        }
        return (await viewer(tx, [goal]))(goal);
      }),
  };
}

/** A goal also goes by the id of its task, which is all that its runs and approvals name. */
function goalNamed(db: Tx["db"], id: string): Promise<Goal | undefined> {
  const column = id.startsWith("task_") ? "task_id" : "id";
  return db.selectFrom("goals_goals").selectAll().where(column, "=", id).executeTakeFirst();
}

async function ownGoal({ db }: Tx, id: string, { caller }: Acting): Promise<Goal> {
  const goal = await goalNamed(db, id);
  if (goal?.owner_id !== caller.userId) throw notFound("goal", id, "list_goals");
  return goal;
}

/** Reads at once what the views of all these goals need. */
async function viewer({ db, runs }: Tx, goals: readonly Goal[]): Promise<(goal: Goal) => GoalView> {
  const tokensOf = await runs.tokensOf(goals.map(({ task_id }) => task_id));
  const costOf = await runs.costOf(goals.map(({ task_id }) => task_id));
  const teamOf = await teamNamesOf(db, goals);
  const ids = goals.map(({ id }) => id);
  const counts = await db
    .selectFrom("goals_items")
    .select((eb) => ["goal_id", "status", eb.fn.countAll<number>().as("count")])
    .where("goal_id", "in", ids)
    .groupBy(["goal_id", "status"])
    .execute();
  return ({ seq, id, owner_id, idle_rounds, retry_at, ...goal }) => {
    const item_counts = { open: 0, working: 0, done: 0, failed: 0, dropped: 0 };
    for (const { goal_id, status, count } of counts) if (goal_id === id) item_counts[status] = count;
    return {
      goal_id: id,
      title: headline(goal.objective),
      team: teamOf(owner_id),
      ...goal,
      phase: goal.finished_at === null ? goal.phase : null,
      item_counts,
      tokens: tokensOf(goal.task_id),
      cost_usd: costOf(goal.task_id),
      deadline: iso(goal.deadline),
      created_at: iso(goal.created_at),
      finished_at: iso(goal.finished_at),
    };
  };
}
