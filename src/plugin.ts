/** The plugin API: all that a plugin may import of the engine. */
export { sql } from "kysely";
export { z } from "zod";
export { type Clock, SECOND, sleep } from "./base/clock.ts";
export { invalid, messageOf, RouseError } from "./base/errors.ts";
export type { Log } from "./base/log.ts";
export type { Caller } from "./base/operation.ts";
export type { Migration } from "./base/store/settings.ts";
export type { Plugin, PluginApi, PluginClass } from "./plugin-api/api.ts";
export type { PluginData, PluginTx } from "./plugin-api/data.ts";
export type { EventDeclaration, HeardEvent } from "./plugin-api/events.ts";
export * from "./plugin-api/helpers.ts";
export type { JobContext, JobDeclaration } from "./plugin-api/jobs.ts";
export { defineOperation, type OperationInfo, type PluginOperation, toolOf } from "./plugin-api/operations.ts";
export type { Acting, Origin } from "./plugin-api/origin.ts";
export * from "./plugin-api/programs.ts";
export * from "./plugin-api/runs.ts";
export * from "./plugin-api/tools.ts";
