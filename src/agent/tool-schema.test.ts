import { expect, test } from "vitest";
import { z } from "zod";
import { toolSchema } from "./tool-schema.ts";

test("a tool's schema is flat and typed, with nothing that a provider may reject", () => {
  const tool = z.strictObject({
    prompt: z
      .string()
      .max(10)
      .describe("What to do.")
      .meta({ examples: ["x"] }),
    limit: z.int().min(1).max(200).default(20),
    budget: z.int().describe("Tokens.").nullable().optional(),
    note: z.string().nullable().default(null),
    mode: z.enum(["a", "b"]).nullable().optional().describe("How."),
    kind: z.literal("one").optional(),
    when: z.array(z.string()).optional(),
    payload: z.record(z.string(), z.unknown()).optional(),
  });
  expect(toolSchema(tool)).toStrictEqual({
    type: "object",
    properties: {
      prompt: { type: "string", description: "What to do." },
      limit: { type: "integer", default: 20 },
      budget: { type: "integer", description: "Tokens." },
      note: { type: "string" },
      mode: { type: "string", description: "How.", enum: ["a", "b"] },
      kind: { type: "string", enum: ["one"] },
      when: { type: "array", items: { type: "string" } },
      payload: { type: "object" },
    },
    required: ["prompt"],
  });
  expect(toolSchema(z.object({ n: z.int().min(2).max(5) })).properties.n).toMatchObject({ minimum: 2, maximum: 5 });
  expect(toolSchema(z.strictObject({}))).toStrictEqual({ type: "object", properties: {} });
});

test.each([z.unknown(), z.union([z.string(), z.number()])])("a field with no single type is refused", (field) => {
  expect(() => toolSchema(z.strictObject({ field }))).toThrow("one plain type for field");
});
