/** A run pays for a tool's result again with each later request, so its lists say only enough to choose a row by. */
import { isMapping } from "../base/input/schema.ts";
import { headline } from "../base/text.ts";
import type { ShortRows } from "../engine/core/operation.ts";

/** @limit Tools: A text in one row of a list that an agent gets (characters) */
const LONGEST_TEXT = 300;

export function shorten({ fields, more, unless }: ShortRows, input: unknown, page: unknown): unknown {
  if (!isMapping(page) || !Array.isArray(page.items) || page.items.length === 0) return page;
  if (unless && isMapping(input) && input[unless]) return page;
  return { ...page, items: page.items.map((row) => pick(row, fields)), note: `Rows are short. For more, use ${more}.` };
}

function pick(row: Record<string, unknown>, paths: readonly string[]): Record<string, unknown> {
  const short: Record<string, unknown> = {};
  for (const path of paths) {
    const [name = "", inner] = path.split(".");
    const value = row[name];
    if (value === null || value === undefined) continue;
    if (inner && isMapping(value)) short[name] = Object.assign(short[name] ?? {}, pick(value, [inner]));
    else short[name] = typeof value === "string" && value.length > LONGEST_TEXT ? headline(value, LONGEST_TEXT) : value;
  }
  return short;
}
