/** Gathers the parts of a stream into a message, in the order in which they came. */
import { randomBytes } from "node:crypto";
import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import {
  type AssistantMessage,
  type Block,
  OWN_KEY,
  type Part,
  type ProviderData,
  type ToolCall,
} from "../messages.ts";
import type { ModelRequest } from "../model.ts";
import { withoutThinking, withoutThinkingSoFar } from "./markup.ts";

type StreamPart<Type> = Extract<LanguageModelV3StreamPart, { type: Type }>;
type Listeners = Pick<ModelRequest, "onProgress" | "onText">;

/** Some servers number their calls from zero in every reply, so a stored call never goes by the provider's id. */
export function newCallId(): string {
  return `call_${randomBytes(12).toString("hex")}`;
}

export class Reply {
  finish: StreamPart<"finish"> | undefined;
  /** The first error that the stream carried. */
  error: unknown;

  readonly #parts: Part[] = [];
  /** By type and id. */
  readonly #blocks = new Map<string, Block>();
  readonly #calls: ToolCall[] = [];
  /** The arguments of the calls that have begun and are not whole yet, by the provider's id. */
  readonly #openCalls = new Map<string, string>();
  readonly #listeners: Listeners;

  constructor(listeners: Listeners = {}) {
    this.#listeners = listeners;
  }

  add(part: LanguageModelV3StreamPart): void {
    switch (part.type) {
      case "text-start":
      case "text-delta":
      case "text-end":
        this.#extend("text", part);
        this.#listeners.onText?.(() => withoutThinkingSoFar(answerIn(this.#parts.filter(isFilled))));
        break;
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end":
        this.#extend("reasoning", part);
        break;
      case "tool-input-start":
        this.#openCalls.set(part.id, "");
        break;
      case "tool-input-delta":
        this.#openCalls.set(part.id, (this.#openCalls.get(part.id) ?? "") + part.delta);
        break;
      case "tool-call":
        this.#addCall(part);
        break;
      case "error":
        this.error ??= part.error;
        return;
      case "finish":
        this.finish = part;
        return;
      default:
        return;
    }
    this.#listeners.onProgress?.();
  }

  /** For reasoning that did not come through the stream, in a format where it is always first. */
  prependThought(text: string, provider_data: ProviderData): void {
    this.#parts.unshift({ type: "reasoning", text, provider_data });
  }

  /** Whether the provider itself marked the end. Where it did not, the SDKs make up a finish with no reason. */
  get complete(): boolean {
    const reason = this.finish?.finishReason;
    if (!reason || this.error) return false;
    return Boolean(reason.raw) || (reason.unified !== "other" && reason.unified !== "error");
  }

  /** Whether a call began and never ended. */
  get lostCall(): boolean {
    return this.#openCalls.size > 0;
  }

  get begun(): boolean {
    return this.lostCall || this.#parts.some((part) => part.type === "call" || part.text !== "");
  }

  message(): AssistantMessage {
    // What a broken stream has of a call counts as output.
    const unfinished = [...this.#openCalls.values()].map((text): Block => ({ type: "commentary", text }));
    const parts = [...this.#parts, ...unfinished].filter(isFilled);
    const text = withoutThinking(answerIn(parts));
    const isPlain = parts.every(
      (part, at) =>
        part.type === "call" || (at === 0 && part.type === "text" && part.text === text && !part.provider_data),
    );
    return { role: "assistant", text, calls: this.#calls, ...(!isPlain && { parts }) };
  }

  #extend(
    type: Block["type"],
    part: { type: string; id: string; delta?: string; providerMetadata?: ProviderData },
  ): void {
    const key = `${type} ${part.id}`;
    let block = this.#blocks.get(key);
    if (!block || part.type.endsWith("-start")) {
      this.#blocks.set(key, (block = { type, text: "" }));
      this.#parts.push(block);
    }
    block.text += part.delta ?? "";
    for (const [provider, data] of Object.entries(part.providerMetadata ?? {})) {
      block.provider_data = { ...block.provider_data, [provider]: { ...block.provider_data?.[provider], ...data } };
      if (data.phase === "commentary") block.type = "commentary";
    }
  }

  #addCall({ toolCallId, toolName, input, providerMetadata }: StreamPart<"tool-call">): void {
    const id = newCallId();
    // OpenRouter's SDK puts `{}` in the place of arguments that it cannot read, and the tool must not run with that.
    const written = (input === "{}" && this.#openCalls.get(toolCallId)) || input;
    this.#openCalls.delete(toolCallId);
    const provider_data = { ...providerMetadata, [OWN_KEY]: { id: toolCallId } };
    this.#calls.push({ id, name: toolName, arguments: written, provider_data });
    this.#parts.push({ type: "call", id });
  }
}

function isFilled(part: Part): boolean {
  return part.type === "call" || Boolean(part.text || part.provider_data);
}

/** Texts that something else stood between are separate paragraphs. */
function answerIn(parts: Part[]): string {
  return parts.reduce((answer, part, at) => {
    if (part.type !== "text") return answer;
    return answer + (answer && parts[at - 1]?.type !== "text" ? "\n\n" : "") + part.text;
  }, "");
}
