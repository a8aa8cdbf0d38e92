import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { conversationOf } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { answerTo } from "./plain-server.mjs";

/** A server from the official package. Each tool is a function that gives its text. */
export async function startHttpServer(tools, options = {}) {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "test", version: "1" });
    for (const [name, run] of Object.entries(tools)) {
      const annotations = { readOnlyHint: name.startsWith("read") };
      server.registerTool(name, { annotations }, async ({ mcpReq }) => ({
        content: [{ type: "text", text: await run(mcpReq.signal) }],
      }));
    }
    return server;
  }, options);
  const state = {
    down: false,
    status: 503,
    rewrite: undefined,
    guard: undefined,
    headers: [],
    url: "",
    drop: () => http.closeAllConnections(),
  };
  const http = serve({
    hostname: "127.0.0.1",
    port: 0,
    overrideGlobalObjects: false,
    async fetch(request) {
      state.headers.push(Object.fromEntries(request.headers));
      if (state.down) return new Response("Closed for repairs", { status: state.status, headers: { location: "/b" } });
      const response = (await state.guard?.(request)) ?? (await handler.fetch(request));
      return state.rewrite ? new Response(state.rewrite(await response.text()), response) : response;
    },
  });
  await once(http, "listening");
  state.url = `http://127.0.0.1:${http.address().port}/mcp`;
  onTestFinished(() => http.close().closeAllConnections());
  return state;
}

const PLAIN_SERVER = fileURLToPath(new URL("plain-server.mjs", import.meta.url));

export const plainProgram = (tools) => ({ command: process.execPath, args: [PLAIN_SERVER, JSON.stringify(tools)] });

/** The older transport: a stream names the address for its session's messages, and carries their answers. */
export async function startSseServer(tools) {
  const state = { tools, url: "", streams: [], requests: [], calls: 0, mute: false };
  const http = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://host");
    state.requests.push(`${request.method} ${pathname} ${request.headers.authorization}`);
    if (request.method === "GET") {
      response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
      const session = state.streams.push(response) - 1;
      return state.mute || response.write(`event: endpoint\r\ndata: /messages?session=${session}\r\n\r\n`);
    }
    if (pathname !== "/messages") return response.writeHead(405).end("Method Not Allowed");
    const message = await json(request);
    response.writeHead(202).end("Accepted");
    if (message.method === "tools/call") state.calls++;
    const answer = !state.mute && answerTo(message, state.tools);
    if (answer) state.streams[searchParams.get("session")].write(`data: ${JSON.stringify(answer)}\r\n\r\n`);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  state.url = `http://127.0.0.1:${http.address().port}/sse`;
  onTestFinished(() => http.close().closeAllConnections());
  return state;
}

/** The model makes the calls that a task's prompt lists, and then answers. */
export async function startWith(mcp_servers, profile = {}) {
  const allow = Object.keys(mcp_servers).map((name) => `${name}_*`);
  const rouse = await startEngine({
    config: { mcp_servers, access_profiles: { mcp: { allow, ...profile } } },
    script({ step, prompt }) {
      const calls = JSON.parse(/\[.*]/.exec(prompt)?.[0] ?? "[]");
      return step === 0 && calls.length > 0 ? { calls } : { text: "Done." };
    },
  });
  const fire = (...calls) => rouse.fire({ access_profile: "mcp", prompt: `Call ${JSON.stringify(calls)}` });
  async function ended(run) {
    const output = await rouse.output(run);
    const { messages } = await conversationOf(rouse, output);
    return { ...output, results: messages.filter(({ role }) => role === "tool").map(({ text }) => text) };
  }
  return { rouse, fire, ended, run: async (...calls) => ended(await fire(...calls)) };
}
