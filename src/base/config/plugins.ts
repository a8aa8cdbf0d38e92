/** Matches the listed plugins with the built-in ones, and checks their arguments. */

import { z } from "zod";
import { nameOf, type Path } from "../input/schema.ts";
import { type Problem, shown, suggestion } from "../input/validate.ts";
import type { PluginEntry } from "./config.ts";
import type { pluginEntrySchema } from "./schema.ts";

export interface BuiltInPlugin {
  module: string;
  aliases?: string[];
  priority: number;
  Plugin: { name: string; args?: z.ZodObject };
}

const NO_ARGS = z.strictObject({});

export function resolvePlugins(
  listed: z.output<typeof pluginEntrySchema>[],
  builtIn: readonly BuiltInPlugin[],
  checkArgs: (schema: z.ZodObject, args: unknown, at: Path) => Record<string, unknown> | undefined,
  problems: Problem[],
): PluginEntry[] {
  const entries = new Map<BuiltInPlugin, Pick<PluginEntry, "priority" | "args">>();
  for (const [index, entry] of listed.entries()) {
    const refuse = (key: string, fault: string): void => {
      const path = ["plugins", index, key];
      problems.push({ path, message: `${nameOf(path)} ${fault}` });
    };
    const plugin = builtIn.find(({ module, aliases }) => module === entry.module || aliases?.includes(entry.module));
    if (plugin === undefined) {
      const advice = suggestion(
        entry.module,
        builtIn.flatMap(({ module, aliases = [] }) => [module, ...aliases]),
      );
      refuse("module", `must be a built-in plugin in this version; got ${shown(entry.module)}. ${advice}`);
      continue;
    }
    if (entries.has(plugin)) refuse("module", `lists ${plugin.module} a second time. Merge the two entries.`);
    if (entry.class !== undefined && entry.class !== plugin.Plugin.name) {
      refuse("class", `must be ${plugin.Plugin.name}, or be left out; got ${shown(entry.class)}.`);
    }
    const args = checkArgs(plugin.Plugin.args ?? NO_ARGS, entry.args, ["plugins", index, "args"]) ?? {};
    entries.set(plugin, { priority: entry.priority ?? plugin.priority, args });
  }
  return builtIn
    .map((plugin) => ({
      module: plugin.module,
      class: plugin.Plugin.name,
      ...(entries.get(plugin) ?? { priority: plugin.priority, args: plugin.Plugin.args?.parse({}) ?? {} }),
    }))
    .sort((a, b) => a.priority - b.priority);
}
