/** Checks a value against a schema, and words each fault: what was wanted, what came, an example. */

import { z } from "zod";
import { nearest } from "../nearest.ts";
import { coerce } from "./coerce.ts";
import { type JsonSchema, jsonSchemaOf } from "./json-schema.ts";
import { isMapping, nameOf, type Path, type Schema, schemaAt, unwrap, valueAt } from "./schema.ts";

export interface Problem {
  path: Path;
  /** Whole sentences that name the path. */
  message: string;
  tooLarge?: boolean;
  /** The message starts with its own file and line. */
  placed?: boolean;
}

interface Options {
  /** Where the value sits in a larger document. */
  at?: Path;
  /** Words for a value that came. */
  show?: (value: unknown, path: Path) => string;
}

const NO_CUSTOM_MESSAGE = "no custom message";
const LONGEST_SHOWN = 60;
/** Finding the nearest name for each of thousands would make a refusal slow. */
const MOST_PROBLEMS = 50;

export function validate<S extends z.ZodType>(
  schema: S,
  raw: unknown,
  { at = [], show = shown }: Options = {},
): { value?: z.output<S>; problems: Problem[] } {
  const input = coerce(schema, raw);
  const result = schema.safeParse(input, { error: () => NO_CUSTOM_MESSAGE });
  if (result.success) return { value: result.data, problems: [] };
  const problems = result.error.issues.slice(0, MOST_PROBLEMS).flatMap((issue): Problem[] => {
    const path = [...at, ...issue.path];
    const field = schemaAt(schema, issue.path) ?? z.unknown();
    if (issue.code === "unrecognized_keys") {
      return issue.keys.slice(0, MOST_PROBLEMS).map((key) => unknownName(field, path, key));
    }
    if (issue.code === "invalid_key") return [{ path, message: `${nameOf(path)}: ${issue.issues[0]?.message}` }];
    const value = valueAt(input, issue.path);
    const message = badValue(issue, field, nameOf(path), value === undefined ? undefined : show(value, path));
    return [{ path, message, tooLarge: issue.code === "too_big" && issue.origin === "string" }];
  });
  return { problems };
}

/** `fault` goes on from the path's name, as in "must be a number." */
export function problemAt(path: Path, fault: string): Problem {
  return { path, message: `${nameOf(path)} ${fault}` };
}

export function shown(value: unknown): string {
  const text = typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value);
  if (text.length <= LONGEST_SHOWN) return text;
  const start = `${[...text.slice(0, 2 * LONGEST_SHOWN)].slice(0, LONGEST_SHOWN).join("")}…`;
  if (Array.isArray(value)) return `${start} (${count(value.length)} items)`;
  return typeof value === "string" ? `${start} (${count(value.length)} characters)` : start;
}

/** "Did you mean ...?", or else the choices. */
export function suggestion(word: string, names: readonly string[]): string {
  const near = nearest(word, names);
  if (near !== undefined) return `Did you mean ${near}?`;
  return names.length > 0 ? `Valid names: ${names.join(", ")}.` : "No names are accepted here.";
}

function unknownName(parent: Schema, path: Path, key: string): Problem {
  const type = unwrap(parent);
  const names = type instanceof z.ZodObject ? Object.keys(type.shape) : [];
  // In `api_key:secret`, a missing space has made the value a part of the name.
  const [name = ""] = key.slice(0, LONGEST_SHOWN).split(/[:=\p{C}]/u);
  const label = nameOf([...path, name === key ? name : `${name}…`]);
  return { path: [...path, key], message: `Unknown name ${label}. ${suggestion(name, names)}` };
}

function badValue(issue: z.core.$ZodIssue, field: Schema, name: string, got: string | undefined): string {
  const json = jsonSchemaOf(field);
  const example = exampleOf(json);
  const hint = example === undefined ? "" : ` Example: ${JSON.stringify(example)}`;
  if (issue.message !== NO_CUSTOM_MESSAGE) {
    const named = issue.message.startsWith(name) ? issue.message : `${name}: ${issue.message}`;
    if (name === "" || issue.code === "custom") return named;
    return `${named}${/[.?]$/.test(named) ? "" : "."}${got === undefined ? "" : ` Got ${got}.`}${hint}`;
  }
  if (got === undefined) return `${name} is required, and must be ${wanted(json)}.${hint}`;
  const optional = name !== "" && z.safeParse(field, undefined).success ? ", or be left out" : "";
  const near = json.enum && nearest(got.replaceAll('"', ""), json.enum.map(String));
  const advice = near ? ` Did you mean ${near}?` : hint;
  return `${name || "The input"} must be ${wanted(json)}${optional}; got ${got}.${advice}`;
}

function wanted(json: JsonSchema): string {
  if (json.enum) return `one of ${json.enum.join(", ")}`;
  switch (json.type) {
    case "integer":
      return `a whole number${range(json)}`;
    case "number":
      return `a number${range(json)}`;
    case "boolean":
      return "true or false";
    case "array":
      return `a list${size(json.minItems, json.maxItems, "items")}`;
    case "object":
      return "an object of names and values";
    case "string":
      return `text${size(json.minLength, json.maxLength, "characters")}${form(json)}`;
    default:
      return "a valid value";
  }
}

function range({ minimum, maximum, exclusiveMinimum }: JsonSchema): string {
  if (typeof exclusiveMinimum !== "number") return bounds(minimum, maximum);
  return ` above ${count(exclusiveMinimum)}${maximum === undefined ? "" : ` and at most ${count(maximum)}`}`;
}

function size(least: number | undefined, most: number | undefined, unit: string): string {
  const words = bounds(least === 1 ? undefined : least, most);
  return words && `${words} ${unit}`;
}

function bounds(least: number | undefined, most: number | undefined): string {
  if (least === undefined) return most === undefined ? "" : ` of at most ${count(most)}`;
  return most === undefined ? ` of at least ${count(least)}` : ` from ${count(least)} to ${count(most)}`;
}

function form({ format, pattern }: JsonSchema): string {
  if (format) return ` in ${format} format`;
  return pattern ? ` that matches ${pattern}` : "";
}

function exampleOf(json: JsonSchema): unknown {
  const given = json.examples?.[0] ?? json.default ?? json.enum?.[0];
  if (given !== undefined && !isMapping(given)) return given;
  if (json.type === "integer" || json.type === "number") return json.minimum ?? json.maximum ?? 1;
  if (json.type === "array") return ["first", "second"];
  if (json.type === "boolean") return true;
  return json.examples?.[0];
}

function count(number: number): string {
  return number.toLocaleString("en-US");
}
