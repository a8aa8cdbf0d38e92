/** The names under which a server's tools reach the model. */
import { createHash } from "node:crypto";
import { isBuiltInTool, namesItsSource, type Profile } from "../../plugin.ts";

/**
 * The tightest of the providers' limits.
 * @limit Tools: The longest name of an MCP tool, past which it is shortened (characters)
 */
const LONGEST = 64;

export function toolName(server: string, tool: string): string {
  const name = `${server}_${tool.replace(/[^\w-]/g, "_")}`;
  if (name.length <= LONGEST) return name;
  return `${name.slice(0, LONGEST - 9)}_${createHash("sha256").update(tool).digest("hex").slice(0, 8)}`;
}

/** It goes by the config alone, so a name never passes to another server while its own is down. */
export function takenBy(name: string, server: string, servers: readonly string[]): string | undefined {
  if (isBuiltInTool(name)) return "a built-in tool";
  const closer = servers.find((other) => other.length > server.length && name.startsWith(`${other}_`));
  return closer && `the server ${closer}`;
}

/** Whether the profile could name one of the server's tools, before those are known. */
export function couldUse({ allow, ask }: Pick<Profile, "allow" | "ask">, server: string): boolean {
  const prefix = `${server}_`;
  return [...allow, ...ask].filter(namesItsSource).some((pattern) => {
    const [start = "", ...rest] = pattern.split("*");
    if (rest.length === 0) return start.startsWith(prefix) && !isBuiltInTool(start);
    return start.startsWith(prefix) || prefix.startsWith(start);
  });
}
