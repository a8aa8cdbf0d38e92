/** Keeps a plugin's faults to its own tools. */
import { messageOf } from "../base/errors.ts";
import type { Log } from "../base/log.ts";
import type { Tool, ToolSource } from "../engine/work/tool.ts";
import { isToolNameOf, type Owner, toolNameFault } from "./additions.ts";

export function guardedSource({ id, module, builtIn }: Owner, source: ToolSource, log: Log): ToolSource {
  return async (agent) => {
    try {
      const tools = await source(agent);
      return builtIn ? tools : tools.map((tool) => checked(id, tool));
    } catch (err) {
      log.error({ err, plugin: module }, "a plugin failed to give its tools");
      agent.note(`The tools of the plugin ${id} are missing: ${messageOf(err)}`);
      return [];
    }
  };
}

/** A plugin in plain JavaScript has had no compiler to tell it. */
function checked(id: string, tool: Tool): Tool {
  if (!isToolNameOf(id, tool.name)) throw new Error(toolNameFault(id, tool.name));
  return {
    ...tool,
    asksItself: false,
    async run(input, context) {
      const result = await tool.run(input, context);
      if (typeof result === "object" && typeof result?.text === "string") return result;
      throw new Error(`The tool ${tool.name} gave no {text} as its result.`);
    },
  };
}
