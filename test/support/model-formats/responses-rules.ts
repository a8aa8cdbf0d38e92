/** What OpenAI's Responses API refuses. */
import type { Exchange } from "./format.ts";
import { checkFunction, checkName, checkReasoning, refuseLong, refuseUnknown } from "./openai-rules.ts";
import { refuseIf, repeated, words } from "./refusal.ts";

/** OpenAI's API reference. */
const PARAMETERS = words(`model input instructions tools tool_choice parallel_tool_calls max_tool_calls stream
  stream_options store include reasoning text temperature top_p top_logprobs max_output_tokens metadata user background
  conversation previous_response_id prompt prompt_cache_key prompt_cache_options prompt_cache_retention
  safety_identifier service_tier truncation context_management moderation`);
const ITEMS = {
  message: { prefix: "msg", fields: words("role content phase") },
  reasoning: { prefix: "rs", fields: words("summary content encrypted_content") },
  function_call: { prefix: "fc", fields: words("call_id name arguments namespace caller") },
  function_call_output: { prefix: "fc", fields: words("call_id output name namespace caller") },
};

export const itemsOf = ({ input }) => (typeof input === "string" ? [{ role: "user", content: input }] : input);
export const isOutput = (item) => item.role === "assistant" || ["reasoning", "function_call"].includes(item.type);

/** OpenAI's API reference. The prefixes of ids are reported. */
function checkShape(item, at) {
  const { prefix, fields } = ITEMS[item.type ?? "message"] ?? {};
  if (!fields) return;
  refuseUnknown(item, ["type", "id", "status", ...fields], `${at}.`);
  refuseIf(
    item.id && !item.id.startsWith(prefix),
    `Invalid '${at}.id': '${item.id}'. Expected an ID that begins with '${prefix}'.`,
  );
  refuseLong(item.id, 64, `${at}.id`);
  refuseLong(item.call_id, 64, `${at}.call_id`);
  if (item.type === "function_call") checkName(item.name, `${at}.name`);
  refuseIf(item.type === "reasoning" && !item.summary, `Missing required parameter: '${at}.summary'.`);
  refuseIf(
    item.role === "assistant" && item.content.some?.((part) => part.type === "input_text"),
    "Invalid value: 'input_text'. Supported values are: 'output_text' and 'refusal'.",
  );
}

/** OpenAI, "Reasoning models", on encrypted items. The rules on their neighbours are reported. */
function checkMemory(items, { body, issued }: Exchange) {
  for (const [index, { type = "message", id, encrypted_content: encrypted }] of items.entries()) {
    refuseIf(
      body.store === false && (type === "item_reference" || (type === "reasoning" && id && !encrypted)),
      `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false.`,
      { status: 404 },
    );
    refuseIf(encrypted && !issued.knows(encrypted), `The encrypted content for item ${id} could not be verified.`, {
      code: "invalid_encrypted_content",
    });
    const next = items[index + 1] ?? {};
    refuseIf(
      type === "reasoning" && !isOutput(next) && next.type !== "item_reference",
      `Item '${id}' of type 'reasoning' was provided without its required following item.`,
    );
    const [{ after } = {}] = issued.facts(id);
    refuseIf(
      after && items[index - 1]?.id !== after,
      `Item '${id}' of type '${type}' was provided without its required 'reasoning' item: '${after}'.`,
    );
  }
  const twice = repeated(items.flatMap((item) => item.id ?? []));
  refuseIf(twice, `Duplicate item found with id ${twice}.`);
}

/** Reported. */
function checkPairs(items) {
  const idsOf = (type) => items.filter((item) => item.type === type).map((item) => item.call_id);
  const [calls, outputs] = [idsOf("function_call"), idsOf("function_call_output")];
  const stray = outputs.find((id) => !calls.includes(id));
  refuseIf(stray, `No tool call found for function call output with call_id ${stray}.`);
  const open = calls.find((id) => !outputs.includes(id));
  refuseIf(open, `No tool output found for function call ${open}.`);
}

export function checkResponses(exchange: Exchange) {
  const { body } = exchange;
  const items = itemsOf(body);
  refuseUnknown(body, PARAMETERS);
  refuseUnknown(body.stream_options ?? {}, ["include_obfuscation"], "stream_options.");
  refuseIf(body.max_output_tokens < 16, "Invalid 'max_output_tokens': integer below minimum value. Expected >= 16.");
  checkReasoning(exchange, body.reasoning?.effort, "reasoning.effort");
  for (const [index, tool] of (body.tools ?? []).entries()) {
    if (tool.type === "function") checkFunction(tool, `tools[${index}]`);
  }
  for (const [index, item] of items.entries()) checkShape(item, `input[${index}]`);
  checkMemory(items, exchange);
  checkPairs(items);
}
