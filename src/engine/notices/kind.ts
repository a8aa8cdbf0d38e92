/** What a kind of channel is. Each is one file in kinds/ and one line in the list there, or comes from a plugin. */
import type { z } from "zod";
import type { Clock } from "../../base/clock.ts";
import type { Outgoing } from "./notice.ts";

export interface ChannelKind<Keys extends z.ZodObject = z.ZodObject> {
  /** Its keys in the config, besides those that every channel has. */
  keys: Keys;
  /** Faults that `keys` does not find. Each goes on from its key's name, as in "must be an address." */
  check?(channel: z.output<Keys>): Iterable<[key: string, fault: string]>;
  /** Values that must never be shown. A key whose name ends in key, secret, password or token is one anyway. */
  secrets?(channel: z.output<Keys>): (string | undefined)[];
  /** It tells a run how to write: "Your answer is sent by KIND, as FORMAT." */
  format: string;
  /** It throws if there is no answer, and must end when the signal aborts. A heavy library is imported in here. */
  send(channel: z.output<Keys>, notice: Outgoing, tools: { clock: Clock; signal: AbortSignal }): Promise<Attempt>;
}

export type Attempt =
  | { result: "delivered"; error?: string }
  | { result: "refused"; error: string }
  | {
      result: "later";
      error: string;
      /** The channel asks to be left alone, for this many milliseconds. 0 if it does not say how long. */
      pause?: number;
    };
