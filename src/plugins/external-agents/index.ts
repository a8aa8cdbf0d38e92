/** Offers agents the external agents in the config, each as the tool `agent_<name>`. */
import {
  accessTo,
  defineTool,
  type ExternalAgentConfig,
  type Plugin,
  type PluginApi,
  sandboxFault,
  type Tool,
  z,
} from "../../plugin.ts";

const input = z.strictObject({
  prompt: z
    .string()
    .max(100_000)
    .meta({ examples: ["Make the failing test in parser.test.ts pass."] }),
});

export class ExternalAgentsPlugin implements Plugin {
  static readonly id = "external_agents";

  setup(api: PluginApi): void {
    let probe: Promise<string | undefined> | undefined;
    api.addTools(async ({ profile, note }) => {
      const tools = Object.entries(api.config.external_agents).map(([name, agent]) => toolOf(name, agent, api));
      const usable = tools.filter(({ name }) => accessTo(profile, name) !== "refuse");
      if (profile.shell.sandbox === "none" || usable.length === 0) return tools;
      probe ??= sandboxFault(true);
      const reason = await probe;
      if (!reason) return tools;
      for (const { name } of usable) {
        api.log.warn({ tool: name, profile: profile.name, reason }, "bubblewrap does not work here");
        note(`The tool ${name} is missing, as its sandbox cannot be made on this machine: ${reason}`);
      }
      return tools.filter((tool) => !usable.includes(tool));
    });
  }
}

function toolOf(name: string, agent: ExternalAgentConfig, api: PluginApi): Tool {
  const how = `Hands work to the agent ${name}, which works in your workspace, and returns its answer. It sees only the prompt, and spends your token budget.`;
  return defineTool({
    name: `agent_${name}`,
    description: agent.description ? `${how} ${agent.description}` : how,
    readOnly: false,
    input,
    async run({ prompt }, context) {
      const { delegate } = await import("./delegate.ts");
      // A reload may have come since the turn began.
      const current = api.config.external_agents[name];
      if (!current) throw new Error(`The agent ${name} is gone.`);
      return delegate({ name, agent: current, prompt }, context, api);
    },
  });
}
