/** The plugins that come with Rouse. One that the config does not list loads with its defaults. */
import type { PluginClass } from "../plugin.ts";
import { ExternalAgentsPlugin } from "./external-agents/index.ts";
import { FetchPlugin } from "./fetch/index.ts";
import { GoalsPlugin } from "./goals/index.ts";
import type { GoalOperation } from "./goals/operations.ts";
import { KnowledgePlugin } from "./knowledge/index.ts";
import type { KnowledgeOperation } from "./knowledge/operations.ts";
import { McpServersPlugin } from "./mcp-servers/index.ts";
import type { McpLoginOperation } from "./mcp-servers/login/operations.ts";
import { TaskToolsPlugin } from "./task-tools/index.ts";
import { WorkspacePlugin } from "./workspace/index.ts";

export type BuiltInPluginOperation = KnowledgeOperation | GoalOperation | McpLoginOperation;

interface BuiltIn {
  module: string;
  aliases?: string[];
  priority: number;
  Plugin: Pick<PluginClass, "id" | "args"> & (new (args: never) => InstanceType<PluginClass>);
}

export const builtInPlugins: readonly BuiltIn[] = [
  { module: "rouse/task-tools", aliases: ["codumentor.plugins.task_tools"], priority: 10, Plugin: TaskToolsPlugin },
  { module: "rouse/workspace", priority: 20, Plugin: WorkspacePlugin },
  { module: "rouse/fetch", priority: 30, Plugin: FetchPlugin },
  { module: "rouse/knowledge", priority: 40, Plugin: KnowledgePlugin },
  { module: "rouse/goals", priority: 50, Plugin: GoalsPlugin },
  { module: "rouse/external-agents", priority: 80, Plugin: ExternalAgentsPlugin },
  { module: "rouse/mcp-servers", priority: 90, Plugin: McpServersPlugin },
];
