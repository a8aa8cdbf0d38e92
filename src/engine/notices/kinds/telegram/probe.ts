/** For the doctor. It never asks for updates, since that would cut off the server that is listening. */
import { type Api, GrammyError } from "grammy";
import type { Finding } from "../../../../base/finding.ts";
import { apiOf, CHECK_TOKEN, HAS_WEBHOOK, isBadToken, OWN_BOT, refusalText } from "./api.ts";
import type { Keys } from "./keys.ts";

export async function probe(channel: Keys, signal: AbortSignal): Promise<Finding> {
  try {
    return await look(apiOf(channel, signal), channel.chat_id);
  } catch (error) {
    if (!(error instanceof GrammyError)) throw error;
    return { ok: false, detail: refusalText(error), advice: adviceFor(error) };
  }
}

async function look(api: Api, chatId: string | undefined): Promise<Finding> {
  const bot = await api.getMe();
  if ((await api.getWebhookInfo()).url) return { ok: false, detail: HAS_WEBHOOK, advice: OWN_BOT };
  if (!chatId) return { ok: true, detail: `The bot @${bot.username} sends direct messages.` };
  const { title = chatId } = await api.getChat(chatId);
  return { ok: true, detail: `The bot @${bot.username} can see the chat ${title}.` };
}

function adviceFor(refusal: GrammyError): string {
  const moved = refusal.parameters.migrate_to_chat_id;
  if (moved) return `Set the channel's chat_id to ${moved}.`;
  if (refusal.error_code >= 429) return "Try again later.";
  const isAboutChat = refusal.method === "getChat" && !isBadToken(refusal);
  return isAboutChat ? "Add the bot to the group, and check the channel's chat_id." : CHECK_TOKEN;
}
