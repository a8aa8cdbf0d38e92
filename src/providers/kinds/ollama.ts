/** Ollama's own API, which, unlike its copy of OpenAI's, can be asked for a window. */
import { bearer } from "../address.ts";
import { eventOf, ProviderError } from "../errors.ts";
import { type Fields, fieldsOf, listOf, numberOf, textOf } from "../json.ts";
import type { ProviderKind, Repair } from "../kind.ts";
import type { ModelSettings } from "../settings.ts";

const WINDOW = 32_768;

export const ollama: ProviderKind = {
  url: "http://127.0.0.1:11434",
  window: WINDOW,
  async connect(model, fetch) {
    const { createOllama } = await import("ollama-ai-provider-v2");
    return {
      sdk: createOllama({ baseURL: apiOf(model), headers: bearer(model.api_key), fetch })(model.name),
      outputTokens: 8192,
      repair: () => new OllamaStream(),
      amend: (body, { maxOutputTokens }) => ({
        ...body,
        messages: withToolNames(listOf(body.messages)),
        think: thinkOf(model),
        options: { num_ctx: model.context_window ?? WINDOW, num_predict: maxOutputTokens },
        // Otherwise it drops the start of a request that is too long, and says nothing.
        truncate: false,
        max_output_tokens: null,
      }),
    };
  },
  async askWindow(model, ask) {
    const facts = Object.entries(fieldsOf((await ask(`${apiOf(model)}/show`, { model: model.name })).model_info));
    return numberOf(facts.find(([key]) => key.endsWith(".context_length"))?.[1]) || undefined;
  },
};

function apiOf({ base }: ModelSettings): string {
  return `${base.replace(/\/(v1|api(\/chat)?)$/, "")}/api`;
}

/** Only gpt-oss has levels, and it cannot stop. Null leaves it to the model. */
function thinkOf({ name, reasoning }: ModelSettings): string | boolean | null {
  if (!reasoning) return null;
  if (name.includes("gpt-oss")) return reasoning === "off" ? "low" : reasoning;
  return reasoning !== "off";
}

/** Templates know a result by the name of its tool. */
function withToolNames(messages: Fields[]): Fields[] {
  const calls = messages.flatMap(({ tool_calls }) => listOf(tool_calls));
  const names = new Map(calls.map((call) => [call.id, fieldsOf(call.function).name]));
  return messages.map((message) => ({ ...message, tool_name: names.get(message.tool_call_id) }));
}

/** The SDK skips a line that it cannot read, an error included, and goes on as if the reply were whole. */
class OllamaStream implements Repair {
  readonly framing = "lines";
  ended = false;

  next(data: string): Fields[] {
    const event = eventOf(data);
    if (event.error) throw new ProviderError(event);
    const { content, thinking, tool_calls } = fieldsOf(event.message);
    this.ended = event.done === true;
    const calls = listOf(tool_calls).map(({ id, function: call }) => ({
      id: textOf(id) || undefined,
      function: { name: textOf(fieldsOf(call).name), arguments: fieldsOf(fieldsOf(call).arguments) },
    }));
    const message = { role: "assistant", content: textOf(content), thinking: textOf(thinking), tool_calls: calls };
    const counts = { prompt_eval_count: numberOf(event.prompt_eval_count), eval_count: numberOf(event.eval_count) };
    const done_reason = textOf(event.done_reason) || "stop";
    return [{ model: "", created_at: "", message, done: this.ended, done_reason, ...counts }];
  }
}
