/** Offers agents the tools of the MCP servers in the config. */

import type { CallToolResult, Tool as Listed } from "@modelcontextprotocol/client";
import {
  type AgentInfo,
  accessTo,
  cut,
  imageResult,
  messageOf,
  type Plugin,
  type PluginApi,
  RouseError,
  redactAll,
  type Tool,
  type ToolResult,
} from "../../plugin.ts";
import { checkOf } from "./check.ts";
import { sortOut } from "./listing.ts";
import { Logins } from "./login/logins.ts";
import { loginOperations } from "./login/operations.ts";
import { couldUse } from "./names.ts";
import { withPortableNames } from "./properties.ts";
import { portableSchema } from "./schema.ts";
import { Servers } from "./servers.ts";

const LONGEST_DESCRIPTION = 2000;
const IMAGES_PER_RESULT = 4;

export class McpServersPlugin implements Plugin {
  static readonly id = "mcp_servers";

  setup(api: PluginApi): void {
    for (const [name, config] of Object.entries(api.config.mcp_servers)) api.addCheck(checkOf(name, config, api));
    const logins = new Logins(api);
    const servers = new Servers(api, logins);
    api.addOperations(loginOperations(api, logins, servers));
    api.addTools(async (agent) => {
      const wanted = Object.keys(api.config.mcp_servers).filter((name) => couldUse(agent.profile, name));
      return (await Promise.all(wanted.map((name) => toolsOf(servers, name, agent, api)))).flat();
    });
    api.onReload(() => servers.retireChanged());
    api.onReload(() => logins.followConfig());
    api.onStop(() => servers.stop().finally(() => logins.stop()));
  }
}

async function toolsOf(
  servers: Servers,
  server: string,
  { profile, note }: AgentInfo,
  { config, log, redact }: PluginApi,
): Promise<Tool[]> {
  const listed = await servers.tools(server).catch((error: unknown) => {
    note(`The tools ${server}_* are missing. ${messageOf(error)}`);
    return [];
  });
  const { usable, leftOut } = sortOut(server, listed, Object.keys(config.mcp_servers));
  for (const { name, reason } of leftOut.filter(({ name }) => accessTo(profile, name) !== "refuse")) {
    log.warn({ mcp_server: server, tool: name, reason }, "a tool of an MCP server is left out");
    note(`A tool of the MCP server ${server} is left out, as ${reason}.`);
  }
  return usable.map(({ name, tool }) => toolOf(servers, server, name, { ...redactAll(tool, redact), name: tool.name }));
}

function toolOf(servers: Servers, server: string, name: string, listed: Listed): Tool {
  const { parameters, restore } = withPortableNames(portableSchema(listed.inputSchema));
  return {
    name,
    description: cut(listed.description || listed.name, LONGEST_DESCRIPTION),
    parameters,
    readOnly: listed.annotations?.readOnlyHint === true,
    async run(input, context) {
      if (typeof input !== "object" || input === null || Array.isArray(input)) {
        throw new RouseError("invalid", 'The input must be a JSON object. Example: {"name": "value"}');
      }
      const result = await servers.get(server).call(listed.name, restore(input), context);
      return { ...contentOf(result), isError: result.isError };
    },
  };
}

function contentOf({ content, structuredContent }: CallToolResult): ToolResult {
  let left = IMAGES_PER_RESULT;
  const image = (data: string): ToolResult =>
    left-- > 0
      ? imageResult(Buffer.from(data, "base64"))
      : { text: `[An image was left out: a result holds at most ${IMAGES_PER_RESULT}]` };
  const parts = content.map((part): ToolResult => {
    if (part.type === "text") return { text: part.text };
    if (part.type === "image") return image(part.data);
    if (part.type === "resource_link") return { text: `${part.name}: ${part.uri}` };
    if (part.type !== "resource") return { text: `[${part.mimeType} left out: only text and images can be read]` };
    if ("text" in part.resource) return { text: part.resource.text };
    if (part.resource.mimeType?.startsWith("image/")) return image(part.resource.blob);
    return { text: `[${part.resource.uri} left out: only text and images can be read]` };
  });
  const text = parts.map((part) => part.text).join("\n") || JSON.stringify(structuredContent) || "[no output]";
  const images = parts.flatMap((part) => part.images ?? []);
  return images.length > 0 ? { text, images } : { text };
}
