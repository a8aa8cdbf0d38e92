/** One call of an external agent's tool: start its proxy and its process, talk to it, and end both. */
import { once } from "node:events";
import type { StopReason } from "@agentclientprotocol/sdk";
import {
  type ExternalAgentConfig,
  messageOf,
  ownFiles,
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
  let fault: string | undefined;
  try {
    if (agent.provider) proxy = await startProxy(agent.provider, context, api, onRefusal);
    program = await start(agent, proxy, context, api);
    const talk = converse(program, {
      workspace: await context.workspace(),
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
    const reason = await Promise.race([talk, stopped]);
    fault = reason && EARLY_ENDS[reason];
  } catch (error) {
    fault = `${program ? "failed" : "could not be started"}: ${messageOf(error)}`;
  } finally {
    // Read before the clean-up, whose broken connections are no news.
    halt.abort(null);
    await Promise.all([program?.stop(), proxy?.close()]);
  }
  const { reason } = signal;
  if (reason instanceof Error) throw reason;
  if (typeof reason === "string") fault = reason;
  return { text: transcript.report(fault && `The agent ${name} ${fault}`), isError: fault !== undefined };
}

async function start(
  { command, args, env, folders }: ExternalAgentConfig,
  proxy: MeteringProxy | undefined,
  context: ToolContext,
  { home, config, redact }: PluginApi,
): Promise<Program> {
  const fill = (text: string): string =>
    proxy ? text.replaceAll("{proxy_url}", proxy.url).replaceAll("{proxy_key}", proxy.key) : text;
  const workspace = await context.workspace();
  context.signal.throwIfAborted();
  return startProgram(command, args.map(fill), {
    ...context.profile.shell,
    network: true,
    workspace,
    hidden: ownFiles({ ...config, home }),
    redact,
    readable: folders,
    variables: Object.fromEntries(Object.entries(env).map(([key, value]) => [key, fill(value)])),
    onOutput: () => context.progress(),
  });
}
