/** Markup that a local model writes for its server to take out, and that some servers leave in the text. */
import { fieldsOf, parsed } from "../../providers/json.ts";

/** Code is matched too, so that a tag which an answer only talks about is passed over. */
const CODE = /^ {0,3}```[\s\S]*?^ {0,3}```|`[^`\n]+`/.source;
const LEADING_THOUGHT = /^\s*(?:<(think|thinking|thought)>[\s\S]*?(?:<\/\1>|$)|\[THINK\][\s\S]*?(?:\[\/THINK\]|$))/i;
/** Further on, only a tag at the edge of a line counts: within a sentence, it is being talked about. */
const LATER_TAG = new RegExp(`${CODE}|^(<think>)|(^</think>|</think>$)`, "gim");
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
  let rest = text;
  while (LEADING_THOUGHT.test(rest)) rest = rest.replace(LEADING_THOUGHT, "");
  if (/<\/think>/i.test(rest)) rest = withoutLaterThoughts(rest);
  return rest === text ? text : rest.trim();
}

/** For a text that is still being written. It stops at a thought that is not closed yet, or at what may become a tag. */
export function withoutThinkingSoFar(text: string): string {
  const rest = withoutThinking(text);
  const open = [...rest.matchAll(LATER_TAG)].find(([, opens]) => opens);
  return rest.slice(0, open?.index).replace(/(?:<\/?|\[)(?:t[a-z]{0,7})?$/i, "");
}

function withoutLaterThoughts(text: string): string {
  const tags = new RegExp(LATER_TAG);
  const closing = /<\/think>/gi;
  let kept = "";
  let from = 0;
  for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
    const [, opens, closes] = tag;
    // A template may have written the opening tag into the prompt.
    if (closes && from === 0) from = tags.lastIndex;
    if (!opens) continue;
    closing.lastIndex = tags.lastIndex;
    if (!closing.test(text)) break;
    kept += text.slice(from, tag.index);
    from = tags.lastIndex = closing.lastIndex;
  }
  return kept + text.slice(from);
}

/** Whether an answer is really a call of one of these tools. */
export function isCallAsText(answer: string, tools: readonly string[]): boolean {
  if (tools.length === 0) return false;
  const text = answer.trim();
  for (const { 1: mark, index } of text.matchAll(CALL_MARK)) {
    if (!mark) continue;
    const next = text.slice(index + mark.length, index + 200).replace(/^[\s"']+/, "");
    if (index === 0 || /^[{[<|｜▁]/.test(next) || tools.some((tool) => next.startsWith(tool))) return true;
  }
  // Most answers are no JSON, and failing to parse one is slow.
  if (!/^[`[{]/.test(text)) return false;
  const json = parsed(text.replace(/^```\w*\s|```$/g, ""));
  const outer = fieldsOf(Array.isArray(json) ? json[0] : json);
  const call = { ...outer, ...fieldsOf(outer.function) };
  return tools.includes(String(call.name)) && ("arguments" in call || "parameters" in call);
}
