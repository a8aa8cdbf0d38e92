/** What each kind of channel provides. */

import type { Clock } from "../../base/clock.ts";
import type { ChannelConfig } from "./config.ts";
import type { Outgoing } from "./notice.ts";

export type Attempt =
  | { result: "delivered"; error?: string }
  | { result: "refused"; error: string }
  | {
      result: "later";
      error: string;
      /** The channel asks to be left alone, for this many milliseconds. 0 if it does not say how long. */
      pause?: number;
    };

/** It throws if there is no answer. */
export type Sender = (
  channel: ChannelConfig,
  notice: Outgoing,
  tools: { clock: Clock; signal: AbortSignal },
) => Promise<Attempt>;
