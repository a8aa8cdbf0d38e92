/** What every list of runs can be narrowed by. */
import { type SelectQueryBuilder, sql } from "kysely";
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { parsePast } from "../../schedule/past.ts";
import { idPrefix, idStartsWith } from "../../store/id-prefix.ts";
import type { Tables } from "../../store/tables.ts";
import { ERROR_KINDS, RUN_STATUSES } from "../../vocabulary.ts";
import type { Context } from "../core/operation.ts";
import { zoneOf } from "../users/zone.ts";
import type { Run } from "./runs.ts";

export const runFilters = z.object({
  status: z.enum(RUN_STATUSES).optional(),
  error_kind: z.enum(ERROR_KINDS).optional(),
  since: z.string().max(200).optional().describe('A day, a time or "2h ago"'),
  until: z.string().max(200).optional(),
  id_prefix: idPrefix,
});
type Filters = z.infer<typeof runFilters>;

export async function filteredRuns(
  context: Context,
  filters: Filters,
): Promise<SelectQueryBuilder<Tables, "runs", Run>> {
  const { status, error_kind, since, until, id_prefix } = filters;
  const { db } = context.store;
  let query = db.selectFrom("runs").selectAll();
  if (status) query = query.where("status", "=", status);
  if (error_kind) query = query.where("error_kind", "=", error_kind);
  if (id_prefix) query = query.where(idStartsWith("runs", id_prefix));
  if (since === undefined && until === undefined) return query;

  // Pages go by position, so the index by time first says between which positions the period lies.
  // Adding 0 keeps each query from the index that is meant for the other.
  const { from, to } = await readPeriod(context, filters);
  const { first, last } = await db
    .selectFrom("runs")
    .select([sql<number | null>`min(seq + 0)`.as("first"), sql<number | null>`max(seq + 0)`.as("last")])
    .where("scheduled_for", ">=", from)
    .where("scheduled_for", "<=", to)
    .executeTakeFirstOrThrow();
  return query.where(
    sql<boolean>`seq between ${first ?? 0} and ${last ?? 0} and scheduled_for + 0 between ${from} and ${to}`,
  );
}

async function readPeriod(context: Context, { since, until }: Filters): Promise<{ from: number; to: number }> {
  const zone = await zoneOf(context, context.store.db, context.caller);
  const now = context.clock.now();
  const from = since === undefined ? 0 : await parsePast("since", since, zone, now);
  const to = until === undefined ? Number.MAX_SAFE_INTEGER : await parsePast("until", until, zone, now);
  if (from > to) throw invalid("since", `since (${iso(from)}) must not be after until (${iso(to)}).`);
  return { from, to };
}
