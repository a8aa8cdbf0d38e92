/** Whether an event fires a task. Real fires and `test_trigger` both ask `decide`, so they cannot disagree. */
import { hasCode, invalid, RouseError } from "../base/errors.ts";
import { checkBind } from "./bind.ts";
import { type Clause, parseClause, regexIn } from "./clause.ts";
import type { Catalog, EventType, Payload } from "./event-type.ts";
import { findType, quoted, textOf, valueOfPath } from "./paths.ts";
import { globMatches } from "./patterns.ts";
import { MOST_STEPS, partsOf, stepsToCompile } from "./steps.ts";

const MAX_CLAUSES = 20;
/** @limit Events and webhooks: The longest clause of a trigger (characters) */
const MAX_LENGTH = 1000;
/** Up to this `weightOf`, deciding takes a few milliseconds at most. */
export const LIGHT = 100_000;

export interface Trigger {
  on: string;
  scope: string | null;
  when: string[];
  bind: Record<string, string>;
}

export interface Listener extends Trigger {
  /** Null for a trigger that is only being tried. */
  id: string | null;
  ownerId: string;
  paused: boolean;
  /** Why its bounds let no event fire it just now. */
  outOfBounds?: string | false;
}

export interface Happening {
  id: string | null;
  type: string;
  scope: string;
  payload: Payload;
  /** Whose work it is about. */
  ownerId: string | null;
  /** The tasks that led to it. */
  chain: readonly string[];
  /** Other names that the scope goes by: a declared task's name. */
  aliases: readonly string[];
  ignoredActor: boolean;
}

export interface Verdict {
  outcome: "match" | "no_match" | "invalid";
  stage: string | null;
  reason: string;
  path?: string;
  found?: unknown;
}

/** Throws `invalid`, naming the field. With `prompt`, every `{{name}}` in it must be bound. */
export function checkTrigger(catalog: Catalog, trigger: Trigger, prompt?: string): Trigger {
  checkSize(trigger);
  const type = findType(catalog, trigger.on, "on");
  const when = trigger.when.map((text) => text.trim());
  for (const index of when.keys()) clauseAt(type, when, index);
  return { on: type.type, scope: trigger.scope?.trim() || null, when, bind: checkBind(type, trigger.bind, prompt) };
}

export function checkSize({ scope, when }: Trigger): void {
  const refuse = (field: string, message: string): RouseError => new RouseError("too_large", message, { field });
  if (when.length > MAX_CLAUSES) throw refuse("when", `when takes at most ${MAX_CLAUSES} clauses; got ${when.length}.`);
  const long = when.findIndex((text) => text.length > MAX_LENGTH);
  if (long >= 0) throw refuse("when", `when[${long}] is longer than ${MAX_LENGTH} characters.`);
  if (scope && scope.length > MAX_LENGTH) throw refuse("scope", `scope is longer than ${MAX_LENGTH} characters.`);
}

/** A quick, high guess at the steps that a trigger takes to be read and tried on a payload of this length. */
export function weightOf(when: readonly string[], payloadLength: number): number {
  const steps = when.map((text) => {
    const regex = regexIn(text);
    return stepsToCompile(regex) + (1 + (regex ? partsOf(regex) : text.length / 100)) * payloadLength;
  });
  return steps.reduce((sum, more) => sum + more, 0);
}

function clauseAt(type: EventType, when: readonly string[], index: number): Clause {
  const text = when[index] ?? "";
  try {
    const clause = parseClause(type, text);
    if (!regexIn(text) || weightOf(when.slice(0, index + 1), 0) <= MOST_STEPS) return clause;
    throw invalid("when", "The regexes up to here are too large together. Use fewer, or smaller repeat counts.");
  } catch (error) {
    throw hasCode(error, "invalid") ? invalid("when", `when[${index}], ${quoted(text)}: ${error.message}`) : error;
  }
}

export function decide(catalog: Catalog, listener: Listener, event: Happening, maxChainDepth: number): Verdict {
  const judge = judgeFor(catalog, listener, maxChainDepth);
  return typeof judge === "function" ? judge(event) : judge;
}

/** Reads a trigger once, for any number of events. One that cannot be read has its verdict before any event is seen. */
export function judgeFor(
  catalog: Catalog,
  listener: Listener,
  maxChainDepth: number,
): Verdict | ((event: Happening) => Verdict) {
  let stage = "event_type";
  try {
    const type = findType(catalog, listener.on, "on");
    const clauses = listener.when.map((_, index) => {
      stage = `when[${index}]`;
      return clauseAt(type, listener.when, index);
    });
    return (event) =>
      stopAt("event_type", event.type !== type.type && `It listens to ${type.type}, and this is ${event.type}.`) ??
      stopAt("scope", outOfScope(listener, event)) ??
      failedClause(clauses, listener, event) ??
      stopAt("bounds", listener.outOfBounds ?? false) ??
      stopAt("paused", listener.paused && "The event fits, but the task is not active.") ??
      stopAt("provenance", badProvenance(listener, event, maxChainDepth)) ?? {
        outcome: "match",
        stage: null,
        reason: "The event passed every stage.",
      };
  } catch (error) {
    if (hasCode(error, "invalid")) return { outcome: "invalid", stage, reason: error.message };
    throw error;
  }
}

function stopAt(stage: string, reason: string | false): Verdict | undefined {
  return reason ? { outcome: "no_match", stage, reason } : undefined;
}

export function ofAnotherUser(type: string): string {
  return `The event is about another user's ${type.startsWith("task.") ? "task" : "work"}.`;
}

function outOfScope({ scope, ownerId }: Listener, event: Happening): string | false {
  if (event.ownerId !== null && event.ownerId !== ownerId) return ofAnotherUser(event.type);
  if (!scope) return false;
  const fits = [event.scope, ...event.aliases].some((name) => globMatches(scope.toLowerCase(), name.toLowerCase()));
  return !fits && `The event's scope, ${quoted(event.scope)}, does not fit ${quoted(scope)}.`;
}

function failedClause(clauses: Clause[], { when }: Listener, { payload }: Happening): Verdict | undefined {
  let left = MOST_STEPS;
  for (const [index, { path, holds, steps }] of clauses.entries()) {
    const found = valueOfPath(payload, path);
    left -= steps(found);
    if (left < 0) {
      const length = textOf(found).length.toLocaleString("en-US");
      const reason = `${quoted(when[index])} was not tried: on the ${length} characters of ${path} it could take too long. Use a shorter pattern, or smaller repeat counts.`;
      return { outcome: "invalid", stage: `when[${index}]`, reason, path };
    }
    if (holds(found)) continue;
    const fact = found === null ? `the event has no ${path}` : `${path} is ${quoted(found)}`;
    const reason = `${quoted(when[index])} does not hold: ${fact}.`;
    return { outcome: "no_match", stage: `when[${index}]`, reason, path, found };
  }
  return undefined;
}

function badProvenance({ id }: Listener, { chain, ignoredActor }: Happening, maxChainDepth: number): string | false {
  if (id !== null && chain.includes(id)) return "This task helped to cause the event, so firing it would make a loop.";
  if (chain.length >= maxChainDepth) {
    return `The chain of tasks behind the event is already ${chain.length} long, and max_chain_depth is ${maxChainDepth}.`;
  }
  return ignoredActor && "The event's actor is one of its source's ignore_actors.";
}
