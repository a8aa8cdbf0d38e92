/** For plugins that give agents tools. */
import type { z } from "zod";
import { toolSchema } from "../agent/tool-schema.ts";
import type { ToolResult } from "../agent/types.ts";
import { parseInput } from "../base/input/parse.ts";
import type { Need } from "../engine/access/need.ts";
import { OWN_TOOLS } from "../engine/access/tool-names.ts";
import type { Tool, ToolContext } from "../engine/work/tool.ts";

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
    preview: async (raw) => void parseInput(input, raw),
    run: async (raw, context) => run(parseInput(input, raw), context),
  };
}
