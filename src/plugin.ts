/** The plugin API: all that a plugin may import of the engine. */

// The libraries in which schemas and queries are written.
export { type Generated, type Selectable, sql } from "kysely";
export { z } from "zod";
// Model calls that a tool passes on, and their tokens.
export { Exchange } from "./agent/models/exchange.ts";
export { baseUrlOf } from "./agent/models/providers.ts";
export { estimate as estimateTokens, settleTokens, type Tokens as CallTokens } from "./agent/models/tokens.ts";
// Tools, and who may use them.
export type { ToolResult } from "./agent/types.ts";
// Small things that Rouse does in one way, for plugins to do in that way too.
export { type Clock, iso, MINUTE, SECOND, sleep } from "./base/clock.ts";
export type { ProviderConfig } from "./base/config/config.ts";
// Other programs.
export type { ExternalAgentConfig } from "./base/config/external-agents.ts";
export type { McpServerConfig } from "./base/config/mcp-servers.ts";
export { ownFiles } from "./base/config/own-files.ts";
export { namesItsSource } from "./base/config/tool-names.ts";
export { invalid, messageOf, notFound, RouseError } from "./base/errors.ts";
export { newId } from "./base/ids.ts";
export { verbatim } from "./base/input/coerce.ts";
export { toolSchema } from "./base/input/json-schema.ts";
export type { Log } from "./base/log.ts";
// What a plugin is, and what it adds.
export type { Caller } from "./base/operation.ts";
export { pageFields, pageOf, readPage } from "./base/page.ts";
export { isWithin } from "./base/paths.ts";
export type { Migration } from "./base/store/settings.ts";
export { cut, fold, headline } from "./base/text.ts";
export { VERSION } from "./base/version.ts";
export { accessTo } from "./engine/access/gate.ts";
export { commandKey, type Need } from "./engine/access/need.ts";
export type { Profile } from "./engine/access/profiles.ts";
export type { AgentInfo, Tool, ToolContext } from "./engine/turns/tool.ts";
export { tokensView } from "./engine/usage/usage.ts";
export { fenced } from "./match/prompt.ts";
export type { Plugin, PluginApi, PluginClass } from "./plugin-api/api.ts";
export type { PluginData, PluginTx } from "./plugin-api/data.ts";
export type { EventDeclaration, HeardEvent } from "./plugin-api/events.ts";
export type { JobContext, JobDeclaration } from "./plugin-api/jobs.ts";
export { defineOperation, type OperationInfo, type PluginOperation, toolOf } from "./plugin-api/operations.ts";
export type { Acting, Origin } from "./plugin-api/origin.ts";
export type { Series } from "./plugin-api/runs.ts";
export { defineTool, isBuiltInTool } from "./plugin-api/tools.ts";
export { runCommand, sandboxFault } from "./sandbox/command.ts";
export { type Program, startProgram } from "./sandbox/program.ts";
export { parseTime } from "./schedule/times.ts";
export { parseZone } from "./schedule/zones.ts";
