import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { RouseError } from "../errors.ts";
import { parseInput, parseJson } from "./parse.ts";

const schema = z.strictObject({
  task_id: z.string().optional(),
  title: z.string().max(200).optional(),
  cron: z
    .string()
    .optional()
    .meta({ examples: ["0 9 * * *"] }),
  when: z.array(z.string().max(1000)).max(20).optional(),
  bind: z.record(z.string(), z.string()).optional(),
  payload: z.record(z.string(), z.unknown()).optional(),
  mode: z.enum(["skip", "queue"]).optional(),
  always: z.boolean().optional(),
  cost: z.number().optional(),
  timeout_seconds: z
    .int()
    .min(1)
    .max(21_600)
    .nullable()
    .optional()
    .meta({ examples: [600] }),
  token_budget: z.int().min(1000, { error: "must be at least 1,000; leave it out for the default" }).optional(),
});

function refusal(raw, against = schema) {
  try {
    parseInput(against, raw);
  } catch (error) {
    return error.toJSON();
  }
  throw new Error("The input was accepted.");
}

describe("parseInput", () => {
  test.each([
    [undefined, {}],
    [null, {}],
    ["", {}],
    ['{"title": "twice encoded"}', { title: "twice encoded" }],
    [{ cron: "0 9 * * *", run_at: "", on: null, when: [], title: " ", mode: null, scope: {} }, { cron: "0 9 * * *" }],
    [
      { timeout_seconds: " 600 ", title: "123", cost: "0.5" },
      { timeout_seconds: 600, title: "123", cost: 0.5 },
    ],
    [
      { title: 123, token_budget: "100,000" },
      { title: "123", token_budget: 100_000 },
    ],
    [{ title: "  kept as it is\n" }, { title: "  kept as it is\n" }],
    [{ timeout_seconds: null }, { timeout_seconds: null }],
    [
      { timeout_seconds: "null", title: "null", when: "null" },
      { timeout_seconds: null, title: "null" },
    ],
    [{ timeout_seconds: "" }, {}],
    [{ when: '["a == 1", "b exists"]' }, { when: ["a == 1", "b exists"] }],
    [{ when: "a in 1,2" }, { when: ["a in 1,2"] }],
    [{ when: "[]" }, {}],
    [{ when: ["", null] }, {}],
    [{ bind: '{"pr": "number"}' }, { bind: { pr: "number" } }],
    [{ payload: { a: null, b: "", c: "1", d: [] } }, { payload: { a: null, b: "", c: "1", d: [] } }],
    [
      { mode: " Queue ", always: "False" },
      { mode: "queue", always: false },
    ],
    [{ always: "true" }, { always: true }],
    [{ schedule_id: "t1", task_id: "" }, { task_id: "t1" }],
    [{ schedule_id: "t1", task_id: "t1" }, { task_id: "t1" }],
  ])("reads %j", (raw, expected) => {
    expect(parseInput(schema, raw)).toStrictEqual(expected);
  });

  test("fills in a default for a blank", () => {
    expect(parseInput(z.strictObject({ limit: z.int().default(20) }), { limit: "" })).toEqual({ limit: 20 });
  });

  test.each([
    [
      { timeout_seconds: "soon" },
      "timeout_seconds",
      'timeout_seconds must be a whole number from 1 to 21,600, or be left out; got "soon". Example: 600',
    ],
    [{ token_budget: 0 }, "token_budget", "token_budget: must be at least 1,000; leave it out for the default. Got 0."],
    [{ timeout_seconds: "0x10" }, "timeout_seconds", 'got "0x10"'],
    [{ timeout_seconds: "1.000" }, "timeout_seconds", 'got "1.000"'],
    [{ cost: "1,500" }, "cost", 'got "1,500"'],
    [{ cron: ["a"] }, "cron", 'got ["a"]. Example: "0 9 * * *"'],
    [{ mode: "queued" }, "mode", 'one of skip, queue, or be left out; got "queued". Did you mean queue?'],
    [{ when: '["a", "b' }, "when", "when must be a list of at most 20 items"],
    [{ when: ["a", { path: "b" }] }, "when", "when[1] must be text"],
    [{ timeout: 5 }, "timeout", "Unknown name timeout. Did you mean timeout_seconds?"],
    [{ colour: false }, "colour", "Valid names: task_id, title, cron"],
    [{ constructor: 1 }, "constructor", "Unknown name constructor"],
    [{ schedule_id: "t1", task_id: "t2" }, "schedule_id", "Give only task_id"],
    [[1], undefined, "must be a JSON object; got [1]"],
  ])("refuses %j", (raw, field, words) => {
    expect(refusal(raw)).toEqual({ code: "invalid", field, message: expect.stringContaining(words) });
  });

  test("names a misspelt field before the required one it was meant for", () => {
    const needsPrompt = z.strictObject({ prompt: z.string().meta({ examples: ["Say hello."] }) });
    expect(refusal({ promt: "x" }, needsPrompt)).toEqual({
      code: "invalid",
      field: "promt",
      message: 'Unknown name promt. Did you mean prompt?\nprompt is required, and must be text. Example: "Say hello."',
    });
    expect(refusal({ prompt: "x", schedule_id: "t1" }, needsPrompt).field).toBe("schedule_id");
  });

  test("refuses long text as too large, without repeating it", () => {
    const error = refusal({ title: "x".repeat(100_000) });
    expect(error).toMatchObject({ code: "too_large", field: "title" });
    expect(error.message).toMatch(/^title must be text of at most 200 characters.{0,90}\(100,000 characters\)\.$/);
  });

  test("either accepts any JSON, the same way twice, or refuses it in words", () => {
    const names = fc.oneof(fc.constantFrom(...Object.keys(schema.shape), "schedule_id", "__proto__"), fc.string());
    const accepts = (raw) => {
      let once: unknown;
      try {
        once = parseInput(schema, raw);
      } catch (error) {
        return error instanceof RouseError && !error.message.includes("no custom message");
      }
      expect(parseInput(schema, once)).toEqual(once);
      return true;
    };
    const input = fc.dictionary(names, fc.oneof(fc.jsonValue(), fc.json()), { maxKeys: 2 });
    fc.assert(fc.property(input, accepts), { seed: 1, numRuns: 500 });
  });
});

describe("parseJson", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

  test("reads empty text as nothing, and passes over a byte-order mark", () => {
    expect(parseJson(" \n")).toBeUndefined();
    expect(parseJson('\uFEFF{"a": 1}')).toEqual({ a: 1 });
  });

  test("refuses broken JSON without quoting it", () => {
    expect(() => parseJson('{"prompt": "cut')).toThrow(/broken or cut off/);
    expect(() => parseJson('{"key": hunter2}')).toThrow(/^(?!.*hunter2)Expected JSON/);
  });

  test("allows 64 levels and no more", () => {
    expect(JSON.stringify(parseJson(nested(64)))).toBe(nested(64));
    expect(() => parseJson(nested(65))).toThrow(/more than 64 levels/);
    expect(() => parseJson(nested(100_000))).toThrow(RouseError);
    expect(refusal({ payload: { a: JSON.parse(nested(100_000)) } }).message).toMatch(/more than 64 levels/);
  });
});
