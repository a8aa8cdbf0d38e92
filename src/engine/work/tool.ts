/** What a tool is, to the plugins that provide them and to the turns that call them. */

import type { Pause } from "../../agent/ending.ts";
import type { Tokens, ToolSpec } from "../../agent/model.ts";
import type { ToolResult } from "../../agent/types.ts";
import type { Diff } from "../../git/change.ts";
import type { CommandOptions } from "../../sandbox/command.ts";
import type { Need } from "../access/need.ts";
import type { Profile } from "../access/profiles.ts";
import type { Caller } from "../core/operation.ts";

export interface Meter {
  /**
   * Lets `call` make one call to a `provider/model`, if the budget and the cost limits allow, and charges the tokens
   * that it returns. Otherwise it gives the reason. Calls take turns, so that each is judged on what the last one spent.
   * Near the end of the budget, `call` gets the words that tell an agent to wrap up.
   */
  spend(model: string, call: (wrapUp?: string) => Promise<Tokens | undefined>): Promise<string | undefined>;
  /** What is left of the budget: `Infinity` if there is none. */
  tokensLeft(): Promise<number>;
}

export interface CommandOutcome<T> {
  result: T;
  /** Set if what the command left in `ROUSE_STATE` cannot be kept. It has then failed, and these words say why. */
  fault: string | undefined;
}

export interface ToolContext {
  readonly caller: Caller;
  /** Aborts on a timeout, a cancellation or a shutdown. */
  readonly signal: AbortSignal;
  readonly profile: Profile;
  readonly call: { id: string; conversationId: string };
  /** The real path of the workspace, which is created on first use. */
  workspace(): Promise<string>;
  /** Gives `run` the options for `runCommand` or `startProgram`, with all that commands get. Its program must end within it. */
  command<T>(
    run: (options: CommandOptions) => Promise<T>,
    variables?: Record<string, string>,
  ): Promise<CommandOutcome<T>>;
  /** Says that the tool is still producing output, so that its run is not stale. */
  progress(): void;
  /** Call it before any effect, and let its throw pass: once a person approves, the tool is run again from the top. */
  requireApproval(need: Need): void;
  /** Set if the call was parked at a step, which a person has now approved: what it saved in its `Need`. */
  readonly resumed: unknown;
  /** For a tool that has a model called, at the expense of its run or chat. */
  readonly meter: Meter;
}

export interface Tool extends ToolSpec {
  /** Such a tool is called again after a crash cut it off, and is really called in a dry run. */
  readonly readOnly: boolean;
  /** It keeps its own saved state, so a call that was cut off or parked is made again, and goes on. */
  readonly resumable?: boolean;
  /** It asks for approval by itself, once it has something to show, so a profile's `ask` does not stop it at the start. */
  readonly asksItself?: boolean;
  /**
   * What to ask where the profile lists the tool under `ask`. The default is the whole tool. It may throw `invalid`,
   * so that nobody is asked about a broken call.
   */
  need?(input: unknown): Need;
  /**
   * What a dry run calls in place of `run`, before it records the call. It must change nothing. It may refuse the call
   * as `run` would, or give the change that the call would push.
   */
  preview?(input: unknown, context: ToolContext): Promise<{ diff: Diff } | ToolResult | Pause | undefined>;
  /**
   * `input` is whatever JSON the model wrote. A thrown error goes back to the model as an error result. Only a
   * resumable tool returns a pause.
   */
  run(input: unknown, context: ToolContext): Promise<ToolResult | Pause>;
}

export interface AgentInfo {
  /** Chat turns and scheduled runs are both `main`. */
  readonly role: "main" | "subagent";
  readonly profile: Profile;
  /** Tells the model, and whoever reads the conversation, why a tool is missing. */
  note(text: string): void;
}

/** The tools that exist for an agent. Its profile then decides which of them it is offered. */
export type ToolSource = (agent: AgentInfo) => readonly Tool[] | Promise<readonly Tool[]>;
