/** Turns the chat-completions stream of any server into OpenAI's own. Text passes at once, and the rest at the end. */
import { eventOf, ProviderError } from "../errors.ts";
import { type Fields, fieldsOf, listOf, numberOf, textOf } from "../json.ts";
import type { Repair } from "../kind.ts";
import { ChatCalls } from "./chat-calls.ts";
import { ChatReasoning, joined } from "./chat-reasoning.ts";

// Servers have their own words for these.
const NORMAL_ENDING = /^(eos|end|stop|tool|function_call|complete)/i;
const CUT_OFF = /length|max_\w*tokens/i;

export class ChatStream implements Repair {
  readonly framing = "events";
  ended = false;
  cutsSilently = false;

  readonly #calls = new ChatCalls();
  readonly #reasoning = new ChatReasoning();
  #usage: Fields | undefined;
  #finish = "";
  #refused = false;

  get held(): number {
    return this.#calls.length + this.#reasoning.length;
  }

  next(data: string): Fields[] {
    this.ended = data.trim() === "[DONE]";
    if (this.ended) return [];
    const event = eventOf(data);
    this.cutsSilently ||= event.system_fingerprint === "fp_ollama";
    const usage = fieldsOf(event.usage ?? fieldsOf(event.x_groq).usage);
    if (usage.prompt_tokens || usage.completion_tokens) this.#usage = usage;
    const [choice = {}] = listOf(event.choices);
    if (event.error || event.object === "error") throw new ProviderError(event);
    if (choice.error) throw new ProviderError(choice.error);

    const delta = fieldsOf(choice.delta);
    this.#finish = textOf(choice.finish_reason) || this.#finish;
    this.#refused ||= textOf(delta.refusal) !== "";
    this.#reasoning.add(delta);
    for (const piece of listOf(delta.tool_calls)) this.#calls.add(piece);
    const content = textOf(delta.content) + joined(listOf(delta.content)) + textOf(delta.refusal);
    return content ? [chunk({ content })] : [];
  }

  rest(): Fields[] {
    const calls = this.#calls.deltas();
    const ending = { ...chunk({}, this.#reason(calls.length > 0)), usage: this.#usage && usageOf(this.#usage) };
    return [...calls.map((call) => chunk({ tool_calls: [call] })), ending];
  }

  thought(): ReturnType<ChatReasoning["thought"]> {
    return this.#reasoning.thought();
  }

  #reason(called: boolean): string | null {
    const reason = this.#finish || (this.ended ? "stop" : "");
    if (CUT_OFF.test(reason)) return "length";
    if (!NORMAL_ENDING.test(reason)) return reason || null;
    if (this.#refused) return "content_filter";
    return called ? "tool_calls" : "stop";
  }
}

function chunk(delta: Fields, finish_reason: string | null = null): Fields {
  return { choices: [{ index: 0, delta, finish_reason }] };
}

function usageOf(usage: Fields): Fields {
  const input = numberOf(usage.prompt_tokens);
  // xAI and Gemini count reasoning only in the total.
  const output = Math.max(numberOf(usage.completion_tokens), input ? numberOf(usage.total_tokens) - input : 0);
  const details = fieldsOf(usage.prompt_tokens_details);
  const cached = details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens;
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_tokens_details: {
      cached_tokens: numberOf(cached),
      cache_write_tokens: numberOf(details.cache_write_tokens),
    },
  };
}
