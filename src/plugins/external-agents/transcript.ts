/** What an external agent said and did, kept small enough to be a tool's result. */
import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import { headline, type Redact, redactStart } from "../../plugin.ts";
import { isObject } from "./json.ts";

const LONGEST_ANSWER = 30_000;
const MOST_STEPS = 100;
const STATES = { pending: "not made", in_progress: "not finished", completed: "done", failed: "failed" };

export class Transcript {
  readonly #calls = new Map<string, ToolCallUpdate>();
  readonly #refusals = new Map<string, string>();
  readonly #earlier: readonly string[];
  readonly #redact: Redact;
  /** It speaks in pieces, which may divide a secret. */
  readonly #speech: ReturnType<Redact["stream"]>;
  #forgotten = 0;
  #said = "";
  #isCut = false;

  /** `earlier` are the steps from before it was parked. */
  constructor(earlier: readonly string[], redact: Redact) {
    this.#earlier = earlier;
    this.#redact = redact;
    this.#speech = redact.stream();
  }

  add(update: SessionUpdate): void {
    if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") this.merge(update);
    if (update.sessionUpdate === "tool_call") {
      this.#say(this.#speech.end());
      this.#said &&= `${this.#said.trimEnd()}\n\n`;
    }
    if (update.sessionUpdate !== "agent_message_chunk" || update.content.type !== "text") return;
    this.#say(this.#speech.write(update.content.text));
  }

  #say(text: string): void {
    const said = this.#said + text;
    this.#isCut ||= said.length > LONGEST_ANSWER;
    this.#said = said.slice(-LONGEST_ANSWER);
  }

  /** An update holds only what has changed. Returns all that is known of the call. */
  merge(update: ToolCallUpdate): ToolCallUpdate {
    const given = Object.entries(update).filter(([, value]) => !isEmpty(value));
    const { toolCallId } = update;
    const call: ToolCallUpdate = { toolCallId, ...this.#calls.get(toolCallId), ...Object.fromEntries(given) };
    const { kind, title, status } = call;
    const isOver = status === "completed" || status === "failed";
    this.#calls.set(toolCallId, isOver ? { toolCallId, kind, title, status } : call);
    const [oldest] = this.#calls.keys();
    if (oldest !== undefined && this.#calls.size > MOST_STEPS) {
      this.#calls.delete(oldest);
      this.#refusals.delete(oldest);
      this.#forgotten++;
    }
    return call;
  }

  refuse({ toolCallId }: ToolCallUpdate, why: string): void {
    this.#refusals.set(toolCallId, why);
  }

  /** One line for each call. */
  steps(except?: ToolCallUpdate): string[] {
    const calls = [...this.#calls.values()].filter(({ toolCallId }) => toolCallId !== except?.toolCallId);
    const lines = calls.map(({ toolCallId, kind, title, status }) => {
      const state = this.#refusals.get(toolCallId) ?? STATES[status ?? "pending"];
      return `- ${kind ?? "other"}: ${headline(this.#redact(title ?? toolCallId), 120)} (${state})`;
    });
    const gap = this.#forgotten > 0 ? [`- ${this.#forgotten} more, not listed`] : [];
    return [...this.#earlier.slice(-MOST_STEPS), ...gap, ...lines];
  }

  report(fault: string | undefined): string {
    this.#say(this.#speech.end());
    if (fault) this.#said = redactStart(this.#said, this.#redact);
    const steps = this.steps();
    const said = `${this.#isCut ? "[cut: the start of what it said]\n" : ""}${this.#said.trim()}`;
    const answer = fault ? said && `It had said:\n${said}` : said || "It gave no answer.";
    return [fault, answer, steps.length > 0 && `Its tool calls:\n${steps.join("\n")}`].filter(Boolean).join("\n\n");
  }
}

function isEmpty(value: unknown): boolean {
  return Array.isArray(value) || isObject(value) ? Object.keys(value).length === 0 : (value ?? "") === "";
}
