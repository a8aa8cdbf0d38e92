/** Loads the configured plugins, and gathers what they add. */
import type { TaskPolicy } from "./base/core.ts";
import { operations } from "./engine/operations.ts";
import type { ToolSource } from "./engine/turns/tool.ts";
import type { PluginApi } from "./plugin.ts";
import { builtInPlugins } from "./plugins/built-in.ts";

export interface LoadedPlugins {
  policy: TaskPolicy;
  toolsFor: ToolSource;
  stop(): Promise<void>;
}

type Host = Pick<PluginApi, "config" | "home" | "log" | "clock" | "redact" | "call">;

export async function loadPlugins(host: Host): Promise<LoadedPlugins> {
  const sources: ToolSource[] = [];
  const stops: Parameters<PluginApi["onStop"]>[0][] = [];
  let policy: TaskPolicy | undefined;
  const api = {
    ...host,
    operations,
    onStop: (stop: (typeof stops)[number]) => void stops.push(stop),
    addTools: (source: ToolSource) => void sources.push(source),
    setTaskPolicy(chosen: TaskPolicy) {
      policy = chosen;
    },
  };
  for (const { module, args } of host.config.plugins) {
    const found = builtInPlugins.find((plugin) => plugin.module === module);
    // The config has checked the arguments against this plugin's own schema.
    if (found) await new found.Plugin(args as never).setup(api as unknown as PluginApi);
  }
  if (!policy) throw new Error("No plugin has set the rules for tasks.");
  return {
    policy,
    toolsFor: async (agent) => (await Promise.all(sources.map((source) => source(agent)))).flat(),
    async stop() {
      for (const result of await Promise.allSettled(stops.map(async (stop) => stop()))) {
        if (result.status === "rejected") host.log.error({ err: result.reason }, "a plugin failed to stop");
      }
    },
  };
}
