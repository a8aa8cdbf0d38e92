/** The task tools as a tool set for the AI SDK. A Standard Schema is all that it needs, so `ai` is not imported. */
import { toolSchema } from "../agent/tool-schema.ts";
import type { Client } from "../client/client.ts";
import type { Operation } from "../engine/core/operation.ts";
import { operations } from "../engine/operations.ts";

type JsonObject = Record<string, unknown>;

interface TaskTool {
  description: string;
  inputSchema: {
    "~standard": {
      version: 1;
      vendor: string;
      validate(value: unknown): { value: unknown };
      jsonSchema: { input(): JsonObject; output(): JsonObject };
    };
  };
  /** Throws a RouseError, whose message the AI SDK shows to the model. */
  execute(input: unknown, options?: { abortSignal?: AbortSignal }): Promise<JsonObject>;
}

export type TaskTools = Record<string, TaskTool>;

/** The tools act as an agent, whoever the client is: under `profile`, or else an agent token's own or `standard`. */
export function taskTools(client: Pick<Client, "call">, { profile }: { profile?: string } = {}): TaskTools {
  function toolOf({ name, description, input }: Operation): TaskTool {
    // A copy, because the AI SDK changes what it is given, and the engine's own agents share the original.
    const schema = (): JsonObject => structuredClone(toolSchema(input));
    return {
      description,
      inputSchema: {
        "~standard": {
          version: 1,
          vendor: "rouse",
          // The engine reads the arguments: it forgives slips, and explains what it refuses.
          validate: (value) => ({ value }),
          jsonSchema: { input: schema, output: schema },
        },
      },
      execute: (given, options) =>
        client.call("call_tool", { name, arguments: given, profile }, { signal: options?.abortSignal }),
    };
  }
  const tools = operations.filter(({ audience }) => audience === "tool");
  return Object.fromEntries(tools.map((operation) => [operation.name, toolOf(operation)]));
}
