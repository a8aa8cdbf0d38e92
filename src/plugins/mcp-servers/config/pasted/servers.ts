/** Gathers the MCP servers of a configuration under `mcp_servers`, wherever a vendor's instructions put them. */

import { isBlank, isMapping, nameOf, type Path } from "../../../../base/input/schema.ts";
import { problemAt } from "../../../../base/input/validate.ts";
import type { Findings, Gathered } from "../../../../config/section.ts";
import { prefixOf } from "./names.ts";
import { namesAServer, readServer } from "./server.ts";

const SECTIONS = ["mcp_servers", "mcpServers"];
/** These count only when they hold servers, since `servers` may as well be a slip for `server`. */
const OTHER_SECTIONS = ["servers", "mcp", "context_servers", "amp.mcpServers"];
/** What other clients keep beside their servers. */
const BESIDE = ["inputs", "$schema"];

export const PASTED_KEYS = [...SECTIONS, ...OTHER_SECTIONS, ...BESIDE];

interface Found {
  name: string;
  at: Path;
  server: unknown;
}

export function withPastedServers(written: unknown, findings: Findings): Gathered {
  const sections = Object.entries(isMapping(written) ? written : {}).flatMap(([key, value]) => {
    const found = serversIn(key, value, [key]);
    return found ? [{ key, found }] : [];
  });
  if (!isMapping(written) || sections.length === 0) return { written, origin: (path) => path };

  const found = sections.flatMap((section) => section.found);
  const names = found.map(({ name }) => name);
  const byPrefix = new Map<string, Found>();
  for (const each of found) {
    const prefix = prefixOf(each.name, names);
    if (byPrefix.has(prefix)) findings.problems.push(problemAt(each.at, "is given twice. Remove or rename one."));
    else byPrefix.set(prefix, each);
  }
  const servers = [...byPrefix].map(([prefix, { name, at, server }]) => {
    if (prefix !== name) {
      const message = `The tools of the MCP server ${JSON.stringify(name)} are named ${prefix}_*.`;
      findings.warnings.push({ path: at, message });
    }
    return [prefix, isMapping(server) ? readServer(server, ["mcp_servers", prefix], findings) : server];
  });

  const taken = [...sections.map(({ key }) => key), ...BESIDE];
  const rest = Object.fromEntries(Object.entries(written).filter(([key]) => !taken.includes(key)));
  if ("mcp_servers" in rest) {
    const message = `mcp_servers must be a section of servers, since ${nameOf(taken.slice(0, 1))} is given too.`;
    findings.problems.push({ path: ["mcp_servers"], message });
  }
  if (rest.access_profiles) rest.access_profiles = withPrefixes(rest.access_profiles, byPrefix);
  return {
    written: { ...rest, mcp_servers: Object.fromEntries(servers) },
    origin(path) {
      const [section, prefix, ...keys] = path;
      const at = section === "mcp_servers" ? byPrefix.get(String(prefix))?.at : undefined;
      return at ? [...at, ...keys] : path;
    },
  };
}

/** Nothing, if this is no section of servers. */
function serversIn(key: string, section: unknown, at: Path): Found[] | undefined {
  const isOwn = SECTIONS.includes(key);
  if (!isOwn && !OTHER_SECTIONS.includes(key)) return undefined;
  if (isBlank(section)) return isOwn ? [] : undefined;
  if (Array.isArray(section)) {
    if (!section.every((server) => typeof server?.name === "string")) return undefined;
    return section.map((server, index) => ({ name: server.name, at: [...at, index], server }));
  }
  if (!isMapping(section)) return undefined;
  const found = Object.entries(section).flatMap(([name, server]): Found[] => {
    if (name === "inputs" && Array.isArray(server)) return [];
    // A whole block may have been pasted under the key.
    const inner = namesAServer(server) ? undefined : serversIn(name, server, [...at, name]);
    return inner ?? [{ name, at: [...at, name], server }];
  });
  return isOwn || found.some(({ server }) => namesAServer(server)) ? found : undefined;
}

/** A profile may list tools by the server's name as it is written. Left so, one in `ask` would run unasked. */
function withPrefixes(profiles: unknown, byPrefix: Map<string, Found>): unknown {
  const longestFirst = [...byPrefix].sort(([, a], [, b]) => b.name.length - a.name.length);
  const renamed = (pattern: unknown): unknown => {
    if (Array.isArray(pattern)) return pattern.map(renamed);
    if (typeof pattern !== "string") return pattern;
    const [prefix, server] =
      longestFirst.find(([, { name }]) => pattern.startsWith(`${name}_`) || pattern.startsWith(`${name}*`)) ?? [];
    return server ? prefix + pattern.slice(server.name.length) : pattern;
  };
  if (!isMapping(profiles)) return profiles;
  return Object.fromEntries(
    Object.entries(profiles).map(([name, profile]) => [
      name,
      isMapping(profile) ? { ...profile, allow: renamed(profile.allow), ask: renamed(profile.ask) } : profile,
    ]),
  );
}
