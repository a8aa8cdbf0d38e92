/** Offers agents the tools of the MCP servers in the config. */
import type { CallToolResult, Tool as Listed } from "@modelcontextprotocol/client";
import {
  type AgentInfo,
  accessTo,
  cut,
  messageOf,
  type Plugin,
  type PluginApi,
  RouseError,
  type Tool,
} from "../../plugin.ts";
import { couldUse, takenBy, toolName } from "./names.ts";
import { portableSchema } from "./schema.ts";
import { Server } from "./server.ts";

const LONGEST_DESCRIPTION = 2000;

export class McpServersPlugin implements Plugin {
  static readonly id = "mcp_servers";

  setup(api: PluginApi): void {
    for (const [name, config] of Object.entries(api.config.mcp_servers)) {
      const server = new Server(name, config, api);
      api.addTools((agent) => (couldUse(agent.profile, name) ? toolsOf(server, agent, api) : []));
      api.onStop(() => server.stop());
    }
  }
}

async function toolsOf(server: Server, { profile, note }: AgentInfo, { config, log }: PluginApi): Promise<Tool[]> {
  const listed = await server.tools().catch((error: unknown) => {
    note(`The tools ${server.name}_* are missing. ${messageOf(error)}`);
    return [];
  });
  const tools = new Map<string, Tool>();
  for (const tool of listed) {
    const name = toolName(server.name, tool.name);
    const holder = tools.has(name)
      ? "another of its tools"
      : takenBy(name, server.name, Object.keys(config.mcp_servers));
    if (!holder) tools.set(name, toolOf(server, name, tool));
    else if (accessTo(profile, name) !== "refuse") {
      log.warn({ mcp_server: server.name, tool: name, holder }, "the name of an MCP server's tool is taken");
      note(`A tool of the MCP server ${server.name} is left out, as the name ${name} belongs to ${holder}.`);
    }
  }
  return [...tools.values()];
}

function toolOf(server: Server, name: string, listed: Listed): Tool {
  return {
    name,
    description: cut(listed.description || listed.title || listed.name, LONGEST_DESCRIPTION),
    parameters: portableSchema(listed.inputSchema),
    readOnly: listed.annotations?.readOnlyHint === true,
    async run(input, context) {
      if (typeof input !== "object" || input === null || Array.isArray(input)) {
        throw new RouseError("invalid", 'The input must be a JSON object. Example: {"name": "value"}');
      }
      const result = await server.call(listed.name, input, context);
      return { text: textOf(result), isError: result.isError };
    },
  };
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === "text") return part.text;
    if (part.type === "resource_link") return `${part.name}: ${part.uri}`;
    if (part.type !== "resource") return `[${part.mimeType} left out: only text can be read]`;
    return "text" in part.resource ? part.resource.text : `[${part.resource.uri} left out: only text can be read]`;
  });
  return parts.join("\n") || JSON.stringify(structuredContent) || "[no output]";
}
