/** What a kind of channel is. Each is one file in kinds/ and one line in the list there, or comes from a plugin. */
import type { z } from "zod";
import type { Clock } from "../../base/clock.ts";
import type { Finding } from "../../base/finding.ts";
import type { Bot, MessageId } from "./bot.ts";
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
  send(channel: z.output<Keys>, notice: Outgoing, tools: SendTools): Promise<Attempt>;
  /** For a chat app that can be heard too. Nothing if this channel goes only one way. */
  bot?(channel: z.output<Keys>): Bot | undefined;
  /** For the doctor. It sends no notice. */
  probe?(channel: z.output<Keys>, signal: AbortSignal): Promise<Finding>;
}

export interface SendTools {
  clock: Clock;
  signal: AbortSignal;
  /**
   * For a notice that takes several requests, such as a message and its files. It makes those that no earlier attempt
   * made, in order. Only the first must get through: a later one that is refused is named in the delivery's error.
   */
  inParts(parts: (() => Promise<Attempt>)[]): Promise<Attempt>;
  /** A bot calls this for each new message, so that a press or a reply can be traced to its notice. */
  sent(message: MessageId): Promise<void>;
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
