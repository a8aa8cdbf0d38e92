/** Sets up the configured plugins, in order of priority, and gathers what they add. */

import { messageOf, RouseError } from "../base/errors.ts";
import { shown, suggestion } from "../base/input/validate.ts";
import { createLog, type LogLevel } from "../base/log.ts";
import type { Config } from "../config/config.ts";
import type { Check } from "../doctor/check.ts";
import type { Core } from "../engine/core/core.ts";
import type { Operation } from "../engine/core/operation.ts";
import { CurrentSettings, type Settings } from "../engine/core/settings.ts";
import { catalogOf, INSIDE_TYPES } from "../engine/events/catalog.ts";
import { operations } from "../engine/operations.ts";
import { TASK_TOOLS } from "../engine/reload/changes.ts";
import { webhookEventTypes } from "../engine/webhooks/event-types.ts";
import type { ToolSource } from "../engine/work/tool.ts";
import type { AfterMove, StoreSettings } from "../store/settings.ts";
import { Additions } from "./additions.ts";
import { apiOf, type Surroundings } from "./api.ts";
import { assertFitsPlugins, findPlugins } from "./find.ts";
import { workPluginJobs } from "./jobs.ts";
import type { Running } from "./running.ts";

export interface Plugins extends Surroundings, Pick<Core, "eventJobs"> {
  /** The engine's, and then the plugins'. */
  readonly operations: readonly Operation[];
  readonly migrations: StoreSettings["plugins"];
  readonly afterMove: readonly AfterMove[];
  readonly toolsFor: ToolSource;
  readonly checks: readonly Check[];
  /** What the settings would be under this config, with the plugins that are loaded. It throws if they do not fit it. */
  settingsFor(config: Config): Settings;
  attach(engine: Running): void;
  start(stopping: AbortSignal): Promise<void>;
  reloaded(): Promise<void>;
  stop(): Promise<void>;
}

export interface LoadOptions extends Pick<Core, "config" | "home" | "clock"> {
  logLevel: LogLevel;
  writeLog?(line: string): void;
}

export async function loadPlugins({ config, home, clock, logLevel, writeLog }: LoadOptions): Promise<Plugins> {
  const settings = new CurrentSettings(config);
  const around = { settings, home, clock, log: createLog(logLevel, settings.redact, writeLog) };
  const additions = new Additions();
  let attached: Running | undefined;
  const running = (): Running => {
    if (!attached) throw new Error("setup only declares. Use the database and call operations from onStart on.");
    return attached;
  };
  const found = await findPlugins(config);
  for (const { owner, create } of found) {
    try {
      await create().setup(apiOf(owner, around, additions, running));
    } catch (cause) {
      const message = settings.redact(`The plugin ${owner.module} failed to load: ${messageOf(cause)}`);
      throw new RouseError("invalid", message, { cause });
    }
  }

  settings.swap(settingsFor(config, additions));
  const { sources, jobs, starts, stops } = additions;
  const eventJobs = new Map<string, string[]>();
  for (const [kind, { hears }] of jobs) {
    if (hears !== undefined) eventJobs.set(hears, [...(eventJobs.get(hears) ?? []), kind]);
  }
  return {
    ...around,
    settingsFor(next) {
      assertFitsPlugins(next, found);
      return settingsFor(next, additions);
    },
    eventJobs,
    operations: [...operations, ...additions.operations],
    migrations: additions.migrations,
    afterMove: additions.afterMove,
    checks: additions.checks,
    toolsFor: async (agent) => (await Promise.all(sources.map((source) => source(agent)))).flat(),
    attach(engine) {
      attached = engine;
    },
    async start(stopping) {
      for (const start of starts) await start(stopping);
      workPluginJobs(running().core, jobs, stopping);
    },
    async reloaded() {
      await Promise.all(additions.reloads.map((follow) => follow()));
    },
    async stop() {
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}

function settingsFor(checked: Config, { policy: first, kinds, eventTypes, jobs }: Additions): Settings {
  const config = checked.plugins.some(({ listedAt }) => listedAt) ? checked.withKinds(kinds) : checked;
  if (!first) throw new Error("No plugin has set the rules for tasks.");
  const policy = { ...first, ...config.plugins.find(({ module }) => module === TASK_TOOLS)?.args };
  const catalog = catalogOf([...INSIDE_TYPES, ...eventTypes, ...webhookEventTypes(config)]);
  for (const [kind, { hears }] of jobs) {
    if (hears === undefined || catalog.has(hears)) continue;
    const fault = `The plugin ${kind.split(".")[0]} listens to ${shown(hears)}, which is no event type.`;
    throw new RouseError("invalid", `${fault} ${suggestion(hears, [...catalog.keys()])}`);
  }
  return { config, policy, catalog };
}
