/** How a goal ends, and who hears of it. */
import { type EventDeclaration, headline } from "../../plugin.ts";
import { collect, type Locked } from "./locked.ts";
import { changeGoal, changeItem, type Goal } from "./tables.ts";

const ENDINGS = ["achieved", "failed", "cancelled"] as const;

const known = { required: true, untrusted: false };

export const EVENT_TYPES: EventDeclaration[] = ENDINGS.map((status) => {
  const failed = status === "failed";
  const goal_id = "goal_5d41402abc4b2a76b971";
  return {
    type: `plugin.goals.${status}`,
    description: `A goal ended as ${status}.`,
    scope: "The goal's id",
    dedupe: "The goal's id",
    paths: {
      goal_id: { kind: "string", ...known },
      rounds: { kind: "number", ...known },
      "tokens.total": { kind: "number", ...known },
      ...(failed && { reason: { kind: "string", ...known, description: "budget, deadline, no_progress or provider" } }),
    },
    example: {
      scope: goal_id,
      payload: { goal_id, rounds: 2, tokens: { total: 84_200 }, ...(failed && { reason: "budget" }) },
    },
  };
});

const WHY = {
  budget: { brief: "budget spent", sentence: "Its token budget is spent." },
  deadline: { brief: "deadline passed", sentence: "Its deadline has passed." },
  no_progress: { brief: "no progress", sentence: "It was getting no nearer." },
  provider: { brief: "the provider refused", sentence: "The provider of its judge's model refused the account." },
};

export async function spentOn({ tx, goal }: Locked): Promise<number> {
  return (await tx.runs.tokensOf([goal.task_id]))(goal.task_id).total;
}

export async function endGoal(
  locked: Locked,
  status: (typeof ENDINGS)[number],
  reason: Goal["reason"] = null,
): Promise<void> {
  const { tx, series, goal, items } = locked;
  // What has finished by now is kept.
  await collect(locked);
  for (const item of items) {
    if (item.status === "open" || item.status === "working") await changeItem(tx, item, { status: "dropped" });
  }
  const summary = [reason && WHY[reason].sentence, goal.summary].filter(Boolean).join("\n\n") || null;
  await changeGoal(tx, goal, { status, reason, summary, finished_at: tx.now, planner_run_id: null, waiting: null });
  await series.end({
    status: status === "achieved" ? "succeeded" : status,
    heading: `Goal ${status}${reason ? ` (${WHY[reason].brief})` : ""}: ${headline(goal.objective)}`,
    text: summary ?? "",
    path: `/goals/${goal.id}`,
  });
  const facts = { goal_id: goal.id, rounds: goal.round, tokens: { total: await spentOn(locked) } };
  await tx.emit(`plugin.goals.${status}`, {
    scope: goal.id,
    key: goal.id,
    owner: goal.owner_id,
    payload: { ...facts, ...(reason && { reason }) },
  });
}
