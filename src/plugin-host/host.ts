/** Sets up the configured plugins, in order of priority, and gathers what they add. */

import { messageOf, RouseError } from "../base/errors.ts";
import { shown, suggestion } from "../base/input/validate.ts";
import { createLog, type LogLevel } from "../base/log.ts";
import { redactor } from "../base/redact.ts";
import type { Check } from "../doctor/check.ts";
import type { Core, Rules } from "../engine/core/core.ts";
import type { Operation } from "../engine/core/operation.ts";
import { catalogOf, INSIDE_TYPES } from "../engine/events/catalog.ts";
import { operations } from "../engine/operations.ts";
import { webhookEventTypes } from "../engine/webhooks/event-types.ts";
import type { ToolSource } from "../engine/work/tool.ts";
import type { StoreSettings } from "../store/settings.ts";
import { Additions } from "./additions.ts";
import { apiOf, type Surroundings } from "./api.ts";
import { findPlugins } from "./find.ts";
import { workPluginJobs } from "./jobs.ts";
import type { Running } from "./running.ts";

export interface Plugins extends Pick<Rules, "policy" | "catalog">, Pick<Core, "eventJobs"> {
  /** Its config has the entries of the plugins' kinds, and its `redact` knows their secrets. */
  readonly around: Surroundings;
  /** The engine's, and then the plugins'. */
  readonly operations: readonly Operation[];
  readonly migrations: StoreSettings["plugins"];
  readonly toolsFor: ToolSource;
  readonly checks: readonly Check[];
  attach(engine: Running): void;
  start(stopping: AbortSignal): Promise<void>;
  stop(): Promise<void>;
}

export interface LoadOptions extends Pick<Surroundings, "config" | "home" | "clock"> {
  logLevel: LogLevel;
}

export async function loadPlugins({ config, home, clock, logLevel }: LoadOptions): Promise<Plugins> {
  let mask = redactor(config.secrets);
  const redact = (text: string): string => mask(text);
  const around = { config, home, clock, redact, log: createLog(logLevel, redact) };
  const additions = new Additions();
  let attached: Running | undefined;
  const running = (): Running => {
    if (!attached) throw new Error("setup only declares. Use the database and call operations from onStart on.");
    return attached;
  };
  for (const { owner, create } of await findPlugins(config)) {
    try {
      await create().setup(apiOf(owner, around, additions, running));
    } catch (cause) {
      const message = redact(`The plugin ${owner.module} failed to load: ${messageOf(cause)}`);
      throw new RouseError("invalid", message, { cause });
    }
  }
  if (config.plugins.some(({ listedAt }) => listedAt)) {
    around.config = config.withKinds(additions.kinds);
    mask = redactor(around.config.secrets);
  }

  const { policy, sources, jobs, starts, stops } = additions;
  if (!policy) throw new Error("No plugin has set the rules for tasks.");
  const catalog = catalogOf([...INSIDE_TYPES, ...additions.eventTypes, ...webhookEventTypes(around.config)]);
  const eventJobs = new Map<string, string[]>();
  for (const [kind, { hears }] of jobs) {
    if (hears === undefined) continue;
    if (!catalog.has(hears)) {
      const fault = `The plugin ${kind.split(".")[0]} listens to ${shown(hears)}, which is no event type.`;
      throw new RouseError("invalid", `${fault} ${suggestion(hears, [...catalog.keys()])}`);
    }
    eventJobs.set(hears, [...(eventJobs.get(hears) ?? []), kind]);
  }
  return {
    around,
    policy,
    catalog,
    eventJobs,
    operations: [...operations, ...additions.operations],
    migrations: additions.migrations,
    checks: additions.checks,
    toolsFor: async (agent) => (await Promise.all(sources.map((source) => source(agent)))).flat(),
    attach(engine) {
      attached = engine;
    },
    async start(stopping) {
      for (const start of starts) await start(stopping);
      workPluginJobs(running().core, jobs, stopping);
    },
    async stop() {
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}
