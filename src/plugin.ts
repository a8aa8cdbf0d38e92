/** The plugin API: all that a plugin may import of the engine. */

export { type Generated, type Selectable, sql } from "kysely";
export { z } from "zod";
export { imageResult, mediaKind } from "./agent/images.ts";
export type { Tokens as CallTokens } from "./agent/model.ts";
export type { ToolResult } from "./agent/types.ts";
export { type Clock, iso, SECOND, sleep } from "./base/clock.ts";
export { invalid, messageOf, notFound, RouseError } from "./base/errors.ts";
export { hide } from "./base/handed-out.ts";
export { hostRules } from "./base/hosts/index.ts";
export { newId } from "./base/ids.ts";
export { verbatim } from "./base/input/coerce.ts";
export type { Log } from "./base/log.ts";
export { paced } from "./base/pace.ts";
export { VERSION } from "./base/package.ts";
export { isWithin } from "./base/paths.ts";
export { MOST_PDF_BYTES, pdfText } from "./base/pdf.ts";
export { proxiedFetch, proxyFor } from "./base/proxy.ts";
export { MASK, type Redact, redactAll, redactStart } from "./base/redact.ts";
export { cut, fold, headline } from "./base/text.ts";
export {
  assertOrdinary,
  Folder,
  PathFault,
  type Place,
  pathField,
  visit,
  withFile,
} from "./base/workspace.ts";
export { accessTo } from "./engine/access/gate.ts";
export { commandKey, type Need } from "./engine/access/need.ts";
export { ownFiles } from "./engine/access/own-files.ts";
export type { Profile } from "./engine/access/profiles.ts";
export { namesItsSource } from "./engine/access/tool-names.ts";
export type { Caller } from "./engine/core/operation.ts";
export type { ChannelKind } from "./engine/notices/kind.ts";
export { ownersOf, teamField } from "./engine/teams/acting.ts";
export { teamNamesOf, teamView } from "./engine/teams/teams.ts";
export { tokensView } from "./engine/usage/usage.ts";
export type { WebhookKind } from "./engine/webhooks/kind.ts";
export type { AgentInfo, Tool, ToolContext } from "./engine/work/tool.ts";
export { compileRegex, type Regex } from "./match/patterns.ts";
export { fenced } from "./match/prompt.ts";
export type { Plugin, PluginApi, PluginClass } from "./plugin-api/api.ts";
export type { PluginData, PluginTx } from "./plugin-api/data.ts";
export type { EventDeclaration, HeardEvent } from "./plugin-api/events.ts";
export type { JobContext, JobDeclaration } from "./plugin-api/jobs.ts";
export { defineOperation, type PluginOperation, toolOf } from "./plugin-api/operations.ts";
export type { Acting, Origin } from "./plugin-api/origin.ts";
export { countTokens, postToProvider } from "./plugin-api/providers.ts";
export type { Series } from "./plugin-api/runs.ts";
export { defineTool, isBuiltInTool } from "./plugin-api/tools.ts";
export type { ExternalAgentConfig } from "./plugins/external-agents/config.ts";
export type { McpServerConfig } from "./plugins/mcp-servers/config/schema.ts";
export { Overrun } from "./providers/overrun.ts";
export type { AddedProviderKind as ProviderKind, ProviderConfig } from "./providers/settings.ts";
export { type CommandOptions, runCommand, sandboxFault } from "./sandbox/command.ts";
export { startGroup } from "./sandbox/group.ts";
export { type Program, startProgram } from "./sandbox/program.ts";
export { parseTime } from "./schedule/times.ts";
export { parseZone } from "./schedule/zones.ts";
export { pageFields, pageOf, readPage } from "./store/page.ts";
export type { Migration } from "./store/settings.ts";
