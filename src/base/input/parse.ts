/** Reads the input of an operation, from any surface, forgiving the slips that have only one meaning. */

import type { z } from "zod";
import { invalid, RouseError } from "../errors.ts";
import { checkCount, checkDepth, parseJson } from "./json.ts";
import { isBlank, isMapping } from "./schema.ts";
import { shown, validate } from "./validate.ts";

export { parseJson };

const MOST_REPORTED = 5;
/**
 * Checking a value takes far longer than parsing it, most of all where it is wrong.
 * @limit Sign-in and the API: The values in the input of an operation or a tool; an ingest may have five times as many (count)
 */
const MOST_VALUES = 20_000;
const VALUES_PER_MEGABYTE = 4000;

/** `megabytes` is the largest request that the operation takes. */
export function parseInput<S extends z.ZodObject>(schema: S, raw: unknown, megabytes = 1): z.output<S> {
  // Some callers encode their arguments twice.
  const input = typeof raw === "string" ? parseJson(raw) : raw;
  checkDepth(input);
  checkCount(input, Math.max(MOST_VALUES, megabytes * VALUES_PER_MEGABYTE));
  const given = Object.entries(fieldsOf(input)).filter(
    ([name, value]) => Object.hasOwn(schema.shape, name) || !isBlank(value),
  );
  const { value, problems } = validate(schema, withTaskId(schema, Object.fromEntries(given)));
  if (value !== undefined) return value;
  // A misspelt name comes first, since it explains why a required field is missing.
  const unknown = problems.filter(({ path: [name] }) => name !== undefined && !Object.hasOwn(schema.shape, name));
  const ordered = [...new Set([...unknown, ...problems])].slice(0, MOST_REPORTED);
  const message = ordered.map((problem) => problem.message).join("\n");
  const field = ordered[0]?.path[0]?.toString().slice(0, 100);
  throw new RouseError(ordered[0]?.tooLarge ? "too_large" : "invalid", message, { field });
}

function fieldsOf(input: unknown): Record<string, unknown> {
  if (isMapping(input)) return input;
  if (isBlank(input)) return {};
  throw new RouseError("invalid", `The input must be a JSON object; got ${shown(input)}. Example: {"name": "value"}`);
}

function withTaskId(schema: z.ZodObject, fields: Record<string, unknown>): Record<string, unknown> {
  const { schedule_id: alias, ...rest } = fields;
  if (alias === undefined || !("task_id" in schema.shape) || "schedule_id" in schema.shape) return fields;
  if (!isBlank(rest.task_id) && rest.task_id !== alias) {
    const got = `${shown(alias)} and ${shown(rest.task_id)}`;
    throw invalid("schedule_id", `schedule_id is another name for task_id, but got ${got}. Give only task_id.`);
  }
  return { ...rest, task_id: alias };
}
