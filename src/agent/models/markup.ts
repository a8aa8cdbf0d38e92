/** Markup that a local model writes for its server to take out, and that some servers leave in the text. */
import { fieldsOf, parsed } from "../../providers/json.ts";

/** Code is matched too, so that a tag which an answer only talks about is passed over. */
const CODE = /^ {0,3}```[\s\S]*?^ {0,3}```|`[^`\n]+`/.source;
const THINK_TAG = new RegExp(`${CODE}|<(/?)(think|thinking)>`, "gim");
const CALL_MARKS = [
  "<(?:\\w+:)?tool_calls?>",
  "<function(?:=|_calls>)",
  "<invoke name=",
  "\\[TOOL_CALLS\\]",
  "<[|｜]+(?:python_tag|tool.calls?|DSML)",
  "to=functions\\.",
];
const CALL_MARK = new RegExp(`${CODE}|(${CALL_MARKS.join("|")})`, "gim");

export function withoutThinking(text: string): string {
  if (!/<\/?think/i.test(text)) return text;
  const tags = new RegExp(THINK_TAG);
  let kept = "";
  let from = 0;
  for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
    const [, closes, name] = tag;
    if (!name) continue;
    const before = kept + text.slice(from, tag.index);
    // A template may have written the opening tag into the prompt.
    if (closes && from === 0) from = tags.lastIndex;
    if (closes) continue;
    const closing = new RegExp(`</${name}>`, "gi");
    closing.lastIndex = tags.lastIndex;
    if (!closing.test(text)) return before.trim() === "" ? "" : (kept + text.slice(from)).trim();
    [kept, from, tags.lastIndex] = [before, closing.lastIndex, closing.lastIndex];
  }
  return from === 0 ? text : (kept + text.slice(from)).trim();
}

/** Whether an answer is really a call of one of these tools. */
export function isCallAsText(answer: string, tools: readonly string[]): boolean {
  if (tools.length === 0) return false;
  const text = answer.trim();
  for (const { 1: mark, index } of text.matchAll(CALL_MARK)) {
    const next = text.slice(index, index + 200);
    if (mark && (index === 0 || tools.some((tool) => next.includes(tool)))) return true;
  }
  const json = parsed(text.replace(/^```\w*\s|```$/g, ""));
  const outer = fieldsOf(Array.isArray(json) ? json[0] : json);
  const call = { ...outer, ...fieldsOf(outer.function) };
  return tools.includes(String(call.name)) && ("arguments" in call || "parameters" in call);
}
