/** A server with no library, which can list what a library would refuse. A call gives back what the server received. */
import { createInterface } from "node:readline";

export function answerTo({ id, method, params }, tools) {
  if (id === undefined) return undefined;
  const { cwd, argv, env } = process;
  const echo = params?.name === "whereabouts" ? { cwd: cwd(), args: argv.slice(3), env } : params?.arguments;
  const result = {
    initialize: { protocolVersion: "2024-11-05", capabilities: { tools: {} }, serverInfo: { name: "a", version: "1" } },
    "tools/list": { tools, nextCursor: null },
    "tools/call": {
      content: [{ type: "text", text: params?.arguments?.bulk ? "x".repeat(4e6) : JSON.stringify(echo) }],
    },
  }[method];
  return { jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32601, message: "No such method" } }) };
}

if (process.argv[2]?.startsWith("[")) {
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = answerTo(JSON.parse(line), JSON.parse(process.argv[2]));
    if (answer) process.stdout.write(`${JSON.stringify(answer)}\n`);
  }
}
