/** Offers agents the task operations as tools, and sets the rules for tasks. */
import { type OperationInfo, type Plugin, type PluginApi, type Tool, toolSchema } from "../../plugin.ts";
import { type TaskToolsArgs as Args, taskToolsArgs } from "./args.ts";

export class TaskToolsPlugin implements Plugin {
  static readonly id = "task_tools";
  static readonly args = taskToolsArgs;
  readonly #args: Args;

  constructor(args: Args) {
    this.#args = args;
  }

  setup(api: PluginApi): void {
    const { target_agents, ...policy } = this.#args;
    api.setTaskPolicy(policy);
    if (!policy.enabled) return;
    const tools = api.operations
      .filter(({ audience }) => audience === "tool")
      .map((operation) => toolOf(api, operation));
    api.addTools(({ role }) => (target_agents === "all" || target_agents === role ? tools : []));
  }
}

function toolOf(api: PluginApi, { name, description, effect, input }: OperationInfo): Tool {
  return {
    name,
    description,
    parameters: toolSchema(input),
    readOnly: effect === "read",
    async run(input, context) {
      const output = await api.call(name, input, context);
      return { text: JSON.stringify(output), gist: gistOf(output, context.caller.agent?.run?.id) };
    },
  };
}

/** A run that looks at itself, or at the clock, sees something new each time. That is not progress. */
function gistOf(output: unknown, ownRunId: string | undefined): string {
  return JSON.stringify(output, (key, value: unknown) => {
    if (key === "now" || key === "now_local") return undefined;
    const isOwnRun = typeof value === "object" && value !== null && "run_id" in value && value.run_id === ownRunId;
    return isOwnRun ? ownRunId : value;
  });
}
