/** Finds slips in the tools that profiles list. One in `ask` would let a tool run unasked. */
import { type Problem, problemAt, shown } from "../../base/input/validate.ts";
import { nearest } from "../../base/nearest.ts";
import { FORGE_TOOLS, matches, namesItsSource, OWN_TOOLS } from "./tool-names.ts";

type Lists = { name: string } & Record<"allow" | "ask", readonly string[]>;

interface Sources {
  /** The names of MCP servers and the ids of plugins. What they offer is not known until a turn asks them. */
  prefixes: string[];
  agents: string[];
}

export function checkProfileTools(profiles: readonly Lists[], sources: Sources, problems: Problem[]): void {
  for (const profile of profiles) {
    for (const list of ["allow", "ask"] as const) {
      for (const [index, pattern] of profile[list].entries()) {
        const fault = toolFault(pattern, list, sources);
        if (fault) problems.push(problemAt(["access_profiles", profile.name, list, index], fault));
      }
    }
  }
}

function toolFault(pattern: string, list: "allow" | "ask", { prefixes, agents }: Sources): string | undefined {
  const agentTools = agents.map((name) => `agent_${name}`);
  if (FORGE_TOOLS.includes(pattern) || OWN_TOOLS.some((tool) => matches(pattern, tool))) return undefined;
  if (prefixes.some((prefix) => pattern.startsWith(`${prefix}_`))) return undefined;
  if (namesItsSource(pattern) && agentTools.some((tool) => matches(pattern, tool))) return undefined;
  const near =
    agentTools.find((tool) => tool === `agent_${pattern}`) ??
    nearest(pattern, [...OWN_TOOLS, ...FORGE_TOOLS, ...agentTools, ...prefixes.map((prefix) => `${prefix}_*`)]);
  if (near && (namesItsSource(pattern) || list === "allow")) {
    return `matches no tool; got ${shown(pattern)}. Did you mean ${near}?`;
  }
  if (namesItsSource(pattern) || list === "ask") return undefined;
  const advice = `For the tools of an MCP server or a plugin, start with its name, as in "github_*".`;
  return `matches no tool; got ${shown(pattern)}. ${advice}`;
}
