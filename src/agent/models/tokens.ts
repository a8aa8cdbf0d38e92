/** Counts a call's tokens: the provider's figures where it gave them, else an estimate. */

import type { LanguageModelV3Usage } from "@ai-sdk/provider";
import { IMAGES_AT_ONCE, TOKENS_PER_IMAGE } from "../images.ts";
import { type AssistantMessage, type Message, partsOf } from "../messages.ts";
import type { ModelRequest, Tokens, ToolSpec } from "../model.ts";

// Bytes rather than characters, since scripts that take more bytes also take more tokens.
export const BYTES_PER_TOKEN = 4;
const TOKENS_AROUND_A_MESSAGE = 4;
/**
 * More than any window holds, and any reply. A larger figure is garbled.
 * @limit Models: The largest input count that is believed from a provider; a larger one is estimated (tokens)
 */
const MOST_INPUT = 10_000_000;
/** @limit Models: The largest output count that is believed from a provider; a larger one is estimated (tokens) */
const MOST_OUTPUT = 1_000_000;

export function countTokens(
  request: ModelRequest,
  answer: AssistantMessage,
  usage?: LanguageModelV3Usage,
  complete = true,
): Tokens {
  const { total: input, cacheRead: cached, cacheWrite } = usage?.inputTokens ?? {};
  const estimates = { input: () => estimateInput(request), output: () => estimate(textsOf(answer)) };
  return settleTokens({ input, cached, cacheWrite, output: usage?.outputTokens.total }, estimates, complete);
}

/** Zero means not reported, as no real call is that small. A stream that is not `complete` may have more than it reported. */
export function settleTokens(
  reported: Partial<Omit<Tokens, "estimated">>,
  estimates: Record<"input" | "output", () => number>,
  complete: boolean,
): Tokens {
  const reportedInput = count(reported.input);
  const reportedOutput = count(reported.output, MOST_OUTPUT);
  const input = reportedInput || estimates.input();
  const output = (complete && reportedOutput) || Math.max(reportedOutput, estimates.output());
  const cached = Math.min(count(reported.cached), input);
  const cacheWrite = Math.min(count(reported.cacheWrite), input - cached);
  const estimated = !complete || input !== reportedInput || output !== reportedOutput;
  return { input, cached, cacheWrite, output, estimated };
}

/**
 * A reply that was cut counts as its limit, and no estimate as more than was asked for. A whole reply's own figures
 * stand, since they are the bill: some providers count reasoning on top of the limit.
 */
export function withinLimit(tokens: Tokens, maxOutputTokens: number, cutAt?: number): Tokens {
  if (cutAt !== undefined) return { ...tokens, output: cutAt, estimated: true };
  return tokens.estimated ? { ...tokens, output: Math.min(tokens.output, maxOutputTokens) } : tokens;
}

export function estimateInput({
  system,
  messages,
  tools,
}: Pick<ModelRequest, "system" | "messages" | "tools">): number {
  return tools.reduce((sum, tool) => sum + estimateTool(tool), estimate([system]) + estimateMessages(messages));
}

/** They are most of a request, and the same in each. */
const toolSizes = new WeakMap<ToolSpec, number>();

function estimateTool(tool: ToolSpec): number {
  const size = toolSizes.get(tool) ?? estimate([tool.name, tool.description, JSON.stringify(tool.parameters)]);
  toolSizes.set(tool, size);
  return size;
}

export function estimateMessages(messages: readonly Message[]): number {
  const images = messages.reduce((sum, one) => sum + ((one.role === "tool" && one.images?.length) || 0), 0);
  return (
    estimate(messages.flatMap(textsOf)) +
    Math.min(images, IMAGES_AT_ONCE) * TOKENS_PER_IMAGE +
    messages.length * TOKENS_AROUND_A_MESSAGE
  );
}

function textsOf(message: Message): string[] {
  if (message.role === "user") return [message.text, message.briefing ?? ""];
  if (message.role === "tool") return [message.text];
  const said = partsOf(message).map((part) => (part.type === "call" ? "" : part.text));
  return [...said, ...message.calls.map((call) => call.name + call.arguments)];
}

export function estimate(texts: string[]): number {
  return Math.ceil(texts.reduce((bytes, text) => bytes + Buffer.byteLength(text), 0) / BYTES_PER_TOKEN);
}

function count(reported = 0, most = MOST_INPUT): number {
  return reported > 0 && reported <= most ? Math.ceil(reported) : 0;
}
