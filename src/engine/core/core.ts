/** What every part of the engine is handed. */

import type { Clock } from "../../base/clock.ts";
import type { Finding } from "../../base/finding.ts";
import type { Log } from "../../base/log.ts";
import type { Redact } from "../../base/redact.ts";
import type { Queue } from "../../queue/queue.ts";
import type { Store } from "../../store/store.ts";
import type { Reloaded } from "./reloading.ts";
import type { Settings } from "./settings.ts";

/** Its settings are getters. Read them when they are needed, and spread a `Core` only for one operation. */
export interface Core extends Settings {
  readonly home: string;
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
  /** The checks that plugins have added to the doctor's. */
  readonly pluginChecks: readonly { name: string; seconds?: number; run(signal: AbortSignal): Promise<Finding> }[];
  reload(options: { dryRun: boolean }): Promise<Reloaded>;
  /** Takes the config's secrets out of text that is about to be stored or shown. */
  readonly redact: Redact;
}

/** The part that says what a task may be. It needs no database. */
export type Rules = Pick<Core, keyof Settings | "clock">;
