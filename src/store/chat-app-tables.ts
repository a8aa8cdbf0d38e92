/** What the bots of chat apps remember. `bot` is the id that a channel's kind gives its bot. */
import type { JsonText, Owned } from "./columns.ts";

interface LinkCodes {
  hash: string;
  owner_id: string;
  expires_at: number;
}

/** An account in a chat app, and the user whose it is. */
interface ChatLinks extends Owned {
  bot: string;
  account: string;
  account_name: string;
  /** The chat that its direct messages go on in. */
  conversation_id: string | null;
}

/** Which machine listens to a bot. */
interface BotLeases {
  bot: string;
  holder: string;
  expires_at: number;
}

/** A message that a bot sent. Its `id` joins those of the bot, the chat and the message. */
interface BotMessages extends Owned {
  channel: string;
  chat: string;
  message: string;
  /** Whose direct messages it is in, if anyone's. */
  account: string | null;
  task_id: string | null;
  /** Without its text. */
  notice: JsonText;
  /** The data of each button that it offered. No other is taken. */
  buttons: JsonText;
  /** The approval or question that it still shows as open. */
  pending_id: string | null;
}

/** A chat turn that began in a chat app, until its answer is on its way there. */
interface BotTurns {
  turn_id: string;
  channel: string;
  place: JsonText;
  /** The last approval that was sent there. */
  asked: string | null;
}

export interface ChatAppTables {
  link_codes: LinkCodes;
  chat_links: ChatLinks;
  bot_leases: BotLeases;
  /** A message or a press that has had its effect. */
  bot_updates: Owned;
  bot_messages: BotMessages;
  bot_turns: BotTurns;
}
