/** Narrows a list to the ids that start a certain way, which is how commands find a thing from a short id. */
import { type RawBuilder, sql } from "kysely";
import { z } from "zod";
import type { Tables } from "./tables.ts";

export const idPrefix = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z]+_[0-9a-f]{1,20}$/, { error: "must be the start of an id, such as task_3c0d or run_91" })
  .optional();

/** The subquery makes both databases start from the index of ids, and not walk the list in its order. */
export function idStartsWith(table: keyof Tables, prefix: string): RawBuilder<boolean> {
  // No digit of an id sorts as late as g.
  return sql`seq in (select seq from ${sql.table(table)} where id >= ${prefix} and id < ${`${prefix}g`})`;
}
