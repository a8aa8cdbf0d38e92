/** What a kind of channel adds to be heard as well. `engine/chat-apps/` decides all that is done with what it hears. */
import type { Clock } from "../../base/clock.ts";
import type { Outgoing } from "./notice.ts";

export type { Button, MessageId, Place } from "./place.ts";

export interface Bot {
  /** It begins with the kind and a colon, holds no secret, and outlasts a change of token. Channels may share a bot. */
  id: string;
  /** Whether the channel names a chat of its own. Without one, notices go to direct messages. */
  hasGroup: boolean;
  /** Whether one message would show all of the notice. */
  fits(notice: Outgoing): Promise<boolean>;
  /** It ends soon after the signal aborts. If it throws or ends before then, it is called again within seconds. */
  listen(listener: Listener): Promise<void>;
}

export interface Listener {
  clock: Clock;
  signal: AbortSignal;
  /** The service has accepted the bot. */
  connected(): void;
  /**
   * Confirm an update to the service only once this has resolved. It may be given the same update twice. Any words that
   * it gives are plain text for that person alone, never for a group, and need only one try.
   */
  hear(heard: Heard): Promise<string | undefined>;
}

/** The service refuses the bot's token or settings, which only an admin can mend. */
export class BotRefused extends Error {}

interface FromPerson {
  /** The same each time that the service sends it. */
  id: string;
  account: { id: string; name: string };
  chat: string;
  isPrivate: boolean;
}

export interface HeardMessage extends FromPerson {
  type: "message";
  /** As the person typed it. It is empty for a picture or the like. */
  text: string;
  /** The message that it replies to, or that began its thread. */
  replyTo?: string;
  /** What an answer in the same chat should give as its `thread`. */
  thread?: string;
}

export interface HeardPress extends FromPerson {
  type: "press";
  message: string;
  data: string;
}

export type Heard = HeardMessage | HeardPress;
