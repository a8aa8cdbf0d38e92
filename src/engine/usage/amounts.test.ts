import { expect, test } from "vitest";
import { readAmount } from "./amounts.ts";

test.each([
  [
    "tokens",
    { "50k": 50_000, " 1.1K ": 1100, "10m": 1e7, "1.125m": 1_125_000, "50,000 tokens": 50_000, "５０ｋ": 50_000 },
  ],
  ["seconds", { "10m": 600, "2H": 7200, "1h 30m": 5400, "1.5 days": 129_600, "90": 90, "0s": 0 }],
  ["dollars", { $5: 5, "$ 0.25": 0.25, "$.5": 0.5, "$1,500": 1500, "5 USD": 5, $2k: 2000 }],
])("%s are read as people type them", (unit, cases) => {
  for (const [text, amount] of Object.entries(cases)) expect(readAmount(unit, text), text).toBe(amount);
});

test.each([
  ["tokens", ["default", "", "k", "2h", "$5", "1,5k", "50.000", "-5k"]],
  ["seconds", ["50k", "$5", "10ms", "1mo", "1,5h", "-2h"]],
  ["dollars", ["10m", "2h", "€5", "$1,50", "1,500", "$", "-$5"]],
])("other text is not taken for %s", (unit, texts) => {
  expect(texts.map((text) => readAmount(unit, text))).toEqual(texts);
});
