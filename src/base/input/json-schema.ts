/** JSON Schema with one plain type for each value. */

import { z } from "zod";
import type { Schema } from "./schema.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function jsonSchemaOf(schema: Schema): JsonSchema {
  return plain(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
}

/** Shows a nullable value as its own type, and drops the bounds that every whole number has. */
export function plain(node: JsonSchema): JsonSchema {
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
