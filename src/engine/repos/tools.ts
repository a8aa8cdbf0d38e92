/** The tools that act on a forge. A profile gets each only by its exact name. */
import { FORGE_TOOLS } from "../access/tool-names.ts";
import type { Tool } from "../work/tool.ts";
import type { Work } from "../work/work.ts";
import { openPullRequestTool } from "./open-pull-request.ts";
import { postCommentTool } from "./post-comment.ts";
import { readThreadTool } from "./read-thread.ts";

/** Each gives nothing where the turn has no use for it. */
const TOOLS: ((work: Work) => Promise<Tool | undefined>)[] = [openPullRequestTool, readThreadTool, postCommentTool];

/** A plugin or an MCP server that had such a name first keeps it. */
export async function forgeTools(work: Work, taken: readonly Tool[]): Promise<Tool[]> {
  const { allow, ask } = work.profile;
  const listed = [...allow, ...ask].filter((name) => FORGE_TOOLS.includes(name));
  const free = listed.filter((name) => !taken.some((tool) => tool.name === name));
  for (const tool of listed.filter((name) => !free.includes(name))) {
    work.core.log.warn({ tool }, "a plugin or an MCP server has this tool's name, so Rouse's own is not offered");
  }
  if (free.length === 0) return [];
  const tools = await Promise.all(TOOLS.map((make) => make(work)));
  return tools.flatMap((tool) => (tool && free.includes(tool.name) ? tool : []));
}
