/** The daily cost limits of a task, a user and the instance. Where none is set, nothing here reads or loads anything. */
import { hasPrice } from "../../agent/models/prices.ts";
import { DAY } from "../../base/clock.ts";
import { invalid, RouseError } from "../../base/errors.ts";
import { nameOf } from "../../base/input/schema.ts";
import type { Config } from "../../config/config.ts";
import { fallbacksOf, type ModelChoice } from "../../providers/fallbacks.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { Core, Rules } from "../core/core.ts";
import { type Scope, spentInLastDay } from "./last-day.ts";

export interface Spender {
  owner_id: string;
  task_id: string | null;
  /** The task's own. */
  daily_cost_limit_usd: number | null;
}

export function limitsOf({ tasks }: Config, spender: Spender): [usd: number | null, Scope, who: string, key: string][] {
  const { owner_id, task_id, daily_cost_limit_usd } = spender;
  return [
    [tasks.instance_daily_cost_limit_usd, {}, "This server", "tasks.instance_daily_cost_limit_usd"],
    [tasks.daily_cost_limit_usd, { owner_id }, "Your account", "tasks.daily_cost_limit_usd"],
    [daily_cost_limit_usd, { task_id: task_id ?? "" }, `The task ${task_id}`, "daily_cost_limit_usd"],
  ];
}

export function isLimited({ tasks }: Config, taskLimit: number | null): boolean {
  return (taskLimit ?? tasks.daily_cost_limit_usd ?? tasks.instance_daily_cost_limit_usd) !== null;
}

export function isReached(limitUsd: number, spentNanos: number): boolean {
  return spentNanos / 1e9 >= limitUsd;
}

/** Names the widest limit that is reached. The words depend on that limit alone, which is what `isNews` goes by. */
export async function reachedCostLimit(core: Core, db: Db, spender: Spender): Promise<string | undefined> {
  for (const [usd, scope, who, key] of limitsOf(core.config, spender)) {
    if (usd === null || !isReached(usd, await spentInLastDay(core, db, scope))) continue;
    const until = "No model is called until the cost of the last 24 hours is below it again.";
    return `${who} has reached its daily cost limit of $${usd} (${key}). ${until}`;
  }
  return undefined;
}

/** Why this model may not be called now. A task can be older than a limit, so the price is looked at again here. */
export async function costRefusal(core: Core, db: Db, spender: Spender, model: string): Promise<string | undefined> {
  if (!isLimited(core.config, spender.daily_cost_limit_usd)) return undefined;
  return (await priceFault(core, model)) ?? reachedCostLimit(core, db, spender);
}

/** True once in 24 hours for each owner and message, however many runs and machines meet the limit. */
export async function isNews({ db, now }: Tx, owner_id: string, message: string): Promise<boolean> {
  const told = await db
    .insertInto("cost_notices")
    .values({ owner_id, message, told_at: now })
    .onConflict((conflict) =>
      conflict
        .columns(["owner_id", "message"])
        .doUpdateSet({ told_at: now })
        .where("cost_notices.told_at", "<=", now - DAY),
    )
    .returning("told_at")
    .executeTakeFirst();
  return told !== undefined;
}

export async function priceFault({ config, clock }: Rules, model: string): Promise<string | undefined> {
  if (await hasPrice(config, model, clock)) return undefined;
  const entry = `prices: {${JSON.stringify(model)}: {input: 1, output: 2}}`;
  return `A daily cost limit cannot bind ${model}, which has no price. Set one in rouse.yaml, in US dollars per million tokens (0 is free): ${entry}`;
}

/** Refuses a task that a limit could not bind. */
export async function assertTaskPriced(
  rules: Rules,
  task: ModelChoice & { daily_cost_limit_usd: number | null },
): Promise<void> {
  const { config } = rules;
  if (!isLimited(config, task.daily_cost_limit_usd)) return;
  for (const model of [task.model ?? config.model, ...fallbacksOf(config, task), config.agent.auxiliary_model]) {
    const fault = model && (await priceFault(rules, model));
    if (fault) throw invalid(task.daily_cost_limit_usd === null ? "model" : "daily_cost_limit_usd", fault);
  }
}

/** The same for the config's own limits and models. */
export async function assertConfigPriced(rules: Rules): Promise<void> {
  const { tasks, model, fallback_models, agent, report } = rules.config;
  const limit = (["daily_cost_limit_usd", "instance_daily_cost_limit_usd"] as const).find((key) => tasks[key] !== null);
  if (!limit) return;
  const path = ["tasks", limit];
  for (const id of [model, ...fallback_models, agent.auxiliary_model]) {
    const fault = id && (await priceFault(rules, id));
    if (fault) throw new RouseError("invalid", report([{ path, message: `${nameOf(path)}: ${fault}` }]));
  }
}
