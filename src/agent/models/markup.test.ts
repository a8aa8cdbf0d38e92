import { expect, test } from "vitest";
import { isCallAsText, withoutThinking, withoutThinkingSoFar } from "./markup.ts";

test.each([
  ["<think>hm</think>Done.", "Done."],
  ["\n<THINK>\nhm `x\n</THINK>\n\nDone.", "Done."],
  ["<thinking>a</thinking>One.\n<think>b</think>Two.", "One.\nTwo."],
  ["[THINK]a[/THINK] <thought>b</thought>Done.", "Done."],
  ["The parser breaks on a stray </think> in the log.", undefined],
  ["Text between <think> and </think> is leaked.", undefined],
  ["Use this prompt:\n<thinking>Plan first.</thinking>", undefined],
  ["The opening tag was in the prompt.\n</think>\n\nDone.", "Done."],
  ["<think>It never stopped", ""],
  ["Write `<think>` and then `</think>`.", undefined],
  ["So:\n```\n<think>hm</think>\n```\n", undefined],
  ["A <think> tag opens it.", undefined],
  ["  Plain. ", undefined],
])("the answer in %j is %j", (text, answer = text) => {
  expect(withoutThinking(text)).toBe(answer);
});

test.each([
  ['<tool_call>{"name": "list_tasks", "arguments": {}}</tool_call>', true],
  ['<tool_call>{"name": "invented"}</tool_call>', true],
  ["Let me look.\n<function=list_tasks>\n</function>", true],
  ['[TOOL_CALLS]list_tasks[ARGS]{"limit": 1}', true],
  ["<｜tool▁calls▁begin｜>list_tasks", true],
  ['<function_calls><invoke name="list_tasks">', true],
  ['{"name": "list_tasks", "parameters": {}}', true],
  ['```json\n[{"function": {"name": "list_tasks", "arguments": "{}"}}]\n```', true],
  ['{"name": "Ferns", "arguments": ["green"]}', false],
  ['Qwen writes `<tool_call>{"name": "list_tasks"}</tool_call>`.', false],
  ["The <tool_call> tag is Qwen's.", false],
  ["I called list_tasks.", false],
  ["It wrote <tool_call> as text instead of calling list_tasks.", false],
  ['Looking.\n<tool_call>\n{"name": "list_tasks"}', true],
])("%j is a call as text: %s", (text, expected) => {
  expect([isCallAsText(text, ["list_tasks"]), isCallAsText(text, [])]).toEqual([expected, false]);
});

test.each([
  ["<think>Hm.</think>\n\nYes, a < b [1].", "Yes, a < b [1]."],
  [" [THINK]Hm.[/THINK]Yes.", "Yes."],
  ["<thinking>Hm.</thinking><thought>Hm.</thought>Yes.", "Yes."],
  ["Yes.\n<think>Hm.</think>And no.", "Yes.\nAnd no."],
])("wherever %j is broken off, only the start of its answer shows", (text, answer) => {
  for (let end = 0; end < text.length; end++) {
    const shown = withoutThinkingSoFar(text.slice(0, end)).trim();
    expect(shown).toBe(answer.slice(0, shown.length));
  }
  expect(withoutThinkingSoFar(text)).toBe(answer);
});
