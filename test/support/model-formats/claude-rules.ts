/** What Claude refuses in a body of the Messages API, wherever it is served. */
import { checkSettings, claudeModel } from "./claude-models.ts";
import { blocksOf, checkThinking } from "./claude-thinking.ts";
import { type Exchange, isObject, textOf } from "./format.ts";
import { refuseIf, repeated } from "./refusal.ts";

function checkTools(tools) {
  for (const [index, { type = "custom", name, input_schema: schema }] of tools.entries()) {
    if (type !== "custom") continue;
    const at = `tools.${index}.custom`;
    // Anthropic's API reference.
    refuseIf(!/^[\w-]{1,128}$/.test(name), `${at}.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'`);
    refuseIf(schema?.type !== "object", `${at}.input_schema.type: Input should be 'object'`);
    // Reported.
    refuseIf(
      schema.oneOf || schema.allOf || schema.anyOf,
      `${at}.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level`,
    );
    refuseIf(
      Object.keys(schema.properties ?? {}).some((key) => !/^[\w.-]{1,64}$/.test(key)),
      `${at}.input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'`,
    );
  }
  refuseIf(repeated(tools.map((tool) => tool.name)), "tools: Tool names must be unique.");
}

/** Anthropic's API reference: messages of one role in a row are one turn. */
function turnsOf(messages) {
  const turns = [];
  for (const [index, { role, content }] of messages.entries()) {
    if (turns.at(-1)?.role !== role) turns.push({ role, at: `messages.${index}`, blocks: [] });
    turns.at(-1).blocks.push(...blocksOf(content));
  }
  return turns;
}

/** Anthropic, "Handle tool calls": every result comes in the next turn, before anything else. */
function checkResults(turns) {
  let open = [];
  for (const { at, blocks } of [...turns, { at: "messages", blocks: [] }]) {
    const results = blocks.filter((block) => block.type === "tool_result").map((block) => block.tool_use_id);
    const stray = results.find((id) => !open.includes(id));
    refuseIf(stray, `${at}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${stray}.`);
    refuseIf(repeated(results), `${at}: each tool_use must have a single result.`);
    const leading = blocks.slice(0, open.length).map((block) => block.tool_use_id);
    const missing = open.filter((id) => !leading.includes(id));
    refuseIf(
      missing.length > 0,
      `${at}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${missing.join(", ")}.`,
    );
    open = blocks.filter((block) => block.type === "tool_use").map((block) => block.id);
  }
}

export function checkClaude(body, exchange: Exchange) {
  const { messages, tools = [] } = body;
  const turns = turnsOf(messages);
  const blocks = [...blocksOf(body.system || []), ...turns.flatMap((turn) => turn.blocks)];
  const uses = blocks.filter((block) => block.type === "tool_use");
  checkSettings(exchange.model, body);
  checkTools(tools);

  // Anthropic's API reference.
  refuseIf(messages.length === 0, "messages: at least one message is required");
  refuseIf(
    uses.some((use) => !/^[\w-]+$/.test(use.id)),
    "tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'",
  );
  refuseIf(
    uses.some((use) => !isObject(use.input)),
    "tool_use.input: Input should be a valid dictionary",
  );
  // Reported.
  refuseIf(repeated(uses.map((use) => use.id)), "`tool_use` ids must be unique");
  refuseIf(
    messages.some(({ role, content }) => role !== "system" && content.length === 0),
    "all messages must have non-empty content",
  );
  refuseIf(
    blocks.some((block) => block.type === "text" && !block.text.trim()),
    "text content blocks must contain non-whitespace text",
  );
  refuseIf(
    blocks.some((block) => block.is_error && !block.content?.length),
    "tool_result: content cannot be empty if `is_error` is true",
  );

  // Anthropic, "Prompt caching". A mark on the request itself takes one of the four.
  const marks = [body, ...tools, ...blocks].filter((part) => part.cache_control);
  refuseIf(marks.length > 4, `A maximum of 4 blocks with cache_control may be provided. Found ${marks.length}.`);
  refuseIf(
    marks.some((block) => block.type === "thinking"),
    "thinking.cache_control: Extra inputs are not permitted",
  );

  checkResults(turns);
  if (turns.at(-1).role === "assistant") {
    // Anthropic's migration guide for 4.6.
    refuseIf(
      claudeModel(exchange.model)?.version >= 4.6,
      "This model does not support assistant message prefill. The conversation must end with a user message.",
    );
    // Reported.
    refuseIf(/\s$/.test(textOf(turns.at(-1).blocks)), "final assistant content cannot end with trailing whitespace");
  }
  checkThinking(body, exchange);
}
