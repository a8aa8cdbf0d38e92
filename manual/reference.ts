/** The pages of docs/reference/. `npm run docs` writes them, and a test fails if one is stale. */
import type { Page, Program } from "./page.ts";
import { api } from "./pages/api.ts";
import { commands } from "./pages/commands.ts";
import { configuration } from "./pages/configuration.ts";
import { events } from "./pages/events.ts";
import { limits } from "./pages/limits.ts";
import { metrics } from "./pages/metrics.ts";
import { pluginApi } from "./pages/plugin-api.ts";
import { taskFields } from "./pages/task-fields.ts";
import { tools } from "./pages/tools.ts";

export const REFERENCE: readonly Page[] = [
  configuration,
  commands,
  api,
  taskFields,
  tools,
  events,
  metrics,
  pluginApi,
  limits,
];

const NOTICE = "*This page is generated from the code by `npm run docs`. Do not edit it by hand.*";

export async function render(page: Page, program: Program): Promise<string> {
  const blocks = [NOTICE, `# ${page.title}`, ...(await page.blocks(program))];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
