/** JSON Schema for model tools, cut down to the part that every provider accepts. */

import { z } from "zod";
import type { Schema } from "./schema.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const converted = new WeakMap<z.ZodObject, { [key: string]: unknown }>();

/** Some tools are defined anew for each turn, so the result is kept, and shared: do not change it. */
export function toolSchema(schema: z.ZodObject): { [key: string]: unknown } {
  const json = converted.get(schema) ?? cutDown(jsonSchemaOf(schema), "the input");
  converted.set(schema, json);
  return json;
}

export function jsonSchemaOf(schema: Schema): JsonSchema {
  return plain(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
}

/** Shows a nullable value as its own type, and drops the bounds that every whole number has. */
function plain(node: JsonSchema): JsonSchema {
  const { anyOf, ...own } = node;
  const branches = anyOf?.filter((branch) => branch.type !== "null");
  const merged = branches?.length === 1 ? { ...branches[0], ...own } : own;
  const types = [merged.type].flat().filter((type) => type !== "null");
  return {
    ...merged,
    type: types.length === 1 ? types[0] : undefined,
    minimum: merged.minimum === Number.MIN_SAFE_INTEGER ? undefined : merged.minimum,
    maximum: merged.maximum === Number.MAX_SAFE_INTEGER ? undefined : merged.maximum,
  };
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
    minimum: node.minimum,
    maximum: node.maximum,
    default: node.default ?? undefined,
    items: node.items && cutDown(node.items as JsonSchema, `the items of ${name}`),
    properties: node.properties && Object.fromEntries(properties),
    required: node.required?.length ? node.required : undefined,
  };
  return Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined));
}
