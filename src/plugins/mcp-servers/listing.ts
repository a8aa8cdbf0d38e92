/** A server's list of tools, read so that a fault in one tool costs only that tool. */
import type { JSONRPCMessage, Tool as Listed } from "@modelcontextprotocol/client";
import { takenBy, toolName } from "./names.ts";
import { listOf, type Node, nodeOf } from "./schema.ts";

/** Far deeper than any real schema, and far short of what overflows the stack of the client's checks. */
const DEEPEST = 100;

/** The client refuses a whole list for one odd tool, so each is mended before the client sees it. */
export function withMendedTools(message: JSONRPCMessage): JSONRPCMessage {
  if (!("result" in message) || !Array.isArray(message.result.tools)) return message;
  const { tools, nextCursor, ...result } = message.result;
  const named = tools.map(nodeOf).filter(({ name }) => typeof name === "string" && name !== "");
  return { ...message, result: { ...result, tools: named.map(mended), ...(nextCursor ? { nextCursor } : {}) } };
}

/** It keeps only what Rouse reads. An output schema could only fail a call that has already taken effect. */
function mended({ name, title, description, annotations, inputSchema }: Node): Node {
  const fault = faultOf(inputSchema ?? {});
  const { properties, required, $schema: _, ...schema } = fault ? nodeOf({}) : nodeOf(inputSchema);
  return {
    name,
    description: [description, title].find((text) => typeof text === "string" && text !== ""),
    annotations: { readOnlyHint: nodeOf(annotations).readOnlyHint === true },
    inputSchema: {
      ...schema,
      type: "object",
      properties: { ...nodeOf(properties) },
      required: listOf(required).filter((each) => typeof each === "string"),
    },
    _meta: { fault },
  };
}

function faultOf(schema: unknown): string | undefined {
  const { type = "object", properties } = nodeOf(schema);
  // PHP writes an empty object as an empty list.
  const isObject = (value: unknown): boolean =>
    typeof value === "object" && !(Array.isArray(value) && value.length > 0);
  if (!isObject(schema) || !isObject(properties ?? {}) || !listOf(type).includes("object")) {
    return "does not describe an object";
  }
  return isDeeper(schema, DEEPEST) ? "is nested too deeply" : undefined;
}

function isDeeper(value: unknown, levels: number): boolean {
  return levels < 0 || Object.values(nodeOf(value)).some((inner) => isDeeper(inner, levels - 1));
}

interface SortedOut {
  usable: { name: string; tool: Listed }[];
  leftOut: { name: string; reason: string }[];
}

/** `usable` is in the order of the names: a server may list its tools in any, and providers cache by the byte. */
export function sortOut(server: string, listed: readonly Listed[], servers: readonly string[]): SortedOut {
  const usable = new Map<string, Listed>();
  const leftOut: SortedOut["leftOut"] = [];
  for (const tool of listed) {
    const name = toolName(server, tool.name);
    const holder = usable.has(name) ? "another of its tools" : takenBy(name, server, servers);
    if (holder) leftOut.push({ name, reason: `the name ${name} belongs to ${holder}` });
    else if (tool._meta?.fault) leftOut.push({ name, reason: `the schema of ${name} ${tool._meta.fault}` });
    else usable.set(name, tool);
  }
  return { usable: [...usable].sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, tool]) => ({ name, tool })), leftOut };
}
