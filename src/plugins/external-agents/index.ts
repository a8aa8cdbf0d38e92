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
    for (const [name, agent] of Object.entries(api.config.external_agents)) {
      const tool = toolOf(name, agent, api);
      api.addTools(async ({ profile, note }) => {
        if (profile.shell.sandbox === "none" || accessTo(profile, tool.name) === "refuse") return [tool];
        probe ??= sandboxFault(true);
        const reason = await probe;
        if (!reason) return [tool];
        api.log.warn({ tool: tool.name, profile: profile.name, reason }, "bubblewrap does not work here");
        note(`The tool ${tool.name} is missing, as its sandbox cannot be made on this machine: ${reason}`);
        return [];
      });
    }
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
      return delegate({ name, agent, prompt }, context, api);
    },
  });
}
