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

/**
 * What `defineTool` takes, besides a `name`, a `description` and `readOnly`. Only a tool that is `readOnly` is called
 * again after a crash, and is really called in a dry run.
 */
interface ToolDefinition<Input extends z.ZodObject> extends Pick<Tool, "name" | "description" | "readOnly"> {
  /** A `z.object` of its arguments. */
  input: Input;
  /** What a person is asked to approve, where the profile lists the tool under `ask`. Default: the whole tool. */
  need?(input: z.output<Input>): Need;
  /** Does the work, and gives `{text}`. The message of a throw goes to the model as an error result. */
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
