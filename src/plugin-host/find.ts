/** Finds the class of each configured plugin, and finishes the checks of the config that need it. */
import { dirname } from "node:path";
import { z } from "zod";
import { messageOf, RouseError } from "../base/errors.ts";
import type { Path } from "../base/input/schema.ts";
import { type Problem, problemAt, shown, suggestion } from "../base/input/validate.ts";
import { nearest } from "../base/nearest.ts";
import type { Config } from "../config/config.ts";
import { checkProfileTools } from "../engine/access/profile-tools.ts";
import { OWN_TOOLS } from "../engine/access/tool-names.ts";
import type { Plugin, PluginClass } from "../plugin-api/api.ts";
import type { PluginEntry } from "../plugin-api/config.ts";
import { namesOf, readArgs } from "../plugin-api/config.ts";
import { builtInPlugins } from "../plugins/built-in.ts";
import type { Owner } from "./additions.ts";
import { importPlugin } from "./import.ts";

export interface Found {
  owner: Owner;
  create(): Plugin;
}

export async function findPlugins(config: Config): Promise<Found[]> {
  const problems: Problem[] = [];
  const found: Found[] = [];
  const servers = Object.keys(config.mcp_servers);
  const taken = ["agent", ...servers, ...builtInPlugins.map(({ Plugin }) => Plugin.id)];
  for (const entry of config.plugins) {
    const { module, listedAt: at } = entry;
    const Plugin = at ? await classOf(config, entry, at, problems) : builtInClass(module);
    if (!Plugin) continue;
    if (at) {
      const fault = idFault(Plugin.id, taken);
      if (fault) problems.push(problemAt([...at, "module"], `is the plugin ${module}, ${fault}`));
      taken.push(Plugin.id);
    }
    const args = at ? readArgs(Plugin, entry.args, at, problems) : entry.args;
    found.push({ owner: { id: Plugin.id, module, builtIn: !at }, create: () => new Plugin(args) });
  }
  if (problems.length > 0) throw new RouseError("invalid", config.report(problems));
  assertFitsPlugins(config, found);
  return found;
}

/** The checks that need the ids of the operator's plugins. A reload makes them too, against those that are loaded. */
export function assertFitsPlugins(config: Config, found: readonly Found[]): void {
  const ids = found.flatMap(({ owner }) => (owner.builtIn ? [] : [owner.id]));
  if (ids.length === 0) return;
  const servers = Object.keys(config.mcp_servers);
  const problems = servers.flatMap((server) => {
    const id = ids.find((id) => overlaps(id, server));
    return id ? [problemAt(["mcp_servers", server], `overlaps ${id}, the id of a plugin. Choose another name.`)] : [];
  });
  const sources = { prefixes: [...servers, ...ids], agents: Object.keys(config.external_agents) };
  checkProfileTools(config.access_profiles, sources, problems);
  if (problems.length > 0) throw new RouseError("invalid", config.report(problems));
}

function overlaps(id: string, name: string): boolean {
  return `${name}_`.startsWith(`${id}_`) || id.startsWith(`${name}_`);
}

function builtInClass(module: string): PluginClass | undefined {
  // The config has checked the arguments against this plugin's own schema.
  return builtInPlugins.find((plugin) => plugin.module === module)?.Plugin as PluginClass | undefined;
}

async function classOf(
  config: Config,
  entry: PluginEntry,
  at: Path,
  problems: Problem[],
): Promise<PluginClass | undefined> {
  const { module, class: name = "default" } = entry;
  const refuse = (key: string, fault: string): undefined => void problems.push(problemAt([...at, key], fault));
  let exports: Record<string, unknown>;
  try {
    exports = await importPlugin(module, config.file ? dirname(config.file) : process.cwd());
  } catch (error) {
    const near = nearest(module, namesOf(builtInPlugins));
    return refuse(
      "module",
      `is ${module}, which failed to load: ${messageOf(error)}${near ? ` Did you mean ${near}?` : ""}`,
    );
  }
  const Plugin = exports[name];
  if (!isPluginClass(Plugin)) {
    const classes = Object.keys(exports).filter((key) => isPluginClass(exports[key]));
    const advice = classes.length > 0 ? suggestion(name, classes) : "It exports no such class.";
    return refuse(
      "class",
      `must name an export of ${module} that is a class with a setup method; got ${shown(name)}. ${advice}`,
    );
  }
  if (Plugin.args === undefined || Plugin.args instanceof z.ZodObject) return Plugin;
  return refuse("module", `is the plugin ${module}, whose static args must be a z.object, with z from rouse/plugin.`);
}

function isPluginClass(value: unknown): value is PluginClass {
  return typeof value === "function" && typeof value.prototype?.setup === "function";
}

/** A profile that lists `notes_*` must reach the tools of that one plugin, and no others. */
function idFault(id: unknown, taken: readonly string[]): string | undefined {
  if (typeof id !== "string" || !/^[a-z][a-z0-9_]{0,29}$/.test(id)) {
    return `whose static id must be up to 30 lower-case letters, digits or _; got ${shown(id ?? null)}. Example: notes`;
  }
  const other = [...taken, ...OWN_TOOLS].find((name) => overlaps(id, name));
  return other && `whose id, ${id}, overlaps ${other}: the name of a plugin, an MCP server or a tool.`;
}
