/** Puts a value's schema into words. */
import { type JsonSchema, plain } from "../src/base/input/json-schema.ts";
import { code, codes } from "./markdown.ts";

export interface Property {
  name: string;
  schema: JsonSchema;
  required: boolean;
}

export function propertiesOf({ properties = {}, required = [] }: JsonSchema): Property[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema: schema as JsonSchema,
    required: required.includes(name),
  }));
}

export function count(number: number): string {
  return number.toLocaleString("en-US");
}

export function typeOf(schema: JsonSchema): string {
  const choices = schema.anyOf ?? (Array.isArray(schema.type) ? schema.type.map((type) => ({ type })) : undefined);
  if (choices) return choices.map(typeOf).join(", or ");
  if (schema.enum) return codes(schema.enum);
  if (schema.const !== undefined) return code(schema.const);
  switch (schema.type) {
    case "integer":
      return `whole number${rangeOf(plain(schema))}`;
    case "number":
      return `number${rangeOf(schema)}`;
    case "boolean":
      return "`true`, `false`";
    case "null":
      return "`null`";
    case "string":
      if (schema.format === "uri") return "address";
      return schema.maxLength ? `text, up to ${count(schema.maxLength)} characters` : "text";
    case "array":
      return listOf(schema);
    case "object":
      return schema.properties ? `object with ${codes(Object.keys(schema.properties))}` : "names and values";
    default:
      return "any";
  }
}

function rangeOf({ minimum, maximum, exclusiveMinimum }: JsonSchema): string {
  const most = maximum === undefined ? "" : `, up to ${count(maximum)}`;
  if (typeof exclusiveMinimum === "number") return ` above ${count(exclusiveMinimum)}${most}`;
  if (minimum === undefined) return most;
  return maximum === undefined ? `, ${count(minimum)} or more` : `, ${count(minimum)} to ${count(maximum)}`;
}

function listOf({ items, maxItems }: JsonSchema): string {
  const item = (items ?? {}) as JsonSchema;
  const list = maxItems ? `list of up to ${count(maxItems)}` : "list";
  if (item.enum) return `${list} of ${codes(item.enum)}`;
  return item.properties ? `${list}, each with ${codes(Object.keys(item.properties))}` : list;
}

/** Nothing if the schema has no default. */
export function defaultOf({ default: value }: JsonSchema): string | undefined {
  if (value === undefined) return undefined;
  return code(typeof value === "string" && value !== "" ? value : JSON.stringify(value));
}

/** Where a schema cannot know the default, its description ends with "Default: ..." or "Required." */
export function splitDefault(description: string): { meaning: string; byDefault?: string } {
  const found = / ?(?:Default: (.+?)|(Required))\.?$/.exec(description);
  if (!found) return { meaning: description };
  return { meaning: description.slice(0, found.index), byDefault: found[1] ?? "required" };
}
