/** What a check of the doctor is. */
import type { Finding } from "../base/finding.ts";
import type { Core } from "../engine/core/core.ts";
import type { StoreSettings } from "../store/settings.ts";

export type { Finding };

export interface Check {
  name: string;
  /** How long it may take. Default: 30. */
  seconds?: number;
  /** It changes nothing and tells nobody. The signal aborts when its time is up. */
  run(signal: AbortSignal): Promise<Finding>;
}

export interface OwnCheck extends Check {
  /** The sections of the configuration without which it would check the wrong thing. */
  reads?: readonly string[];
}

/** What is examined. `store` is given only inside a running server. */
export interface Subject
  extends Pick<Core, "config" | "home" | "clock" | "redact" | "ownTools">,
    Partial<Pick<Core, "store">> {
  env: NodeJS.ProcessEnv;
  migrations: StoreSettings["plugins"];
}
