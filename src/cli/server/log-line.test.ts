import { expect, test } from "vitest";
import { readableLogLine } from "./log-line.ts";

const time = new Date(2027, 0, 1, 9, 30).toISOString();

test("an error's stack and any other further lines are indented", () => {
  const entry = { time, level: "error", msg: "it failed", task: "a\n┌ b", ids: [1], err: { stack: "Error: no\nat x" } };
  expect(readableLogLine(JSON.stringify(entry))).toBe(
    "09:30:00 error: it failed (task: a\n  ┌ b, ids: [1])\n  Error: no\n  at x",
  );
});

test("a line that masking has spoilt is shown as it is", () => {
  expect(readableLogLine('{"chat":[redacted]}\n')).toBe('{"chat":[redacted]}');
});
