/** Long polling. Telegram offers an update again until a request names a later one. */
import { type Api, GrammyError } from "grammy";
import type { Update, User } from "grammy/types";
import { SECOND, sleep } from "../../../../base/clock.ts";
import { BotRefused, type Heard, type Listener } from "../../bot.ts";
import { startOf } from "../../notice.ts";
import { apiOf, CHECK_TOKEN, HAS_WEBHOOK, isBadToken, NO_PREVIEW, OWN_BOT, refusalText } from "./api.ts";
import type { Keys } from "./keys.ts";

/** Less than the half minute after which many proxies drop a silent connection. */
const POLL_SECONDS = 25;
const REPLY_SECONDS = 5;
const LONGEST_TOAST = 200;
const LONGEST_MESSAGE = 4096;

export async function listen(channel: Keys, listener: Listener): Promise<void> {
  const { clock, signal } = listener;
  const polls = apiOf(channel, signal, POLL_SECONDS + 15);
  const replies = apiOf(channel, signal, REPLY_SECONDS);
  let offset: number | undefined;
  while (!signal.aborted) {
    let updates: Update[];
    try {
      updates = await polls.getUpdates({
        offset,
        timeout: POLL_SECONDS,
        allowed_updates: ["message", "callback_query"],
      });
    } catch (error) {
      if (!(error instanceof GrammyError)) throw error;
      if (!error.parameters.retry_after) throw faultOf(error);
      await sleep(clock, error.parameters.retry_after * SECOND, signal);
      continue;
    }
    listener.connected();
    // It has done its work. After a quiet week the ids start anew, perhaps below it.
    offset = undefined;
    for (const update of updates) {
      if (signal.aborted) return;
      const heard = heardIn(update);
      const words = heard && (await listener.hear(heard));
      offset = update.update_id + 1;
      await reply(replies, update, heard, words).catch(() => {});
    }
  }
}

function faultOf(refusal: GrammyError): Error {
  if (isBadToken(refusal)) return new BotRefused(`${refusalText(refusal)} ${CHECK_TOKEN}`);
  if (refusal.error_code !== 409) return new Error(refusalText(refusal));
  if (/webhook/i.test(refusal.description)) return new BotRefused(`${HAS_WEBHOOK} ${OWN_BOT}`);
  // It passes by itself when one machine takes over from another.
  return new Error("Another program is reading this bot's messages. Stop it, or give Rouse a bot of its own.");
}

function accountOf({ id, username, first_name, last_name }: User): Heard["account"] {
  return { id: String(id), name: username ? `@${username}` : [first_name, last_name].filter(Boolean).join(" ") };
}

function heardIn({ update_id, message, callback_query: press }: Update): Heard | undefined {
  const from = (message ?? press)?.from;
  const chat = (message ?? press?.message)?.chat;
  // With `sender_chat`, the sender is anonymous, and `from` is an account that all such senders share.
  if (!from || !chat || from.is_bot || message?.sender_chat) return undefined;
  const who = {
    id: String(update_id),
    account: accountOf(from),
    chat: String(chat.id),
    isPrivate: chat.type === "private",
  };
  if (!message) return { ...who, type: "press", message: String(press?.message?.message_id), data: press?.data ?? "" };
  // Telegram notes these in the chat in the person's name, though they said nothing.
  if (message.pinned_message || message.message_auto_delete_timer_changed) return undefined;
  const replyTo = message.reply_to_message?.message_id.toString();
  // Another's words must not pass for their own.
  const text = message.forward_origin || message.via_bot ? "" : (message.text ?? "");
  return { ...who, type: "message", text, replyTo, thread: replyTo && String(message.message_id) };
}

/** A button spins until its press is answered, even with nothing. */
async function reply(api: Api, { callback_query }: Update, heard?: Heard, words = ""): Promise<void> {
  if (callback_query) await api.answerCallbackQuery(callback_query.id, { text: startOf(words, LONGEST_TOAST) });
  else if (heard && words) await api.sendMessage(heard.account.id, startOf(words, LONGEST_MESSAGE), NO_PREVIEW);
}
