/** Whether one profile grants anything that another does not. Where that cannot be told, it does. */

import { LIMITS, type Limit, REPO_LIMITS } from "../../sandbox/limits.ts";
import { accessTo } from "./gate.ts";
import type { Profile } from "./profiles.ts";
import { allowsRepo } from "./repos.ts";
import { FORGE_TOOLS, matches, namesItsSource, OWN_TOOLS, PROGRAM_TOOLS, WORKSPACE_TOOLS } from "./tool-names.ts";

const RANK = { refuse: 0, ask: 1, allow: 2 } as const;
const NETWORKS = [false, "hosts", true];

/** In words, what `other` grants beyond `own`. Empty if it grants nothing more. */
export function grantsBeyond(own: Profile, other: Profile): string[] {
  const has = (tool: string): boolean => accessTo(other, tool) !== "refuse";
  const beyond = toolsBeyond(own, other);
  const runsAgents = [...other.allow, ...other.ask].some(
    (tool) => namesItsSource(tool) && overlap(tool, PROGRAM_TOOLS),
  );
  const runsPrograms = has("shell") || runsAgents;
  // Only the same folder will do: one inside it could be swapped for a link to anywhere.
  if (
    (runsPrograms || WORKSPACE_TOOLS.some(has)) &&
    other.workspace !== "temporary" &&
    other.workspace !== own.workspace
  ) {
    beyond.push(other.workspace === null ? "the user's workspace" : `the workspace ${other.workspace}`);
  }
  // "*" covers no named host, since a named one may be private.
  const hasNetwork = own.shell.sandbox === "none" || own.shell.network === true;
  if (has("fetch_url") || (runsPrograms && other.shell.network === "hosts" && !hasNetwork))
    beyond.push(...missing(own.hosts, other.hosts).map((host) => `the host ${host}`));
  beyond.push(...other.repos.filter((repo) => !allowsRepo(own, repo)).map((repo) => `the repository ${repo}`));
  if (runsPrograms) beyond.push(...shellBeyond(own, other, runsAgents));
  return beyond;
}

function toolsBeyond(own: Profile, other: Profile): string[] {
  // A pattern is tried as if it were a name. Only a `*` matches its `*`, so it stands for all that it can match.
  const listed = [...other.allow, ...other.ask].filter(namesItsSource);
  const stronger = (tool: string): boolean => RANK[accessTo(other, tool)] > RANK[accessTo(own, tool)];
  // Part of a pattern can still be under `ask` in one profile and not in the other.
  const dropped = own.ask.filter((asked) => !other.ask.some((pattern) => matches(pattern, asked)));
  const skipsAsking = (pattern: string): boolean =>
    pattern.includes("*") && accessTo(other, pattern) === "allow" && dropped.some((asked) => overlap(asked, pattern));
  const tools = [...OWN_TOOLS, ...listed].filter((tool) => stronger(tool) || skipsAsking(tool));
  const unnamed = FORGE_TOOLS.filter((tool) => listed.includes(tool) && ![...own.allow, ...own.ask].includes(tool));
  return [...new Set([...tools, ...unnamed])].map((tool) =>
    accessTo(own, tool) === "refuse" || unnamed.includes(tool) ? tool : `${tool} without asking`,
  );
}

/** Whether some name matches both patterns, of which the second has a `*`. */
function overlap(first: string, second: string): boolean {
  if (!first.includes("*")) return matches(second, first);
  const head = (pattern: string): string => pattern.slice(0, pattern.indexOf("*"));
  const tail = (pattern: string): string => pattern.slice(pattern.lastIndexOf("*") + 1);
  return (
    (first.startsWith(head(second)) || second.startsWith(head(first))) &&
    (first.endsWith(tail(second)) || second.endsWith(tail(first)))
  );
}

function shellBeyond({ shell: own, repos }: Profile, { shell: other }: Profile, runsAgents: boolean): string[] {
  const beyond = missing(own.env, other.env).map((name) => `the variable ${name}`);
  if (own.sandbox === "none") return beyond;
  if (other.sandbox === "none") return [...beyond, "commands outside the sandbox"];
  if (NETWORKS.indexOf(other.network) > NETWORKS.indexOf(own.network)) beyond.push("the network for commands");
  // An external agent has the whole network unless `hosts` binds it.
  if (runsAgents && own.network === "hosts" && !other.network) beyond.push("the network for external agents");
  beyond.push(...missing(own.folders, other.folders).map((folder) => `the folder ${folder}`));
  // A limit that is left out depends on the run, so it counts as the least that `own` may have, and the most for `other`.
  const least = (limit: Limit): number => own[limit] ?? (repos.length > 0 ? REPO_LIMITS[limit] : Infinity);
  const higher = LIMITS.filter((limit) => other[limit] !== own[limit] && (other[limit] ?? Infinity) > least(limit));
  return [...beyond, ...higher.map((limit) => `a higher shell.${limit}`)];
}

function missing(own: readonly string[], other: readonly string[]): string[] {
  return other.filter((item) => !own.includes(item));
}
