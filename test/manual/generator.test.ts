import { expect, test } from "vitest";
import { UNITS } from "../../manual/amounts.ts";
import { argumentBlocks } from "../../manual/arguments.ts";
import { constantOf } from "../../manual/constants.ts";
import { grouped } from "../../manual/markdown.ts";
import { keyTable } from "../../manual/pages/configuration.ts";
import { limitsIn } from "../../manual/pages/limits.ts";
import { DAY } from "../../src/base/clock.ts";

test("a config key or an argument with no meaning, or a name with no heading, is refused", () => {
  expect(() => keyTable([{ name: "jobs.new", schema: { type: "string" } }])).toThrow("jobs.new needs a .describe()");
  expect(() => argumentBlocks("get_task", { properties: { colour: {} } })).toThrow("get_task.colour needs");
  expect(() => grouped(["new"], String, { Tasks: /task/ })).toThrow("new fits under no heading");
});

test.each([
  [600_000, "ms", "10 min"],
  [90_000, "ms", "90 s"],
  [250, "ms", "250 ms"],
  [3600, "s", "1 hour"],
  [30, "days", "30 days"],
  [25_000_000, "bytes", "25 MB"],
  [3_750_000, "bytes", "3.75 MB"],
  [65_536, "bytes", "64 KiB"],
  [1500, "bytes", "1,500 bytes"],
  [100_000, "characters", "100,000 characters"],
])("%d %s is said as %s", (value, unit, said) => {
  expect(UNITS[unit](value)).toBe(said);
});

test("a limit has the value of its constant, through arithmetic and imports", () => {
  const source = "/**\n * Why.\n * @limit Runs: A whole day (ms)\n */\nexport const DAY = 24 * HOUR;";
  expect(limitsIn("base/clock.ts", source)).toEqual([{ area: "Runs", phrase: "A whole day", amount: "1 day" }]);
  expect(constantOf("engine/calendars/config.ts", "DAY")).toBe(DAY);
  expect(() => constantOf("base/log.ts", "LOG_LEVELS")).toThrow("not a number or arithmetic");
});

test.each([
  ["/** @limit Weeks: A day (ms) */\nconst DAY = 1;", "must name an area"],
  ["/** @limit Runs: A day (years) */\nconst DAY = 1;", "ends with a unit"],
  ["/** Why. @limit Runs: A day (ms) */\nconst DAY = 1;", "a line of its own"],
  ["/** @limit Runs: A day (ms) */\nfunction day() {}", "top-level constant"],
])("the tag in %j is refused", (source, fault) => {
  expect(() => limitsIn("base/clock.ts", source)).toThrow(fault);
});
