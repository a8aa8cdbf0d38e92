/** Whom a bot's direct messages reach. */
import type { Db } from "../../store/store.ts";
import type { Bot } from "./bot.ts";
import type { ChannelConfig } from "./config.ts";

export function botOf(channel: ChannelConfig | undefined): Bot | undefined {
  return channel?.behaviour.bot?.(channel);
}

/** The linked accounts of a user or of a team's members, or with no owner, of every admin. */
export async function accountsOf(db: Db, bot: Bot, ownerId: string | null, now: number): Promise<string[]> {
  const members = db.selectFrom("members").select("user_id").where("team_id", "=", ownerId);
  const links = db
    .selectFrom("chat_links")
    .innerJoin("users", "users.id", "chat_links.owner_id")
    .select("account")
    .where("bot", "=", bot.id)
    .where("disabled_at", "is", null)
    .where((eb) => eb.or([eb("lapses_at", "is", null), eb("lapses_at", ">", now)]))
    .where((eb) =>
      ownerId === null ? eb("admin", "=", 1) : eb("users.id", "=", ownerId).or("users.id", "in", members),
    );
  return (await links.orderBy("chat_links.seq").execute()).map(({ account }) => account);
}

export function notLinkedText(channel: string): string {
  return `The channel ${channel} sends direct messages, and no account is linked to get this one. Run rouse link.`;
}
