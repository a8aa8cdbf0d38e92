/** Signed thinking blocks, in a body of the Messages API. Anthropic, "Preserved thinking" and "Prefix checks". */
import { createHash } from "node:crypto";
import { claudeModel } from "./claude-models.ts";
import { type Exchange, isObject, type Part, parsed, textOf } from "./format.ts";
import { refuseIf } from "./refusal.ts";

export const blocksOf = (content) =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

const isThinking = (block) => block.type === "thinking" || block.type === "redacted_thinking";
const sortKeys = (_, value) =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** What a block says. Cache marks and the spelling of its JSON are no part of that. */
function meaning({ cache_control, ...block }) {
  if (block.type !== "tool_result") return JSON.stringify(block, sortKeys);
  return JSON.stringify([block.tool_use_id, textOf(block.content), Boolean(block.is_error)]);
}

/** Each thinking block, with a hash of all that is before it but other thinking. */
function thinkingIn({ system, tools = [], messages }) {
  const hash = createHash("sha256").update(JSON.stringify([blocksOf(system).map(meaning), tools.map(meaning)]));
  return messages.flatMap(({ role, content }, message) =>
    blocksOf(content).flatMap((block, index) => {
      if (isThinking(block)) {
        const signature = block.signature ?? block.data;
        return { signature, text: block.thinking, message, index, prefix: hash.copy().digest("hex") };
      }
      hash.update(role + meaning(block));
      return [];
    }),
  );
}

/** Returns the signature of the last block that the model gets to read. */
export function checkThinking(body, { model, issued }: Exchange) {
  const bound = claudeModel(model)?.version >= 5.1;
  const drops = body.thinking?.block_binding?.prefix_mismatch_behavior === "drop_block";
  const latest = body.messages.findLastIndex(({ role }) => role === "assistant");
  let previous: string | undefined;
  for (const { signature, text, message, index, prefix } of thinkingIn(body)) {
    const at = `messages.${message}.content.${index}`;
    const invalid = `${at}: Invalid \`signature\` in \`thinking\` block`;
    const modified = `${at}: \`thinking\` blocks in the latest assistant message cannot be modified.`;
    refuseIf(!issued.knows(signature), invalid);
    const all = issued.facts(signature);
    if (all.length === 0) continue;
    const same = all.filter((fact) => fact.text === text);
    refuseIf(same.length === 0, message === latest ? modified : invalid);
    if (!bound) {
      refuseIf(message === latest && !same.some((fact) => fact.index === index), modified);
      continue;
    }
    // A block that another model made is dropped without an error.
    if (!same.some((fact) => fact.model === model)) continue;
    // Blocks may be left out from the front, but not from between others.
    const holds = same.some((fact) => fact.prefix === prefix && (!previous || fact.previous === previous));
    refuseIf(!holds && !drops, `${invalid}. The block is bound to a different conversation.`);
    if (holds) previous = signature;
  }
  return previous;
}

function blockOf(part: Part) {
  if (part.type === "reasoning") return { type: "thinking", thinking: part.text, signature: part.signature };
  if (part.type === "call") return { type: "tool_use", id: part.id, name: part.name, input: parsed(part.args, {}) };
  return { type: "text", text: part.text };
}

/** Notes what each thinking block of a reply is bound to. */
export function bindThinking(parts: Part[], body, exchange: Exchange) {
  if (!parts.some((part) => part.type === "reasoning")) return;
  // Blank text is refused, so it cannot be expected back.
  const content = parts.map(blockOf).filter((block) => block.type !== "text" || block.text.trim());
  let previous = checkThinking(body, exchange);
  for (const block of thinkingIn({ ...body, messages: [...body.messages, { role: "assistant", content }] })) {
    if (block.message < body.messages.length) continue;
    exchange.issued.note(block.signature, { ...block, model: exchange.model, previous });
    previous = block.signature;
  }
}
