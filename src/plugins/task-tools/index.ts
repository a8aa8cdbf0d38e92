/** Offers agents the task operations as tools, and sets the rules for tasks. */
import { type Plugin, type PluginApi, toolOf } from "../../plugin.ts";
import { type TaskToolsArgs as Args, taskToolsArgs } from "./args.ts";

export class TaskToolsPlugin implements Plugin {
  static readonly id = "task_tools";
  static readonly args = taskToolsArgs;
  readonly #args: Args;

  constructor(args: Args) {
    this.#args = args;
  }

  setup(api: PluginApi): void {
    api.setTaskPolicy(this.#args);
    const tools = api.operations
      .filter(({ audience }) => audience === "tool")
      .map((operation) => toolOf(api, operation));
    api.addTools(({ role }) => {
      const { enabled, target_agents } = api.taskPolicy();
      return enabled && (target_agents === "all" || target_agents === role) ? tools : [];
    });
  }
}
