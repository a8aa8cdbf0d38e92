/** One call of an external agent's tool: start its proxy and its process, talk to it, and end both. */
import { once } from "node:events";
import type { StopReason } from "@agentclientprotocol/sdk";
import {
  type CommandOptions,
  type ExternalAgentConfig,
  messageOf,
  type PluginApi,
  type Program,
  startProgram,
  type ToolContext,
  type ToolResult,
} from "../../plugin.ts";
import { Permissions } from "./permissions.ts";
import { type MeteringProxy, startProxy } from "./proxy/server.ts";
import { converse } from "./session.ts";
import { Transcript } from "./transcript.ts";

const EARLY_ENDS: Partial<Record<StopReason, string>> = {
  refusal: "refused the work.",
  max_tokens: "stopped early: its model's answer reached the length limit.",
  max_turn_requests: "stopped early: it reached its own limit of steps.",
  cancelled: "stopped early: it cancelled the work.",
};

interface Work {
  name: string;
  agent: ExternalAgentConfig;
  prompt: string;
}

export async function delegate(work: Work, context: ToolContext, api: PluginApi): Promise<ToolResult> {
  const { name, agent } = work;
  const permissions = new Permissions(name, context, api);
  const transcript = new Transcript(permissions.earlierSteps, api.redact);
  // Whatever ends the work early gives this a reason: the words for the result, or what parks the call.
  const halt = new AbortController();
  const signal = AbortSignal.any([context.signal, halt.signal]);
  const stopped = once(signal, "abort").then(() => undefined);
  const onRefusal = (reason: string): void => halt.abort(`was stopped. ${reason}`);

  let proxy: MeteringProxy | undefined;
  let program: Program | undefined;
  const fill = (text: string): string =>
    proxy ? text.replaceAll("{proxy_url}", proxy.url).replaceAll("{proxy_key}", proxy.key) : text;

  async function stop(): Promise<void> {
    // Before the clean-up, whose broken connections are no news.
    halt.abort(null);
    await Promise.all([program?.stop(), proxy?.close()]);
  }

  async function attend(options: CommandOptions): Promise<StopReason | undefined> {
    context.signal.throwIfAborted();
    const readable = [...(options.readable ?? []), ...agent.folders];
    // An agent is no use without a model, so only `hosts` can narrow its network.
    const reach = { network: options.network || true, ports: proxy ? [proxy.port] : [] };
    program = startProgram(agent.command, agent.args.map(fill), { ...options, ...reach, readable });
    const talk = converse(program, {
      workspace: options.workspace,
      prompt: [work.prompt, ...permissions.briefing()],
      clock: api.clock,
      redact: api.redact,
      onOutput: () => context.progress(),
      onUpdate: (update) => transcript.add(update),
      async permit(request) {
        const call = transcript.merge(request);
        try {
          signal.throwIfAborted();
          const refusal = permissions.judge(call, transcript.steps(call));
          if (refusal) transcript.refuse(call, refusal);
          return !refusal;
        } catch (needsApproval) {
          halt.abort(needsApproval);
          // It is left unanswered, since an agent that heard "no" would act on it.
          return new Promise(() => {});
        }
      },
    });
    return Promise.race([talk, stopped]).finally(stop);
  }

  let fault: string | undefined;
  try {
    if (agent.provider) proxy = await startProxy(agent.provider, context, api, onRefusal);
    const variables = Object.fromEntries(Object.entries(agent.env).map(([key, value]) => [key, fill(value)]));
    const { result, fault: ofState } = await context.command(attend, variables);
    fault = (result && EARLY_ENDS[result]) ?? (ofState && `has ended. ${ofState}`);
  } catch (error) {
    fault = `${program ? "failed" : "could not be started"}: ${messageOf(error)}`;
    if (!program) await stop();
  }
  const { reason } = signal;
  if (reason instanceof Error) throw reason;
  if (typeof reason === "string") fault = reason;
  const refusals = (program?.refusals() ?? []).map((refusal) => `[${refusal}]`);
  return {
    text: [transcript.report(fault && `The agent ${name} ${fault}`), ...refusals].join("\n"),
    isError: fault !== undefined,
  };
}
