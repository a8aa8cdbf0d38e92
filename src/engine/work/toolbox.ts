/** Carries out an agent's tool calls: through the gate, at most once, and with every failure turned into a result. */

import type { Pause } from "../../agent/ending.ts";
import type { ToolCall } from "../../agent/messages.ts";
import type { Toolbox, ToolResult } from "../../agent/types.ts";
import { messageOf, RouseError } from "../../base/errors.ts";
import { parseJson } from "../../base/input/parse.ts";
import { nearest } from "../../base/nearest.ts";
import { cut } from "../../base/text.ts";
import { accessTo } from "../access/gate.ts";
import { type Need, NeedsApproval, requireApproval } from "../access/need.ts";
import type { Caller } from "../core/operation.ts";
import { WaitsForRun } from "../runs/end-of-run.ts";
import { CUT_OFF, setCallState } from "../turns/calls.ts";
import { TurnLost } from "../turns/turns.ts";
import { askApproval } from "../waits/approvals/ask.ts";
import { type Decided, decidedOf, denialText } from "../waits/approvals/decided.ts";
import { withCommandOptions } from "./commands/options.ts";
import { isDry, record, WOULD_WAIT, whyRecorded } from "./dry/calls.ts";
import { workspaceOfCall } from "./lost-workspace.ts";
import { CallMeter } from "./meter.ts";
import type { Tool, ToolContext } from "./tool.ts";
import { WAITING_TOOL, waitForRun } from "./waits/run.ts";
import type { Work } from "./work.ts";

const MAX_RESULT_LENGTH = 50_000;

/** The conversation is the turn's own, or a subagent's. The profile has no say in the tools that are `given`. */
export function createToolbox(
  work: Work,
  conversationId: string,
  tools: readonly Tool[],
  notes: readonly string[],
  given: readonly Tool[],
): Toolbox {
  const { core, claim, caller } = work;
  const { name: profileName } = work.profile;
  const isOpen = (tool: Tool): boolean => given.includes(tool) || accessTo(work.profile, tool.name) !== "refuse";
  // A reload does not change these, since providers cache them. Each call is held to the profile of its moment.
  const offered = [...tools, ...given].filter(isOpen);
  const place = { ...claim.turn, conversation_id: conversationId };

  function refusal(name: string): string {
    if (tools.some((tool) => tool.name === name)) return `The access profile ${profileName} does not allow ${name}.`;
    const near = nearest(
      name,
      offered.map((tool) => tool.name),
    );
    const hints = near ? [...notes, `Did you mean ${near}?`] : notes;
    return [`You have no tool named ${JSON.stringify(name)}.`, ...hints].join(" ");
  }

  function contextOf(call: ToolCall, { approved, resumed, waited }: Decided, meter: CallMeter): ToolContext {
    const wait = call.name === WAITING_TOOL && caller.agent?.run ? (waited ? "over" : "parks") : undefined;
    const callerNow: Caller = { ...caller, agent: { profile: profileName, ...caller.agent, approved, wait } };
    return {
      caller: callerNow,
      signal: claim.signal,
      get profile() {
        return work.profile;
      },
      call: { id: call.id, conversationId },
      workspace: () => workspaceOfCall(work, conversationId),
      command: async (run, variables) =>
        withCommandOptions(work, { workspace: await workspaceOfCall(work, conversationId), variables }, run),
      progress: () => claim.progress(),
      requireApproval: (need) => requireApproval(callerNow, need),
      resumed,
      meter,
    };
  }

  function wholeTool({ name }: Tool): Need {
    const reason = `The access profile ${profileName} asks before each call of ${name}.`;
    return { key: `tool:${name}`, reason, repeatable: true };
  }

  /** A call that has to wait, or that comes too late, is never marked as started, so nothing can cut it off. */
  async function carryOut(
    tool: Tool,
    call: ToolCall,
    context: ToolContext,
  ): Promise<ToolResult | Pause | NeedsApproval | WaitsForRun> {
    const stopped = await caught(tool, () => {
      const input = inputOf(call);
      if (accessTo(work.profile, tool.name) === "ask" && !tool.asksItself && !given.includes(tool))
        context.requireApproval(tool.need?.(input) ?? wholeTool(tool));
      return undefined;
    });
    if (stopped) return stopped;
    const recorded = isDry(work) && (await caught(tool, () => recordIfDue(tool, call, context)));
    if (claim.signal.aborted) return "interrupted";
    if (recorded) return recorded;
    await claim.save((tx) => setCallState(tx, place, call.id, "started"));
    const run = () => caught(tool, () => tool.run(inputOf(call), context));
    return (await untilAborted(claim.signal, run)) ?? "interrupted";
  }

  /** For a dry run. Nothing if the call is to be made. */
  async function recordIfDue(
    tool: Tool,
    call: ToolCall,
    context: ToolContext,
  ): Promise<ToolResult | Pause | undefined> {
    const why = await whyRecorded(work, tool);
    if (why === undefined) return undefined;
    const seen = await tool.preview?.(inputOf(call), context);
    if (typeof seen === "string" || (seen && "text" in seen)) return seen;
    return record(work, context.call, { tool: tool.name, arguments: inputOf(call), ...seen }, why);
  }

  async function caught<T>(
    tool: Tool,
    work: () => T | Promise<T>,
  ): Promise<T | ToolResult | NeedsApproval | WaitsForRun> {
    try {
      return await work();
    } catch (err) {
      if (err instanceof NeedsApproval || err instanceof WaitsForRun) return err;
      if (err instanceof TurnLost) throw err;
      if (err instanceof RouseError) {
        // The same arguments refused again are no progress, even if the refusal quotes the time.
        const gist = err.code === "invalid" ? err.code : undefined;
        return { text: JSON.stringify({ error: err }), isError: true, gist };
      }
      if (!claim.signal.aborted) core.log.warn({ err, tool: tool.name }, "a tool threw");
      return { text: messageOf(err), isError: true };
    }
  }

  async function answer(call: ToolCall): Promise<ToolResult | Pause> {
    const { profile } = work;
    const tool = offered.find(({ name }) => name === call.name);
    const decided = await claim.read((db) => decidedOf(db, claim.turn, profile, { id: call.id, conversationId }));
    const { started, denied } = decided;
    if (started && !tool?.readOnly && !tool?.resumable) return { text: CUT_OFF, isError: true };
    if (denied) return { text: denialText(denied), isError: true };
    if (!tool || !isOpen(tool)) return { text: refusal(call.name), isError: true };

    const meter = new CallMeter(work);
    const result = await carryOut(tool, call, contextOf(call, decided, meter)).finally(() => meter.close());
    if (result instanceof WaitsForRun) return waitForRun(work, { id: call.id, conversationId }, result);
    if (result instanceof NeedsApproval) {
      const input = result.need.step?.arguments ?? inputOf(call);
      if (isDry(work))
        return record(work, { id: call.id, conversationId }, { tool: tool.name, arguments: input }, WOULD_WAIT);
      const asked = { conversationId, callId: call.id, tool: tool.name, input };
      await claim.save((tx) => askApproval(core, tx, claim.turn, { ...asked, need: result.need, profile }));
      return "parked";
    }
    if (typeof result === "string") return result;
    return { ...result, text: cut(core.redact(result.text), MAX_RESULT_LENGTH) };
  }

  return { offered, notes, call: (call) => claim.letEnd(() => answer(call)) };
}

function inputOf(call: ToolCall): unknown {
  return parseJson(call.arguments) ?? {};
}

/** A tool that ignores its signal must not keep the turn from ending. */
export function untilAborted<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    if (signal.aborted) return giveUp();
    signal.addEventListener("abort", giveUp);
    work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
}
