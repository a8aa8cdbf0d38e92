/** The `plugins` key. It matches the listed plugins with the built-in ones. Any other is checked when it is loaded. */

import { z } from "zod";
import type { Path } from "../base/input/schema.ts";
import { type Problem, problemAt, shown, suggestion, validate } from "../base/input/validate.ts";
import { secretsByName, shownSafely } from "../config/secrets.ts";
import type { Section } from "../config/section.ts";

export interface PluginEntry {
  /** A built-in plugin always goes by its `rouse/...` name here. */
  module: string;
  class?: string;
  priority: number;
  args: Record<string, unknown>;
  /** Set on a plugin that is not built in. Its class and `args` are checked when it is loaded. */
  listedAt?: Path;
}

export interface BuiltInPlugin {
  module: string;
  aliases?: string[];
  priority: number;
  Plugin: { name: string; args?: z.ZodObject };
}

const NO_ARGS = z.strictObject({});
/** After all the built-in ones. */
const USUAL_PRIORITY = 100;

const pluginEntrySchema = z.strictObject({
  module: z
    .string()
    .meta({ examples: ["rouse/task-tools"] })
    .describe("A built-in plugin's name, a package, or a path from the folder of this file."),
  class: z.string().optional().describe("The export that is the plugin. Default: the default export."),
  priority: z.int().optional().describe("A lower one loads first. Default: 100, or less for a built-in plugin."),
  args: z.record(z.string(), z.unknown()).default({}).describe("The plugin's settings."),
});

const schema = z
  .array(pluginEntrySchema.meta({ examples: [{ module: "rouse/task-tools" }] }))
  .default([])
  .describe("The plugins to load. A built-in plugin that is not listed loads with its defaults.");

declare module "../config/config.ts" {
  interface Config {
    /** Every plugin to load, built-in ones included, in order of priority. */
    plugins: PluginEntry[];
  }
}

export function pluginsSection(builtIn: readonly BuiltInPlugin[]): Section<"plugins", typeof schema> {
  return {
    key: "plugins",
    schema,
    resolve: (listed, { problems }) => resolvePlugins(listed, builtIn, problems),
    secrets: (plugins) => plugins.flatMap(({ args }) => secretsByName(args)),
  };
}

export function resolvePlugins(
  listed: z.output<typeof pluginEntrySchema>[],
  builtIn: readonly BuiltInPlugin[],
  problems: Problem[],
): PluginEntry[] {
  const chosen = new Map<BuiltInPlugin, Pick<PluginEntry, "priority" | "args">>();
  const others: PluginEntry[] = [];
  for (const [index, entry] of listed.entries()) {
    const at = ["plugins", index];
    const refuse = (key: string, fault: string): void => void problems.push(problemAt([...at, key], fault));
    const module = entry.module.trim();
    const plugin = builtIn.find((known) => namesOf([known]).includes(module.toLowerCase()));
    if (!plugin && /^rouse\//i.test(module)) {
      refuse("module", `is not a built-in plugin; got ${shown(module)}. ${suggestion(module, namesOf(builtIn))}`);
    } else if (!plugin) {
      others.push({ ...entry, module, priority: entry.priority ?? USUAL_PRIORITY, listedAt: at });
    } else {
      if (chosen.has(plugin)) refuse("module", `lists ${plugin.module} a second time. Merge the two entries.`);
      if (entry.class !== undefined && entry.class !== plugin.Plugin.name) {
        refuse("class", `must be ${plugin.Plugin.name}, or be left out; got ${shown(entry.class)}.`);
      }
      const args = readArgs(plugin.Plugin, entry.args, at, problems);
      chosen.set(plugin, { priority: entry.priority ?? plugin.priority, args });
    }
  }
  const own = builtIn.map((plugin) => ({
    module: plugin.module,
    ...(chosen.get(plugin) ?? { priority: plugin.priority, args: readArgs(plugin.Plugin, {}, [], problems) }),
  }));
  return [...own, ...others].sort((a, b) => a.priority - b.priority);
}

export function readArgs(
  { args: schema = NO_ARGS }: { args?: z.ZodObject },
  written: unknown,
  at: Path,
  problems: Problem[],
): Record<string, unknown> {
  // Strict, whatever the plugin's author wrote, or a misspelt argument would vanish.
  const strict = schema.def.catchall ? schema : schema.strict();
  const result = validate(strict, written, { at: [...at, "args"], show: shownSafely });
  problems.push(...result.problems);
  return result.value ?? {};
}

export function namesOf(plugins: readonly BuiltInPlugin[]): string[] {
  return plugins.flatMap(({ module, aliases = [] }) => [module, ...aliases]);
}
