/** Talking to the agent from a chat app. */
import type { TurnView } from "../chats/chat.ts";
import { createConversation } from "../conversations/conversations.ts";
import type { HeardMessage, Place } from "../notices/bot.ts";
import type { App, Person } from "./person.ts";

const HELP = `Write to me to talk to your agent, as in "Remind me tomorrow at 9 to renew the certificate".
Reply to a notice to talk about that run.
new starts a fresh chat, and stop ends the agent's work on your last message.`;

/** A direct message that is about nothing else. */
export async function chat(app: App, person: Person, heard: HeardMessage): Promise<string | undefined> {
  const command = /^\/?(new|stop|help|start|link)(@\w+)?$/i.exec(heard.text.trim())?.[1]?.toLowerCase();
  if (command === "new") {
    await app.core.store.write(async (tx) => {
      await person.once(tx);
      await tx.db.updateTable("chat_links").set({ conversation_id: null }).where("id", "=", person.link.id).execute();
    });
    return "Your next message starts a fresh chat.";
  }
  if (command === "stop") {
    const userId = person.link.owner_id;
    const teams = app.core.store.db.selectFrom("members").select("team_id").where("user_id", "=", userId);
    const waiting = app.core.store.db
      .selectFrom("bot_turns")
      .innerJoin("turns", "turns.id", "turn_id")
      .select(["conversation_id", "owner_id", "place"])
      .where((eb) => eb("owner_id", "=", userId).or("owner_id", "in", teams))
      .where("status", "!=", "ended");
    const last = (await waiting.orderBy("seq", "desc").execute()).find(
      ({ owner_id, place }) => owner_id === userId || JSON.parse(place).account === heard.account.id,
    );
    if (!last) return "The agent is not at work.";
    await person.call("cancel_turn", { conversation_id: last.conversation_id });
    return undefined;
  }
  const { ownChannel } = person;
  if (!ownChannel) return "This bot is open only to your team. Reply to one of its notices, or press a button.";
  return command ? HELP : say(person, heard, await currentChat(app, person, ownChannel), ownChannel);
}

function currentChat({ core }: App, { link }: Person, channel: string): Promise<string> {
  return core.store.write(async (tx) => {
    const own = tx.db.selectFrom("chat_links").select("conversation_id").where("id", "=", link.id);
    const current = (await own.forUpdate().executeTakeFirst())?.conversation_id ?? "";
    const kept = tx.db
      .selectFrom("conversations")
      .select("id")
      .where("id", "=", current)
      .where("deleted_at", "is", null);
    if (await kept.executeTakeFirst()) return current;
    const conversation_id = await createConversation(tx, {
      owner_id: link.owner_id,
      run_id: null,
      title: null,
      channel,
    });
    await tx.db.updateTable("chat_links").set({ conversation_id }).where("id", "=", link.id).execute();
    return conversation_id;
  });
}

/** The answer goes to their direct messages, wherever they wrote. */
export async function say(
  person: Person,
  heard: HeardMessage,
  conversation_id: string,
  channel: string,
): Promise<undefined> {
  const place: Place = { account: heard.account.id, thread: heard.isPrivate ? heard.thread : undefined };
  await person.call<TurnView>("post_message", { conversation_id, text: heard.text }, async ({ db }, { turn_id }) => {
    await db.updateTable("conversations").set({ channel }).where("id", "=", conversation_id).execute();
    await db
      .insertInto("bot_turns")
      .values({ turn_id, channel, place: JSON.stringify(place) })
      .execute();
  });
  return undefined;
}
