/** Finds the class of each configured plugin. */
import type { Config } from "../base/config/config.ts";
import type { Plugin } from "../plugin-api/api.ts";
import { builtInPlugins } from "../plugins/built-in.ts";
import type { Owner } from "./additions.ts";

export interface Found {
  owner: Owner;
  create(): Plugin;
}

export async function findPlugins(config: Config): Promise<Found[]> {
  return config.plugins.flatMap(({ module, args }) => {
    const Plugin = builtInPlugins.find((plugin) => plugin.module === module)?.Plugin;
    return Plugin ? [{ owner: { id: Plugin.id, module, builtIn: true }, create: () => new Plugin(args as never) }] : [];
  });
}
