/** A conversation as it is stored. These shapes are ours, not an SDK's, since they must open in every later release. */

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json | undefined };

/** What a provider needs back unchanged on the next call, such as the signature of a thought. Keyed by provider. */
export type ProviderData = Record<string, { [key: string]: Json | undefined }>;

/** The key in `provider_data` for notes of our own. All that is under any other is taken to be signed. */
export const OWN_KEY = "rouse";

export interface ToolCall {
  /** Unique in its conversation, even where the provider repeats or omits ids. */
  id: string;
  name: string;
  /** The JSON text as the model wrote it, which may be empty or broken. */
  arguments: string;
  provider_data?: ProviderData;
}

export interface UserMessage {
  role: "user";
  text: string;
  /** Set where Rouse, not a person, is speaking. */
  notice?: "wrap_up" | "loop" | "tools" | "correction" | "objection";
  /** On the first message of a turn: what varies from turn to turn, such as the time. It is sent after the text. */
  briefing?: string;
}

export interface Block {
  /** Commentary is what a model says as it works, and is no part of its answer. */
  type: "text" | "commentary" | "reasoning";
  text: string;
  provider_data?: ProviderData;
}

export type Part = Block | { type: "call"; id: string };

export interface AssistantMessage {
  role: "assistant";
  /** The answer alone. */
  text: string;
  calls: ToolCall[];
  /** The reply as it came. It is left out where that is just `text` and then `calls`. */
  parts?: Part[];
  /** The `provider/model` that wrote it. Older replies have none, and count as another model's. */
  model?: string;
  /** A digest of the request that it answered. Its signatures hold only while the request still begins with that. */
  answers?: string;
}

export interface Image {
  /** Such as `image/png`. */
  type: string;
  /** In base64. */
  data: string;
}

export interface ToolMessage {
  role: "tool";
  call_id: string;
  name: string;
  text: string;
  is_error: boolean;
  images?: Image[];
  /** Stands for `text` in the search for loops, where parts of the text change without being progress. */
  digest?: string;
}

export type Message = UserMessage | AssistantMessage | ToolMessage;

export function partsOf({ parts, text, calls }: Pick<AssistantMessage, "parts" | "text" | "calls">): Part[] {
  return (
    parts ?? [
      ...(text ? [{ type: "text", text } as const] : []),
      ...calls.map(({ id }) => ({ type: "call", id }) as const),
    ]
  );
}

export function isSigned({ parts = [], calls }: AssistantMessage): boolean {
  const data = [...parts, ...calls].map((part) => ("provider_data" in part && part.provider_data) || {});
  return data.some((byProvider) => Object.keys(byProvider).some((key) => key !== OWN_KEY));
}

/** The same reply, with nothing in it that a provider would check against what it wrote. Plain reasoning stays. */
export function unsigned(reply: AssistantMessage): AssistantMessage {
  if (!isSigned(reply)) return reply;
  const own = <Signed extends Block | ToolCall>(one: Signed): Signed => {
    const notes = one.provider_data?.[OWN_KEY];
    return { ...one, provider_data: notes && { [OWN_KEY]: notes } };
  };
  const parts = reply.parts?.flatMap((part): Part[] =>
    part.type === "reasoning" ? [] : [part.type === "call" ? part : own(part)],
  );
  return { ...reply, parts, calls: reply.calls.map(own), answers: undefined };
}
