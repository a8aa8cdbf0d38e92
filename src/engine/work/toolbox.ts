/** Carries out an agent's tool calls: through the gate, at most once, and with every failure turned into a result. */
import type { ToolCall } from "../../agent/messages.ts";
import type { Toolbox, ToolResult } from "../../agent/types.ts";
import { messageOf, RouseError } from "../../base/errors.ts";
import { parseJson } from "../../base/input/parse.ts";
import { nearest } from "../../base/nearest.ts";
import { cut } from "../../base/text.ts";
import { accessTo } from "../access/gate.ts";
import { type Need, NeedsApproval, requireApproval } from "../access/need.ts";
import type { Profile } from "../access/profiles.ts";
import { workspaceOf } from "../access/workspaces.ts";
import type { Core } from "../core/core.ts";
import type { Caller } from "../core/operation.ts";
import { CUT_OFF, setCallState } from "../turns/calls.ts";
import { TurnLost } from "../turns/turns.ts";
import { park } from "../waits/approvals/ask.ts";
import { denialText, type Standing, standingOf } from "../waits/approvals/decided.ts";
import type { HeldTurn } from "./claim.ts";
import { CallMeter, type TurnPayer } from "./meter.ts";
import type { Tool, ToolContext } from "./tool.ts";

const MAX_RESULT_LENGTH = 50_000;

export interface ToolboxOptions {
  turn: HeldTurn;
  /** The turn's own, or a subagent's. */
  conversationId: string;
  caller: Caller;
  payer: TurnPayer;
  profile: Profile;
  tools: readonly Tool[];
  notes: readonly string[];
}

type Outcome = Awaited<ReturnType<Toolbox["call"]>>;

export function createToolbox(core: Core, options: ToolboxOptions): Toolbox {
  const { turn, conversationId, caller, payer, profile, tools, notes } = options;
  const offered = tools.filter(({ name }) => accessTo(profile, name) !== "refuse");
  const place = { ...turn.row, conversation_id: conversationId };

  function refusal(name: string): string {
    if (tools.some((tool) => tool.name === name)) return `The access profile ${profile.name} does not allow ${name}.`;
    const near = nearest(
      name,
      offered.map((tool) => tool.name),
    );
    const hints = near ? [...notes, `Did you mean ${near}?`] : notes;
    return [`You have no tool named ${JSON.stringify(name)}.`, ...hints].join(" ");
  }

  function contextOf(call: ToolCall, { approved, resumed }: Standing, meter: CallMeter): ToolContext {
    const callerNow = { ...caller, agent: { profile: profile.name, ...caller.agent, approved } };
    return {
      caller: callerNow,
      signal: turn.signal,
      profile,
      call: { id: call.id, conversationId },
      workspace: () => workspaceOf(core, profile, caller),
      progress: () => turn.progress(),
      requireApproval: (need) => requireApproval(callerNow, need),
      resumed,
      meter,
    };
  }

  function wholeTool({ name }: Tool): Need {
    const reason = `The access profile ${profile.name} asks before each call of ${name}.`;
    return { key: `tool:${name}`, reason, repeatable: true };
  }

  /** A call that has to wait is never marked as started, so a crash before it is parked cannot cut it off. */
  async function carryOut(tool: Tool, call: ToolCall, context: ToolContext): Promise<Outcome | NeedsApproval> {
    const stopped = await caught(tool, () => {
      const input = inputOf(call);
      if (accessTo(profile, tool.name) === "ask") context.requireApproval(tool.need?.(input) ?? wholeTool(tool));
      return undefined;
    });
    if (stopped) return stopped;
    await turn.save((tx) => setCallState(tx, place, call.id, "started"));
    const run = () => caught(tool, () => tool.run(inputOf(call), context));
    return (await untilAborted(turn.signal, run)) ?? "interrupted";
  }

  async function caught<T>(tool: Tool, work: () => T | Promise<T>): Promise<T | ToolResult | NeedsApproval> {
    try {
      return await work();
    } catch (err) {
      if (err instanceof NeedsApproval) return err;
      if (err instanceof TurnLost) throw err;
      if (err instanceof RouseError) {
        // The same arguments refused again are no progress, even if the refusal quotes the time.
        const gist = err.code === "invalid" ? err.code : undefined;
        return { text: JSON.stringify({ error: err }), isError: true, gist };
      }
      if (!turn.signal.aborted) core.log.warn({ err, tool: tool.name }, "a tool threw");
      return { text: messageOf(err), isError: true };
    }
  }

  return {
    offered,
    notes,
    async call(call) {
      const tool = offered.find(({ name }) => name === call.name);
      const standing = await turn.read((db) => standingOf(db, turn.row, profile, { id: call.id, conversationId }));
      const { started, denied } = standing;
      if (started && !tool?.readOnly && !tool?.resumable) return { text: CUT_OFF, isError: true };
      if (denied) return { text: denialText(denied), isError: true };
      if (!tool) return { text: refusal(call.name), isError: true };

      const meter = new CallMeter(core, turn, payer);
      const outcome = await carryOut(tool, call, contextOf(call, standing, meter)).finally(() => meter.close());
      if (outcome instanceof NeedsApproval) {
        const input = outcome.need.step?.arguments ?? inputOf(call);
        const asked = { conversationId, callId: call.id, tool: tool.name, input };
        await turn.save((tx) => park(core, tx, turn.row, { ...asked, need: outcome.need, profile }));
        return "parked";
      }
      if (typeof outcome === "string") return outcome;
      return { ...outcome, text: cut(core.redact(outcome.text), MAX_RESULT_LENGTH) };
    },
  };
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
