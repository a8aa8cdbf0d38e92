/** `rouse schema`: the config's JSON Schema, loosened to what a file may hold before it is read. */
import { z } from "zod";
import type { JsonSchema } from "../../base/input/json-schema.ts";
import { schemaOf } from "../../config/check.ts";
import { entrySchema } from "../../engine/scheduler/declared.ts";
import { builtInPlugins } from "../../plugins/built-in.ts";
import { PASTED_KEYS } from "../../plugins/mcp-servers/config/pasted/servers.ts";
import { sectionsWith } from "../../sections.ts";

const REFERENCE: JsonSchema = { type: "string", pattern: "\\$\\{" };

export function configSchema(): JsonSchema {
  const whole = jsonOf(schemaOf(sectionsWith(builtInPlugins)));
  const keysOf = (node: unknown): Record<string, JsonSchema> =>
    (node as { properties: Record<string, JsonSchema> }).properties;
  keysOf(keysOf(whole).tasks).declared = { type: "array", items: jsonOf(entrySchema) };
  // A vendor's block of MCP servers stands as it was published.
  for (const key of PASTED_KEYS) keysOf(whole)[key] ??= {};
  return { $schema: "http://json-schema.org/draft-07/schema#", title: "rouse.yaml", ...loosened(whole) };
}

function jsonOf(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      // Text with a list of values is a kind, and plugins add more.
      if (zodSchema._zod.def.type === "string" && jsonSchema.enum)
        Object.assign(jsonSchema, { examples: jsonSchema.enum, enum: undefined });
      // Some editors cannot compile a pattern with `\p`.
      if (jsonSchema.pattern?.includes("\\p{")) jsonSchema.pattern = undefined;
    },
  });
  return json;
}

/** Any value may be a variable, one item may stand for a list, and a number may stand for text. */
function loosened(node: JsonSchema): JsonSchema {
  const { properties, additionalProperties, items, anyOf, description, default: usual, ...rest } = node;
  const inner = (part: unknown): JsonSchema =>
    typeof part === "object" ? loosened(part as JsonSchema) : (part as never);
  const item = items && inner(items);
  const own: JsonSchema = {
    ...rest,
    ...(node.type === "string" && !node.enum && { type: ["string", "number"] as never }),
    properties: properties && Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, inner(part)])),
    additionalProperties: inner(additionalProperties),
    items: item,
    anyOf: anyOf?.map(loosened),
  };
  const notes = { description, default: usual };
  if (node.type === "object") return { ...notes, ...own, type: ["object", "null"] as never };
  if (!node.type) return { ...notes, ...own };
  return { ...notes, anyOf: [own, item || REFERENCE] };
}
