/** The tools with which a model is tested: all of Rouse's own, since a provider may refuse the schema of any. */
import type { ToolSpec } from "../../agent/model.ts";
import type { Profile } from "../access/profiles.ts";
import { OWN_TOOLS } from "../access/tool-names.ts";
import type { ToolSource } from "../work/tool.ts";

/** It names no MCP server and asks for no sandbox, so listing its tools starts nothing. */
const EVERYTHING: Profile = {
  name: "a model test",
  allow: OWN_TOOLS,
  ask: [],
  workspace: null,
  hosts: [],
  repos: [],
  shell: { sandbox: "none", network: false, env: [], folders: [] },
};

/** For a server whose task tools are switched off. */
const LIST_TASKS = { name: "list_tasks", description: "Lists tasks.", parameters: { type: "object", properties: {} } };

export async function ownTools(toolsFor: ToolSource): Promise<ToolSpec[]> {
  const all = await toolsFor({ role: "main", profile: EVERYTHING, note: () => {} });
  const own = all.filter(({ name }) => OWN_TOOLS.includes(name));
  return own.some(({ name }) => name === LIST_TASKS.name) ? own : [LIST_TASKS, ...own];
}
