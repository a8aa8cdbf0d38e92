/** A notice as one message and then its files, or as a change to an earlier message. */
import { GrammyError, InputFile } from "grammy";
import type { InlineKeyboardMarkup } from "grammy/types";
import { SECOND } from "../../../../base/clock.ts";
import { attachmentsOf, fileParts } from "../../attachments.ts";
import type { Button } from "../../bot.ts";
import type { Attempt, SendTools } from "../../kind.ts";
import { telegramMessage } from "../../markdown/telegram.ts";
import type { Attachment, Outgoing } from "../../notice.ts";
import { apiOf, CHECK_TOKEN, isBadToken, NO_PREVIEW, refusalText } from "./api.ts";
import type { Keys } from "./keys.ts";

const NOTHING_TO_EDIT = /not modified|to edit not found|can't be edited|MESSAGE_ID_INVALID|upgraded to a supergroup/i;
/** In characters. Telegram cuts the labels of a row that is wider than a phone. */
const WIDEST_ROW = 24;

export async function send(channel: Keys, notice: Outgoing, tools: SendTools): Promise<Attempt> {
  const api = apiOf(channel, tools.signal);
  const { text, entities, isCut } = await telegramMessage(notice);
  const { account, thread, edits } = notice.place ?? {};
  const shown = { entities, ...NO_PREVIEW, reply_markup: keyboardOf(notice.buttons) };
  if (edits) {
    const tried = await outcomeOf(api.editMessageText(edits.chat, Number(edits.message), text, shown));
    return NOTHING_TO_EDIT.test(tried.error ?? "") ? { result: "delivered" } : tried;
  }

  let chat = account ?? channel.chat_id ?? "";
  if (!chat) return { result: "refused", error: "The channel has no chat_id, and this notice is for no account." };

  /** A group gets a new id when it becomes a supergroup, which any of several settings makes it. */
  async function post(request: () => Promise<{ message_id: number; chat: { id: number } }>): Promise<void> {
    const sent = await request().catch((error: unknown) => {
      if (!(error instanceof GrammyError && error.parameters.migrate_to_chat_id)) throw error;
      chat = String(error.parameters.migrate_to_chat_id);
      return request();
    });
    await tools.sent({ chat: String(sent.chat.id), message: String(sent.message_id) });
  }

  const reply_parameters = thread ? { message_id: Number(thread), allow_sending_without_reply: true } : undefined;
  const message = (): Promise<Attempt> =>
    outcomeOf(post(() => api.sendMessage(chat, text, { ...shown, reply_parameters })));

  async function document({ name, read }: Attachment): Promise<Attempt> {
    // The library writes the name into a header as it is.
    const file = new InputFile(await read(), name.replace(/[\p{Cc};"\\]/gu, "_"));
    return outcomeOf(post(() => api.sendDocument(chat, file, { disable_notification: true })));
  }
  return tools.inParts([message, ...fileParts(attachmentsOf(notice, isCut), document)]);
}

function keyboardOf(buttons: Button[] = []): InlineKeyboardMarkup | undefined {
  if (buttons.length === 0) return undefined;
  const keys = buttons.map(({ label, data }) => ({ text: label, callback_data: data }));
  const isNarrow = keys.every(({ text }) => text.length * keys.length <= WIDEST_ROW) && keys.length <= 4;
  return { inline_keyboard: isNarrow ? [keys] : keys.map((key) => [key]) };
}

async function outcomeOf(request: Promise<unknown>): Promise<Attempt> {
  try {
    await request;
    return { result: "delivered" };
  } catch (refusal) {
    if (!(refusal instanceof GrammyError)) throw refusal;
    const { error_code, parameters } = refusal;
    const error = refusalText(refusal);
    if (error_code === 429) return { result: "later", error, pause: (parameters.retry_after ?? 0) * SECOND };
    if (error_code >= 500 || error_code === 408) return { result: "later", error };
    return { result: "refused", error: isBadToken(refusal) ? `${error} ${CHECK_TOKEN}` : error };
  }
}
