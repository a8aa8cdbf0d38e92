/** The limits that a run may give a task. */
import { RouseError } from "../../base/errors.ts";
import type { Actors } from "../../vocabulary.ts";
import { effectiveBudget, exceeds } from "../usage/budget.ts";
import type { Author } from "./author.ts";

type Giver = Pick<Author, "config" | "caller">;

/** A run cannot give a task a higher budget than its own. Where it names none, the task gets no more than that. */
export function budgetToGive({ config, caller }: Giver, asked: number | null | undefined): number | null {
  const own = caller.agent?.run?.tokenBudget ?? null;
  if (!exceeds(asked ?? effectiveBudget(config.tasks, null), own)) return asked ?? null;
  if (asked === undefined) return own;
  const message = `A run cannot give a task a higher token budget than its own, which is ${own}.`;
  throw new RouseError("forbidden", message, { field: "token_budget" });
}

/** The same for the daily cost limit. A task's default is none, so where a limited run names none, it gives its own. */
export function costLimitToGive({ caller }: Giver, asked: number | null | undefined): number | null {
  const own = caller.agent?.run?.costLimit ?? null;
  if (asked === undefined) return own;
  if (!exceeds(asked, own)) return asked;
  const message = `A run cannot give a task a higher daily cost limit than its own, which is $${own}.`;
  throw new RouseError("forbidden", message, { field: "daily_cost_limit_usd" });
}

/** Nor may an agent change a task that has `anyone`: it would be choosing what outsiders can set going. */
export function actorsToGive({ caller }: Pick<Author, "caller">, asked: Actors | undefined): Actors | undefined {
  if (!caller.agent || asked !== "anyone") return asked;
  const message = "Only a person can set actors: anyone, or change a task that keeps it. An agent can set writers.";
  throw new RouseError("forbidden", message, { field: "actors" });
}
