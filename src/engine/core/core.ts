/** What every part of the engine is handed. */
import type { Clock } from "../../base/clock.ts";
import type { Log } from "../../base/log.ts";
import type { Config } from "../../config/config.ts";
import type { Catalog } from "../../match/event-type.ts";
import type { Queue } from "../../queue/queue.ts";
import type { Store } from "../../store/store.ts";

/** The rules for tasks that the task-tools plugin sets, from its `args`. */
export interface TaskPolicy {
  enabled: boolean;
  allow_cron: boolean;
  default_timezone: string;
  run_history_retention_days: number;
  retention_sweep_interval_seconds: number;
  stale_run_threshold_seconds: number;
  parked_run_ttl_seconds: number;
  target_agents: "main" | "subagent" | "all";
}

export interface Core {
  readonly config: Config;
  readonly home: string;
  readonly policy: TaskPolicy;
  readonly catalog: Catalog;
  /** By event type, the kinds of the plugins' jobs that listen to it. */
  readonly eventJobs: ReadonlyMap<string, readonly string[]>;
  readonly clock: Clock;
  readonly store: Store;
  readonly queue: Queue;
  readonly log: Log;
  /** Where the server listens, for links. Until it does, this is the configured port on localhost. */
  readonly listening: { url: string };
  /** The schemas of Rouse's own tools, those of its built-in plugins included. */
  ownTools(): Promise<{ name: string; description: string; parameters: Record<string, unknown> }[]>;
  /** Takes the config's secrets out of text that is about to be stored or shown. */
  redact(text: string): string;
}

/** The part that says what a task may be. It needs no database. */
export type Rules = Pick<Core, "config" | "policy" | "catalog" | "clock">;
