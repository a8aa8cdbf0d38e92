/** What the steps and agents of one claimed turn share, and what a step is. */
import type { Ending, Pause } from "../../agent/ending.ts";
import type { Models } from "../../agent/models/models.ts";
import type { Tx } from "../../store/store.ts";
import type { Profile } from "../access/profiles.ts";
import type { Core } from "../core/core.ts";
import type { Caller } from "../core/operation.ts";
import type { Payer } from "../usage/usage.ts";
import type { Claim } from "./claim.ts";
import type { ToolSource } from "./tool.ts";

export interface Work {
  core: Core;
  models: Models;
  toolsFor: ToolSource;
  claim: Claim;
  caller: Caller;
  /** As the config has it now, so keep no copy. It throws once the profile is gone or withdrawn. */
  readonly profile: Profile;
  payer: Omit<Payer, "turn_id" | "purpose">;
}

/**
 * A step ends the run, pauses it, or lets it go on. To go on, it gives what to save with the fact that it is done, or
 * nothing if it had nothing to do. A step that pauses, or that a crash cuts off, is taken again.
 */
export type RunStep = (work: Work) => Promise<Ending | Pause | ((tx: Tx) => Promise<void>) | undefined>;
