/** The settings, and the one handle through which all that is long-lived reads them. */

import { handedOut } from "../../base/handed-out.ts";
import { type Redact, redactor } from "../../base/redact.ts";
import type { Config } from "../../config/config.ts";
import type { Catalog } from "../../match/event-type.ts";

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

export interface Settings {
  readonly config: Config;
  readonly policy: TaskPolicy;
  readonly catalog: Catalog;
}

export class CurrentSettings implements Settings {
  config: Config;
  // The first swap sets these two, once the plugins have loaded.
  policy!: TaskPolicy;
  catalog!: Catalog;
  #secrets: string[];
  #all: { own?: string[]; handed?: readonly string[]; both: string[] } = { both: [] };

  constructor(config: Config) {
    this.config = config;
    this.#secrets = config.secrets;
  }

  /** It may be kept, since it follows each swap. */
  readonly redact: Redact = redactor(() => {
    const [own, handed] = [this.#secrets, handedOut()];
    if (own !== this.#all.own || handed !== this.#all.handed) this.#all = { own, handed, both: [...own, ...handed] };
    return this.#all.both;
  });

  swap({ config, policy, catalog }: Settings): void {
    Object.assign(this, { config, policy, catalog });
    // Earlier secrets stay hidden: work in progress may yet quote one, and it may still be valid.
    this.#secrets = [...new Set([...this.#secrets, ...config.secrets])];
  }
}
