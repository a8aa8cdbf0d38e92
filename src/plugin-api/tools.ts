/** For plugins that give agents tools. */
import type { z } from "zod";
import type { ToolResult } from "../agent/types.ts";
import { OWN_TOOLS } from "../base/config/tool-names.ts";
import { toolSchema } from "../base/input/json-schema.ts";
import { parseInput } from "../base/input/parse.ts";
import type { Need } from "../engine/access/need.ts";
import type { Tool, ToolContext } from "../engine/turns/tool.ts";

export { Exchange } from "../agent/models/exchange.ts";
export { baseUrlOf } from "../agent/models/providers.ts";
export { estimate as estimateTokens, settleTokens, type Tokens as CallTokens } from "../agent/models/tokens.ts";
export type { ProviderConfig } from "../base/config/config.ts";
export { namesItsSource } from "../base/config/tool-names.ts";
export { accessTo } from "../engine/access/gate.ts";
export type { Profile } from "../engine/access/profiles.ts";
export type { AgentInfo } from "../engine/turns/tool.ts";
export type { Need, Tool, ToolContext, ToolResult };
export { toolSchema };

export function isBuiltInTool(name: string): boolean {
  return OWN_TOOLS.includes(name);
}

interface ToolDefinition<Input extends z.ZodObject> extends Pick<Tool, "name" | "description" | "readOnly"> {
  input: Input;
  need?(input: z.output<Input>): Need;
  run(input: z.output<Input>, context: ToolContext): Promise<ToolResult>;
}

/** A tool whose arguments are read as leniently, and refused as clearly, as an operation's. */
export function defineTool<Input extends z.ZodObject>({ input, need, run, ...tool }: ToolDefinition<Input>): Tool {
  return {
    ...tool,
    parameters: toolSchema(input),
    ...(need && { need: (raw: unknown) => need(parseInput(input, raw)) }),
    run: async (raw, context) => run(parseInput(input, raw), context),
  };
}
