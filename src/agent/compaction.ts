/** Keeps a request within the model's window. It changes only what is sent: the loop still reads the whole transcript. */

import { cut } from "../base/text.ts";
import { TOKENS_PER_IMAGE, withImages } from "./images.ts";
import type { Message } from "./messages.ts";
import type { Model, ModelRequest, Usage } from "./model.ts";
import { BYTES_PER_TOKEN, estimateInput, estimateMessages } from "./models/tokens.ts";
import { currentTurn } from "./steps.ts";
import { longestThatFits, summarise, summaryMessage } from "./summary.ts";
import type { AgentOptions, Summary } from "./types.ts";

/** Sizes are estimates, so a request stays this far below the real limit. */
const SAFE_SHARE = 0.85;
/** The shares of the free room that a summary, and the newest messages, may fill. The rest is for the steps to come. */
const SUMMARY_SHARE = 1 / 4;
const RECENT_SHARE = 1 / 3;
const LONGEST_SUMMARY = 4000;
/** Where the prompt and the tools alone seem to fill the window, the provider is left to say so. */
const LEAST_FREE = 500;
const MOST_UNDERESTIMATED = 3;
const SHORTEST_RESULT = 200;

export class Compactor {
  readonly #options: AgentOptions;
  #summary: Summary | undefined;
  /** The provider's tokens for each that we estimate. Every size here is in estimated ones. */
  #scale = 1;
  /** Learnt from a request that was refused as too long. */
  #ceiling = Number.POSITIVE_INFINITY;

  constructor(options: AgentOptions) {
    this.#options = options;
    this.#summary = options.summary;
  }

  get summary(): Summary | undefined {
    return this.#summary;
  }

  /** What to send for this transcript. It asks for one summary at most, and never has a message summarised twice. */
  async fit(messages: readonly Message[], model: Model): Promise<Message[]> {
    const fixed = this.#fixed(messages);
    const limit = this.#limit(await model.room());
    const free = Math.max(limit - fixed, LEAST_FREE);
    const fits = (sent: Message[]): boolean => this.#size(sent) <= fixed + free;
    const whole = compacted(messages, this.#summary);
    if (fits(whole)) return whole;

    await this.#summariseOlder(messages, free);
    const sent = compacted(messages, this.#summary);
    const length = longestThatFits(fixed + free, SHORTEST_RESULT, (length) => fits(withResultsCut(sent, length)));
    return withResultsCut(sent, length);
  }

  /** Corrects later estimates by the provider's count. */
  measured(request: ModelRequest, usage: Usage): void {
    this.#scale = Math.min(Math.max(usage.input / estimateInput(request), 1), MOST_UNDERESTIMATED);
  }

  /** Halves the room that the refused request's history took. Returns false if it had too little to give up. */
  refused({ messages }: ModelRequest, transcript: readonly Message[]): boolean {
    const fixed = this.#fixed(transcript);
    const history = this.#size(messages) - fixed;
    this.#ceiling = fixed + history / 2;
    return history > LEAST_FREE;
  }

  async #summariseOlder(messages: readonly Message[], free: number): Promise<void> {
    const { summariser, sink, signal } = this.#options;
    const covers = startOfRecent(messages, free);
    const older = messages.slice(this.#summary?.covers ?? 0, covers);
    const prompt = messages[promptAt(messages)];
    const size = Math.min(free * SUMMARY_SHARE, LONGEST_SUMMARY);
    // A summary of so little would free nothing.
    if (estimateMessages(older.filter((message) => message !== prompt)) <= size) return;
    const room = this.#limit(await summariser.room());
    const text = await summarise(summariser, { earlier: this.#summary?.text, messages: older, room, size, signal });
    if (text === undefined) return;
    this.#summary = { covers, text };
    await sink.summary(this.#summary);
  }

  #limit(room: number): number {
    return Math.min((room * SAFE_SHARE) / this.#scale, this.#ceiling);
  }

  /** The size of what is never shortened. */
  #fixed(messages: readonly Message[]): number {
    const at = promptAt(messages);
    return this.#size(messages.slice(at, at + 1));
  }

  #size(messages: readonly Message[]): number {
    return estimateInput({ system: this.#options.system, tools: this.#options.tools.offered, messages });
  }
}

function promptAt(messages: readonly Message[]): number {
  return messages.length - currentTurn(messages).length - 1;
}

/** The turn's prompt, and the order to wrap up, hold for the whole turn, so no summary stands in for them. */
function compacted(messages: readonly Message[], summary: Summary | undefined): Message[] {
  if (!summary) return [...messages];
  const [prompt, ...covered] = messages.slice(promptAt(messages), summary.covers);
  const orders = covered.filter((message) => message.role === "user" && message.notice === "wrap_up");
  return [...(prompt ? [prompt] : []), summaryMessage(summary.text), ...orders, ...messages.slice(summary.covers)];
}

/** Where the messages that are kept begin. It is never between a call and its result. */
function startOfRecent(messages: readonly Message[], free: number): number {
  const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
  let start = Math.max(lastReply, promptAt(messages));
  // The newest step is kept so that the model sees what it asked for, unless the calls themselves are too long.
  if (start === lastReply && estimateMessages(withResultsCut(messages.slice(start), SHORTEST_RESULT)) > free / 2) {
    return messages.findLastIndex(({ role }) => role !== "user") + 1;
  }
  let size = estimateMessages(messages.slice(start));
  for (let at = start - 1; at >= 0; at--) {
    size += estimateMessages(messages.slice(at, at + 1));
    if (size > free * RECENT_SHARE) break;
    if (messages[at]?.role !== "tool") start = at;
  }
  return start;
}

function withResultsCut(messages: readonly Message[], length: number): Message[] {
  // An image cannot be cut, so it goes once a result may not be as long as it counts.
  return (length < TOKENS_PER_IMAGE * BYTES_PER_TOKEN ? withImages(messages, 0) : messages).map((message) =>
    message.role === "tool" ? { ...message, text: cut(message.text, length) } : message,
  );
}
