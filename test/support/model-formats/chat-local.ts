/** Chat completions from servers such as llama.cpp and vLLM, which ignore what they do not know and need no key. */
import { callsIn, chatDialect, checkResults, isSystem } from "./chat.ts";
import { parsed } from "./format.ts";
import { refuseIf } from "./refusal.ts";

function check({ body: { messages } }) {
  // Reported: they parse the arguments for the chat template.
  refuseIf(
    callsIn(messages).some((call) => parsed(call.function.arguments, null) === null),
    "Failed to parse tool call arguments as JSON.",
  );
  checkResults(messages);
}

export const compatible = chatDialect({ check });

/** The templates of Mistral's and Gemma's open models. Calls and their results do not count as turns. */
export const strictTemplate = chatDialect({
  check(exchange) {
    check(exchange);
    const { messages } = exchange.body;
    const rest = messages.slice(isSystem(messages[0]) ? 1 : 0);
    const turns = rest.filter((message) => message.role !== "tool" && !message.tool_calls?.length);
    refuseIf(
      turns.some(({ role }, index) => role !== (index % 2 === 0 ? "user" : "assistant")),
      "After the optional system message, conversation roles must alternate user/assistant/user/assistant/...",
    );
  },
});
