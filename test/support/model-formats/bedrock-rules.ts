/** What Bedrock's Converse API refuses, before and after it hands a request to the model. */
import { claudeModel } from "./claude-models.ts";
import { checkClaude } from "./claude-rules.ts";
import { checkThinking } from "./claude-thinking.ts";
import { bearerOf, needKey, needSignature } from "./credentials.ts";
import { type Exchange, isObject } from "./format.ts";
import { Refusal, refuseIf, repeated } from "./refusal.ts";

function blockOf({ text, image, toolUse: use, toolResult: result, reasoningContent: reasoning, toolSpec: tool }) {
  if (tool) return { name: tool.name, description: tool.description, input_schema: tool.inputSchema.json };
  if (image)
    return { type: "image", source: { type: "base64", media_type: `image/${image.format}`, data: image.source.bytes } };
  if (use) return { type: "tool_use", id: use.toolUseId, name: use.name, input: use.input };
  if (result) {
    const is_error = result.status === "error";
    return { type: "tool_result", tool_use_id: result.toolUseId, content: result.content, is_error };
  }
  if (!reasoning) return { type: "text", text };
  if (!reasoning.reasoningText) return { type: "redacted_thinking", data: reasoning.redactedContent };
  return { type: "thinking", thinking: reasoning.reasoningText.text, signature: reasoning.reasoningText.signature };
}

/** A cache point marks the block before it. */
const convert = (blocks = []) =>
  blocks.flatMap((block, index) =>
    block.cachePoint ? [] : { ...blockOf(block), cache_control: blocks[index + 1]?.cachePoint },
  );

export function toMessagesApi(body) {
  return {
    ...body.additionalModelRequestFields,
    max_tokens: body.inferenceConfig?.maxTokens,
    temperature: body.inferenceConfig?.temperature,
    system: convert(body.system),
    tools: convert(body.toolConfig?.tools),
    messages: body.messages.map(({ role, content }) => ({ role, content: convert(content) })),
  };
}

function needPattern(value, at, pattern) {
  const message = `Value '${value}' at '${at}' failed to satisfy constraint: Member must satisfy pattern: ${pattern}`;
  refuseIf(!new RegExp(`^${pattern}$`).test(value), `1 validation error detected: ${message}`);
}

const NAME = "[a-zA-Z0-9_-]{1,64}";

/** AWS's API reference: ToolConfiguration, ToolSpecification and ToolInputSchema. */
function checkTools({ tools }) {
  refuseIf(tools.length === 0, "Value at 'toolConfig.tools' must have length greater than or equal to 1");
  for (const { name, description, inputSchema } of tools.flatMap((tool) => tool.toolSpec ?? [])) {
    needPattern(name, "toolSpec.name", NAME);
    refuseIf(description === "", "Value at 'toolSpec.description' must have length greater than or equal to 1");
    refuseIf(
      inputSchema.json.type !== "object",
      "toolSpec.inputSchema.json.type must be one of the following: object.",
    );
  }
}

function checkMessages({ messages, toolConfig }, model) {
  // Reported, but for the patterns, which are in AWS's API reference.
  refuseIf(messages[0]?.role !== "user", "A conversation must start with a user message.");
  let open = [];
  for (const [index, { role, content }] of messages.entries()) {
    const at = `messages.${index}`;
    const uses = content.flatMap((block) => block.toolUse ?? []);
    const results = content.flatMap((block) => block.toolResult?.toolUseId ?? []);
    const texts = content.flatMap((block) => block.text ?? []);
    refuseIf(role === messages[index - 1]?.role, "A conversation must alternate between user and assistant roles.");
    refuseIf(content.length === 0, `The content field in the Message object at ${at} is empty.`);
    refuseIf(
      texts.some((text) => !text.trim()),
      `The text field in the ContentBlock object at ${at}.content is blank.`,
    );
    refuseIf(
      !toolConfig && uses.length + results.length > 0,
      "The toolConfig field must be defined when using toolUse and toolResult content blocks.",
    );
    refuseIf(
      /meta\.|mistral\./.test(model) && results.length > 0 && texts.length > 0,
      "Conversation blocks and tool result blocks cannot be provided in the same turn.",
    );
    for (const { name, toolUseId, input } of uses) {
      needPattern(name, "toolUse.name", NAME);
      needPattern(toolUseId, "toolUse.toolUseId", "[a-zA-Z0-9_.:-]{1,64}");
      refuseIf(!isObject(input), `The format of the value at ${at}.content.toolUse.input is invalid.`);
    }
    const missing = open.filter((id) => !results.includes(id));
    refuseIf(missing.length > 0, `Expected toolResult blocks at ${at}.content for the following Ids: ${missing}`);
    refuseIf(results.length > open.length, `The number of toolResult blocks at ${at}.content exceeds that of toolUse.`);
    open = uses.map((use) => use.toolUseId);
    refuseIf(repeated(open), `The toolUse blocks at ${at}.content contain duplicate Ids.`);
  }
}

export function checkBedrock(exchange: Exchange) {
  const { body, model, bytes } = exchange;
  const key = bearerOf(exchange);
  if (key) needKey(exchange, key, "Authentication failed: Please make sure your API Key is valid.", { status: 403 });
  else needSignature(exchange);

  if (body.toolConfig) checkTools(body.toolConfig);
  checkMessages(body, model);
  // AWS's API reference: SystemContentBlock.
  refuseIf(
    body.system?.some((block) => block.text === ""),
    "Value at 'system.text' must have length greater than or equal to 1",
  );
  // AWS, "Prompt caching", has the models that can cache. The error is reported.
  refuseIf(
    /meta\.|mistral\.|cohere\.|deepseek\./.test(model) && bytes.includes('"cachePoint"'),
    "You invoked an unsupported model or your request did not allow prompt caching.",
    { status: 403 },
  );

  try {
    if (claudeModel(model)) checkClaude(toMessagesApi(body), exchange);
    else checkThinking(toMessagesApi(body), exchange);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`The model returned the following errors: ${error.message}`) : error;
  }
}
