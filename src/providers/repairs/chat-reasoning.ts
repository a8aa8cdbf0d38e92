/** Reasoning in chat completions has no standard. It goes back in the field in which it came, which that server takes. */
import type { JSONObject, LanguageModelV3Message } from "@ai-sdk/provider";
import { type Fields, listOf, textOf } from "../json.ts";
import type { Repair } from "../kind.ts";

type Field = "reasoning_content" | "reasoning" | "content";

const REASONING_FIELDS = ["reasoning_content", "reasoning", "reasoning_details"];

export class ChatReasoning {
  #text = "";
  #field: Field | undefined;
  /** OpenRouter's, which hold the signatures. */
  readonly #details: Fields[] = [];

  get length(): number {
    return this.#text.length;
  }

  add(delta: Fields): void {
    const inContent = listOf(delta.content).map(({ thinking }) => textOf(thinking) || joined(listOf(thinking)));
    const texts: [Field, string][] = [
      ["reasoning_content", textOf(delta.reasoning_content)],
      ["reasoning", textOf(delta.reasoning)],
      ["content", inContent.join("")],
    ];
    // Some servers send the same text in two fields.
    const [field, text = ""] = texts.find(([, text]) => text) ?? [];
    this.#field ??= field;
    this.#text += text;
    for (const detail of listOf(delta.reasoning_details)) this.#addDetail(detail);
  }

  thought(): ReturnType<NonNullable<Repair["thought"]>> {
    if (!this.#text && this.#details.length === 0) return undefined;
    const signed = this.#details.length > 0 && { chat: { details: this.#details as JSONObject[] } };
    return { text: this.#text, data: { rouse: { field: this.#field }, ...signed } };
  }

  /** A block comes in pieces, of which the last has the signature. */
  #addDetail(piece: Fields): void {
    const last = this.#details.at(-1);
    const key = piece.type === "reasoning.summary" ? "summary" : "text";
    const continues = last && last.type === piece.type && last.index === piece.index && !last.signature && !last.data;
    if (!continues) return void this.#details.push(piece);
    const given = Object.entries(piece).filter(([, value]) => value);
    Object.assign(last, Object.fromEntries(given), { [key]: textOf(last[key]) + textOf(piece[key]) });
  }
}

export function joined(parts: Fields[]): string {
  return parts.map(({ text }) => textOf(text)).join("");
}

/** Gives the message that the SDK wrote for `reply` its reasoning. */
export function withReasoning(written: Fields, reply: LanguageModelV3Message | undefined): Fields {
  const message = withoutReasoning(written);
  const thought = reply?.role === "assistant" ? reply.content.find((part) => part.type === "reasoning") : undefined;
  if (!thought) return message;
  const { rouse, chat } = thought.providerOptions ?? {};
  if (chat) return { ...message, reasoning_details: chat.details };
  if (rouse?.field !== "content") return rouse?.field ? { ...message, [String(rouse.field)]: thought.text } : message;
  const thinking = { type: "thinking", thinking: [{ type: "text", text: thought.text }] };
  return { ...message, content: [thinking, ...(message.content ? [{ type: "text", text: message.content }] : [])] };
}

export function withoutReasoning(message: Fields): Fields {
  return Object.fromEntries(Object.entries(message).filter(([key]) => !REASONING_FIELDS.includes(key)));
}
