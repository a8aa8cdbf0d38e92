/** Chat completions from OpenAI and on Azure. */
import { callsIn, chatDialect, checkResults } from "./chat.ts";
import {
  checkAzureKey,
  checkFunction,
  checkName,
  checkOpenAiKey,
  checkReasoning,
  openAiModel,
  refuseLong,
  refuseUnknown,
  refuseUnsupported,
} from "./openai-rules.ts";
import { refuseIf, words } from "./refusal.ts";

/** OpenAI's API reference. */
const PARAMETERS = words(`model messages tools tool_choice parallel_tool_calls functions function_call stream
  stream_options max_tokens max_completion_tokens reasoning_effort verbosity temperature top_p n stop seed logit_bias
  logprobs top_logprobs frequency_penalty presence_penalty response_format store metadata user modalities audio
  prediction service_tier prompt_cache_key prompt_cache_options prompt_cache_retention safety_identifier
  web_search_options moderation`);
const FIELDS = words("role content name tool_calls tool_call_id function_call refusal audio annotations");

function checkMessage(message, at) {
  // Reported, as are the limits on calls.
  refuseUnknown(message, FIELDS, `${at}.`);
  for (const [index, part] of (Array.isArray(message.content) ? message.content : []).entries()) {
    if (part.type === "text")
      refuseUnknown(part, words("type text prompt_cache_breakpoint"), `${at}.content[${index}].`);
  }
  refuseIf(message.tool_calls?.length === 0, `Invalid '${at}.tool_calls': empty array.`, { code: "empty_array" });
  for (const [index, call] of callsIn([message]).entries()) {
    refuseLong(call.id, 40, `${at}.tool_calls[${index}].id`);
    checkName(call.function.name, `${at}.tool_calls[${index}].function.name`);
  }
  // OpenAI's API reference.
  refuseIf(message.content == null && !message.tool_calls, "Invalid value for 'content': expected a string, got null.");
}

function checkChat(exchange) {
  const { body, model: name } = exchange;
  const { tools, reasoning_effort: effort } = body;
  const model = openAiModel(name);
  // OpenAI's API reference.
  refuseUnknown(body, PARAMETERS);
  refuseUnsupported(model?.reasons && "max_tokens" in body, "max_tokens", " Use 'max_completion_tokens' instead.");
  checkReasoning(exchange, effort, "reasoning_effort");
  refuseIf(tools?.length > 128, "Invalid 'tools': array too long. Expected an array with maximum length 128.");
  // Reported. From GPT-5.6 on, the default effort is refused too.
  refuseIf(
    tools && model?.reasons && effort !== "none" && model.version >= (effort ? 5.4 : 5.6),
    `Function tools with reasoning_effort are not supported for ${name} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`,
  );
  refuseIf(tools?.length === 0, "Invalid 'tools': empty array.", { code: "empty_array" });
  refuseIf(body.tool_choice && !tools, "'tool_choice' is only allowed when 'tools' are specified.");
  for (const [index, tool] of (tools ?? []).entries()) checkFunction(tool.function, `tools[${index}].function`);
  for (const [index, message] of body.messages.entries()) checkMessage(message, `messages[${index}]`);
  checkResults(body.messages);
}

const withKey = (checkKey) =>
  chatDialect({
    // Its reasoning is counted, but never shown.
    thought: () => [],
    check(exchange) {
      checkKey(exchange);
      checkChat(exchange);
    },
  });

export const openAiChat = withKey(checkOpenAiKey);

const azure = withKey(checkAzureKey);
export const azureChat = {
  ...azure,
  // The content filter's verdict on the prompt comes first, with no choices.
  content: (answer) => [
    { id: "", object: "", created: 0, model: "", choices: [], prompt_filter_results: [{ prompt_index: 0 }] },
    ...azure.content(answer),
  ],
};
