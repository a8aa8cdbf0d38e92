/** One row for each model call. Every token count and cost that Rouse shows or enforces is a sum of these. */
import { type RawBuilder, sql } from "kysely";
import { z } from "zod";
import type { Usage } from "../../agent/model.ts";
import { newOrderedId } from "../../base/ids.ts";
import { type ById, inserter, prepared } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { noteActivity } from "./activity.ts";

export type Payer = Pick<RowOf<"usage">, "owner_id" | "task_id" | "run_id" | "turn_id" | "purpose">;

const insertUsage = inserter("usage");

export async function recordUsage(tx: Tx, payer: Payer, usage: Usage, messageId?: string): Promise<void> {
  await insertUsage(tx.db, {
    id: newOrderedId("use"),
    created_at: tx.now,
    ...payer,
    in_reply: payer.turn_id !== null && payer.task_id !== null && payer.run_id === null ? 1 : 0,
    message_id: messageId,
    model: usage.model,
    input: usage.input,
    cached: usage.cached,
    cache_write: usage.cacheWrite,
    output: usage.output,
    cost_nanos: usage.costNanos,
    estimated: usage.estimated ? 1 : 0,
  });
  const kind = payer.purpose !== "agent" ? "auxiliary" : payer.run_id === null ? "chats" : "runs";
  noteActivity(tx, { type: "model_call", kind, usage });
}

export const tokensView = z
  .object({
    input: z.int().describe("Every token sent, cached ones included"),
    cached: z.int(),
    cache_write: z.int(),
    output: z.int(),
    total: z.int(),
    cost_usd: z.number().nullable().describe("Null if any call had no price"),
    estimated: z.boolean(),
  })
  .meta({ id: "Tokens" });
export type Tokens = z.infer<typeof tokensView>;

export const NO_TOKENS: Tokens = {
  input: 0,
  cached: 0,
  cache_write: 0,
  output: 0,
  total: 0,
  cost_usd: 0,
  estimated: false,
};

export function sumOf(expression: string): RawBuilder<number> {
  return sql<number>`cast(coalesce(sum(${sql.raw(expression)}), 0) as bigint)`;
}

/** The columns of a grouped query that `tokensOf` reads. */
export const SUMS = [
  sumOf("input").as("input"),
  sumOf("cached").as("cached"),
  sumOf("cache_write").as("cache_write"),
  sumOf("output").as("output"),
  sumOf("cost_nanos").as("cost_nanos"),
  sumOf("estimated").as("estimated_calls"),
  sql<number>`count(*) - count(cost_nanos)`.as("unpriced_calls"),
] as const;

export type Sums = Record<
  "input" | "cached" | "cache_write" | "output" | "cost_nanos" | "estimated_calls" | "unpriced_calls",
  number
>;

export function tokensOf({ input, cached, cache_write, output, ...sums }: Sums): Tokens {
  const cost_usd = sums.unpriced_calls > 0 ? null : sums.cost_nanos / 1e9;
  return { input, cached, cache_write, output, total: input + output, cost_usd, estimated: sums.estimated_calls > 0 };
}

/** Each run's account. A run that has made no call is left out. */
export async function tokensOfRuns(db: Db, runIds: string[]): Promise<Map<string | null, Tokens>> {
  if (runIds.length === 0) return new Map();
  const rows = await db
    .selectFrom("usage")
    .select(["run_id", ...SUMS])
    .where("run_id", "in", runIds)
    .where("purpose", "=", "agent")
    .groupBy("run_id")
    .execute();
  return new Map(rows.map((row) => [row.run_id, tokensOf(row)]));
}

/** The accounts of all of each task's runs together, purged ones included. */
export async function tokensOfTasks(db: Db, taskIds: readonly string[]): Promise<Map<string | null, Tokens>> {
  if (taskIds.length === 0) return new Map();
  const rows = await db
    .selectFrom("usage")
    .select(["task_id", ...SUMS])
    .where("task_id", "in", taskIds)
    .where("in_reply", "=", 0)
    .where("purpose", "=", "agent")
    .groupBy("task_id")
    .execute();
  return new Map(rows.map((row) => [row.task_id, tokensOf(row)]));
}

/** What every call for each task cost, Rouse's and plugins' own included. Null if any had no price. */
export async function costOfTasks(db: Db, taskIds: readonly string[]): Promise<Map<string | null, number | null>> {
  if (taskIds.length === 0) return new Map();
  const calls = db.selectFrom("usage").where("task_id", "in", taskIds).where("in_reply", "=", 0);
  const rows = await calls
    .select(["task_id", ...SUMS])
    .groupBy("task_id")
    .execute();
  return new Map(rows.map((row) => [row.task_id, tokensOf(row).cost_usd]));
}

export async function spentByTask(db: Db, taskId: string): Promise<number> {
  return (await tokensOfTasks(db, [taskId])).get(taskId)?.total ?? 0;
}

/** By message id, what each reply in a conversation cost. */
export async function tokensOfReplies(db: Db, conversationId: string): Promise<Map<string | null, Tokens>> {
  const turns = db.selectFrom("messages").select("turn_id").where("conversation_id", "=", conversationId);
  const rows = await db
    .selectFrom("usage")
    .select(["message_id", ...SUMS])
    .where("turn_id", "in", turns)
    .groupBy("message_id")
    .execute();
  return new Map(rows.map((row) => [row.message_id, tokensOf(row)]));
}

const sumOfRun = prepared((db, { id }: ById) =>
  db
    .selectFrom("usage")
    .select(sumOf("input + output").as("total"))
    .where("run_id", "=", id)
    .where("purpose", "=", "agent"),
);

export async function spentByRun(db: Db, id: string): Promise<number> {
  return (await sumOfRun(db, { id }))[0]?.total ?? 0;
}
