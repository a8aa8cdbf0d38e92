/** Lists come newest first, a page at a time. A cursor names a position, so new rows never shift a page. */
import { type SelectQueryBuilder, sql } from "kysely";
import { z } from "zod";
import { invalid } from "../base/errors.ts";

export const pageFields = {
  limit: z.int().min(1).max(200).default(20),
  cursor: z.string().optional(),
};

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next_cursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable() });
}

export async function readPage<Tables, From extends keyof Tables, Row extends { seq: number }, Item>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { limit, cursor }: { limit: number; cursor?: string | undefined },
  view: (rows: Row[]) => Item[] | Promise<Item[]>,
): Promise<Page<Item>> {
  const rest = cursor === undefined ? query : query.where(sql<boolean>`seq < ${positionOf(cursor)}`);
  const rows: Row[] = await rest
    .orderBy(sql`seq`, "desc")
    .limit(limit + 1)
    .execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: await view(rows.slice(0, limit)), next_cursor: last ? `c${last.seq.toString(36)}` : null };
}

function positionOf(cursor: string): number {
  if (/^c[0-9a-z]{1,10}$/.test(cursor)) return Number.parseInt(cursor.slice(1), 36);
  throw invalid("cursor", "cursor must be the next_cursor of an earlier page. Leave it out for the first page.");
}
