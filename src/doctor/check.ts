/** What a check of the doctor is. */
import type { Core } from "../engine/core/core.ts";
import type { StoreSettings } from "../store/settings.ts";

/** Whole sentences. `advice` says what to do. */
export type Finding = { ok: true; detail: string } | { ok: false; detail: string; advice: string };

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
