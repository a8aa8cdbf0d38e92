/** What a bot has sent, so that a press or a reply is known by the message that it came from, and not by what it claims. */
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { MessageId, Place } from "../notices/bot.ts";
import type { Notice } from "../notices/notice.ts";
import type { Shown } from "./requests.ts";

export type BotMessage = Omit<RowOf<"bot_messages">, "notice" | "buttons"> & { notice: Notice; buttons: string[] };

const keyOf = (bot: string, { chat, message }: MessageId): string => `${bot} ${chat} ${message}`;

export async function recordMessage(
  tx: Tx,
  bot: string,
  sent: MessageId,
  { owner_id, channel, task_id, place }: RowOf<"deliveries">,
  { type, heading, path, facts, buttons, pendingId }: Shown,
): Promise<void> {
  const notice: Notice = { type, heading, text: "", path, facts };
  const { account }: Place = JSON.parse(place ?? "{}");
  await tx.db
    .insertInto("bot_messages")
    .values({
      id: keyOf(bot, sent),
      created_at: tx.now,
      ...{ owner_id, channel, task_id, account, chat: sent.chat, message: sent.message },
      notice: JSON.stringify(notice),
      buttons: JSON.stringify(buttons.map(({ data }) => data)),
      pending_id: pendingId,
    })
    .onConflict((conflict) => conflict.column("id").doNothing())
    .execute();
  // It may have been settled while it was on its way.
  if (pendingId) tx.signal("feed", owner_id);
}

export async function findMessage(db: Db, bot: string, id: MessageId): Promise<BotMessage | undefined> {
  const row = await db.selectFrom("bot_messages").selectAll().where("id", "=", keyOf(bot, id)).executeTakeFirst();
  return row && { ...row, notice: JSON.parse(row.notice), buttons: JSON.parse(row.buttons) };
}
