/** The task tools as an MCP server, for any transport. What a caller may do is the engine's to say. */
import { type CallToolResult, Server, type Tool } from "@modelcontextprotocol/server";
import { RouseError } from "../base/errors.ts";
import { VERSION } from "../base/package.ts";
import type { Client, OutputOf } from "../client/client.ts";

const INSTRUCTIONS =
  "Rouse runs an agent later, unattended: once at a time, on a cron schedule, or on an event. " +
  "A run sees nothing of this conversation, so its prompt must stand alone. " +
  "Its answer does not come back by itself: read it with list_task_runs and get_task_run_output.";

/** `McpServer` would check the arguments strictly, and refuse the slips that Rouse forgives. */
export function createMcpServer(call: Client["call"], profile?: string): Server {
  const server = new Server(
    { name: "rouse", title: "Rouse", version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler("tools/list", async (_request, { mcpReq: { signal } }) => {
    const { tools } = await call("list_tools", { profile }, { signal });
    return { tools: tools.map(describe) };
  });
  // The package refuses arguments that are null or JSON text. In a box, they reach the engine as they came.
  server.use("tools/call", ({ params, ...request }, context, next) =>
    next({ ...request, params: { ...params, arguments: { given: params?.arguments } } }, context),
  );
  server.setRequestHandler("tools/call", async ({ params: { name, arguments: box } }, { mcpReq: { signal } }) => {
    try {
      const output = await call("call_tool", { name, arguments: box?.given, profile }, { signal });
      return { content: asText(output), structuredContent: output };
    } catch (error) {
      if (!(error instanceof RouseError)) throw error;
      // As a result, so that the model reads it and can correct the call.
      return { content: asText({ error }), isError: true };
    }
  });
  return server;
}

function describe(tool: OutputOf<"list_tools">["tools"][number]): Tool {
  const { name, description, effect } = tool;
  const readOnly = effect === "read";
  return {
    name,
    title: name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase()),
    description,
    inputSchema: { ...tool.input_schema, type: "object" },
    outputSchema: { ...tool.output_schema, type: "object" },
    annotations: {
      readOnlyHint: readOnly,
      destructiveHint: effect === "change",
      idempotentHint: readOnly,
      // Whatever changes a task can set a run going, and a run can reach outside.
      openWorldHint: !readOnly,
    },
  };
}

function asText(value: object): CallToolResult["content"] {
  return [{ type: "text", text: JSON.stringify(value) }];
}
