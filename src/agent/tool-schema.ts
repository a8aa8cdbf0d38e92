/** JSON Schema for a tool, cut down to the part that every provider accepts. */

import type { z } from "zod";
import { type JsonSchema, jsonSchemaOf, plain } from "../base/input/json-schema.ts";

const converted = new WeakMap<z.ZodObject, { [key: string]: unknown }>();

/** Every request pays for a bound, and a model hardly ever crosses a larger one, or a minimum of 0 or 1. */
const TELLING_MAXIMUM = 100;

const hidden = new WeakSet<object>();

/** Marks a field of a tool's input as one that only people can use. */
export function notForModels<Field extends z.ZodType>(field: Field): Field {
  hidden.add(field);
  return field;
}

/** Some tools are defined anew for each turn, so the result is kept, and shared: do not change it. */
export function toolSchema(schema: z.ZodObject): { [key: string]: unknown } {
  const json = converted.get(schema) ?? cutDown(withoutHidden(schema), "the input");
  converted.set(schema, json);
  return json;
}

function withoutHidden(schema: z.ZodObject): JsonSchema {
  const json = jsonSchemaOf(schema);
  for (const [key, field] of Object.entries(schema.shape ?? {})) if (hidden.has(field)) delete json.properties?.[key];
  return json;
}

/** What is left out here is still enforced when the call arrives, with an error that the model can act on. */
function cutDown(original: JsonSchema, name: string): { [key: string]: unknown } {
  const node = plain(original);
  if (node.type === undefined) throw new Error(`A tool needs one plain type for ${name}.`);
  const properties = Object.entries(node.properties ?? {}).map(([key, item]) => [
    key,
    cutDown(item as JsonSchema, key),
  ]);
  const kept = {
    type: node.type,
    description: node.description,
    enum: node.const === undefined ? node.enum : [node.const],
    minimum: node.minimum === 0 || node.minimum === 1 ? undefined : node.minimum,
    maximum: (node.maximum ?? 0) <= TELLING_MAXIMUM ? node.maximum : undefined,
    default: node.default ?? undefined,
    items: node.items && cutDown(node.items as JsonSchema, `the items of ${name}`),
    properties: node.properties && Object.fromEntries(properties),
    required: node.required?.length ? node.required : undefined,
  };
  return Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined));
}
