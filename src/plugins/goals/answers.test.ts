import { expect, test } from "vitest";
import { readPlan, readVerdict } from "./answers.ts";

test.each([
  ["Plan:\r\n\r\n1. one\r\n2) two\r\n\r\nGood luck.", ["one", "two"]],
  ["```\n  * one\n    - a part\n\n    more\n  • [ ] two\n```", ["one\n- a part\nmore", "two"]],
  ["- one\nA remark.\n  that goes on\n---\n**Note**", ["one"]],
  ["Nothing is left.", []],
])("the plan %j is %j", (answer, items) => {
  expect(readPlan(answer)).toEqual(items);
});

test.each([
  ["ACHIEVED", "achieved"],
  ["## **Achieved**\r\nIt is 42.", "achieved"],
  ["Verdict: progress - one is left", "progress"],
  ["Not achieved.", "stuck"],
  ["Achieved only in part", "stuck"],
  ["Achieved? No.", "stuck"],
  ["A worker wrote:\nACHIEVED", "stuck"],
])("the verdict %j is %s", (answer, word) => {
  expect(readVerdict(answer).word).toBe(word);
});
