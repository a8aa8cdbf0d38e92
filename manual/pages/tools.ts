/** From the tools that a real run is offered, so the descriptions are those that a model reads. */
import type { ToolSpec } from "../../src/agent/model.ts";
import type { JsonSchema } from "../../src/base/input/json-schema.ts";
import type { ProfileConfig } from "../../src/engine/access/config.ts";
import { accessTo } from "../../src/engine/access/gate.ts";
import { argumentBlocks } from "../arguments.ts";
import { code, contents, escaped, type Groups, grouped, linkTo, table } from "../markdown.ts";
import { LENIENCE } from "../meanings.ts";
import type { Page } from "../page.ts";

const GROUPS: Groups = {
  "Files, commands and web pages": /_files?$|^(shell|fetch_url)$/,
  "Ending, asking and delegating": /^(finish|ask_user|spawn_subagent|agent_NAME)$/,
  Forges: /^(open_pull_request|read_thread|post_comment)$/,
  Knowledge: /^kb_/,
  "Tasks and runs": /_task|_run$/,
  Events: /_event|_trigger$/,
  Goals: /_goals?$/,
};

/** The tools that a profile alone does not give. */
const CONDITIONS: Record<string, string> = {
  finish: "Every run has it. Chats and subagents do not.",
  ask_user: "A run has it if its task sets `question_timeout_seconds`, whatever its profile says.",
  agent_NAME: "There is one for each entry under `external_agents`.",
  open_pull_request: "The task needs `repo`, and the profile must list this exact name.",
  read_thread: "The run needs `repo` or a forge's event, and the profile must list this exact name.",
  post_comment: "The run needs `repo` or a forge's event, and the profile must list this exact name.",
};

const BUILT_IN_PROFILES = ["standard", "read-only"];
const ACCESS = { allow: "yes", ask: "with approval", refuse: "no" };

export const tools: Page = {
  file: "tools.md",
  title: "Built-in tools",
  blocks({ engine, tools }) {
    const profiles = BUILT_IN_PROFILES.flatMap((wanted) =>
      engine.core.config.access_profiles.filter(({ name }) => name === wanted),
    );
    return [
      "Every tool that Rouse itself can give a run, with the description that the model reads.\n" +
        "A run's [access profile](../security.md) decides which of them it gets. Each table shows what the two built-in profiles allow.\n" +
        "[MCP servers](../mcp-servers.md) and [plugins](../plugins.md) add more.",
      contents(Object.keys(GROUPS)),
      LENIENCE,
      ...grouped(tools, ({ name }) => name, GROUPS).flatMap(([heading, members]) => [
        `## ${heading}`,
        table(
          ["Tool", ...BUILT_IN_PROFILES.map(code)],
          members.map(({ name }) => [linkTo(name, code(name)), ...profiles.map((profile) => accessOf(profile, name))]),
        ),
        ...members.flatMap(toolBlocks),
      ]),
    ];
  },
};

function accessOf(profile: ProfileConfig, tool: string): string {
  return tool === "ask_user" ? "if the task allows questions" : ACCESS[accessTo(profile, tool)];
}

function toolBlocks({ name, description, parameters }: ToolSpec): string[] {
  const condition = CONDITIONS[name] ?? "";
  return [`### ${name}`, `> ${escaped(description)}`, condition, ...argumentBlocks(name, parameters as JsonSchema)];
}
