/** What the agent loop takes and gives. It knows nothing of tasks or storage. */

import type { Clock } from "../base/clock.ts";
import type { Ending, Failure, Pause } from "./ending.ts";
import type { AssistantMessage, Image, Message, ToolCall, ToolMessage, UserMessage } from "./messages.ts";
import type { Model, ModelRequest, ModelResult, ToolSpec, Usage } from "./model.ts";
import type { Step } from "./steps.ts";

export interface ToolResult {
  text: string;
  isError?: boolean;
  /** For a model that takes images. `text` should say that they are there. */
  images?: Image[];
  /** The text without the parts that change by themselves, such as the time, so that those cannot hide a loop. */
  gist?: string;
}

export interface Toolbox {
  /** The tools that the model is offered. */
  readonly offered: readonly ToolSpec[];
  /** Why some tools are missing. The model is told each once in a turn. */
  readonly notes?: readonly string[];
  /**
   * Carries out a call, or refuses it with an error result. `parked` means that it must wait for a person.
   * A rejection is not the tool's failure but the worker's, and passes through the loop.
   */
  call(call: ToolCall): Promise<ToolResult | Pause>;
}

export interface Allowance {
  /** Null is unlimited. */
  readonly budget: number | null;
  /** Tokens spent so far, by this agent and all that share its account. */
  spent(): Promise<number>;
}

export interface Account extends Allowance {
  /** A second budget, which other runs draw on too. `budgetLeft` looks at both. */
  readonly shared?: Allowance;
  /** Why no more money may be spent, if that is so. */
  costRefusal(): Promise<string | undefined>;
  /** Makes the call, unless a cost limit refuses it or it must wait for other calls to end. */
  withinCostLimits(
    model: string,
    request: ModelRequest,
    call: () => Promise<ModelResult>,
  ): Promise<ModelResult | Failure | Pause>;
}

/** What is sent in place of a conversation's first `covers` messages. */
export interface Summary {
  covers: number;
  text: string;
}

/** The model that writes summaries. Its calls are no part of the account. */
export interface Summariser extends Pick<Model, "room"> {
  /** Gives nothing if the call failed. */
  ask(question: { system: string; prompt: string; maxOutputTokens: number }): Promise<string | undefined>;
}

/** Each write is awaited before the next step. A rejection passes through the loop. */
export interface Sink {
  /** Saves a reply together with its usage. */
  reply(message: AssistantMessage, usage: Usage): Promise<void>;
  /** Saves what a failed or aborted call used. */
  usage(usage: Usage): Promise<void>;
  result(message: ToolMessage): Promise<void>;
  notice(message: UserMessage): Promise<void>;
  summary(summary: Summary): Promise<void>;
  progress(): void;
  text?: ModelRequest["onText"];
  /** What the model is about to be tried again after. */
  retrying(error: string): void;
}

/** Looks at a success before it stands. An objection goes back to the model, and nothing lets the success stand. */
export type Checker = (success: {
  nothingToReport?: boolean;
}) => Promise<{ objection: string } | Ending | Pause | undefined>;

export interface AgentOptions {
  system: string;
  /**
   * The conversation so far. The turn is what follows the last user message that is no notice, and the loop reads its
   * whole state from there: steps taken, calls still open, notices given, an answer already written.
   */
  messages: readonly Message[];
  summary: Summary | undefined;
  /** Its own, and then its fallbacks. */
  models: readonly Model[];
  /** True from a wait for its providers until one of them answers. Meanwhile each gets one try, and no quick retries. */
  inOutage(): boolean;
  summariser: Summariser;
  tools: Toolbox;
  /** Asked once each call of a step has its result. An ending ends the turn with no further model call. */
  conclude?: (step: Step) => Ending | undefined;
  check?: Checker;
  account: Account;
  sink: Sink;
  clock: Clock;
  maxSteps: number;
  signal: AbortSignal;
}
