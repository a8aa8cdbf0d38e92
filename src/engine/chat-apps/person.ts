/** A linked person acts through the API's own operations, and each update of theirs has its effect once. */

import type { Db, Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { Caller } from "../core/operation.ts";
import { botOf } from "../notices/accounts.ts";
import type { Heard } from "../notices/bot.ts";
import { channelsOf } from "../notices/channels.ts";
import { teamsOf } from "../teams/teams.ts";
import { hasLapsed } from "../users/tokens.ts";
import { findUser, type User } from "../users/users.ts";
import { type Link, linkOf } from "./links.ts";

export interface App {
  core: Core;
  bot: string;
  call(name: string, input: unknown, caller: Caller): Promise<unknown>;
}

export interface Person {
  link: Link;
  /** The bot's channels that are open to them, or to a team of theirs. */
  channels: string[];
  /** Where they talk to their own agent. There is none if the bot is open only to their teams. */
  ownChannel: string | undefined;
  /** `alongside` is saved with the operation's effect. Throws `Repeated` if the update has had one. */
  call<Output>(name: string, input: object, alongside?: (tx: Tx, output: Output) => Promise<unknown>): Promise<Output>;
  /** For an effect that is no operation's. */
  once(tx: Tx): Promise<void>;
}

export class Repeated extends Error {}

/** Those that send direct messages come first. */
function channelsOfBot({ core, bot }: App, user: User): string[] {
  const own = [...channelsOf(core.config, user)].filter(([, channel]) => botOf(channel)?.id === bot);
  return own.sort(([, a], [, b]) => Number(botOf(a)?.hasGroup) - Number(botOf(b)?.hasGroup)).map(([name]) => name);
}

export async function channelsOfPerson(app: App, db: Db, user: User): Promise<string[]> {
  return [user, ...(await teamsOf(db, user.id))].flatMap((owner) => channelsOfBot(app, owner));
}

/** Nothing for anyone who may start and decide nothing. */
export async function personOf(app: App, heard: Heard): Promise<Person | undefined> {
  const { db } = app.core.store;
  const link = await linkOf(db, app.bot, heard.account.id);
  const user = link && (await findUser(db, link.owner_id));
  const channels = user?.disabled_at === null ? await channelsOfPerson(app, db, user) : [];
  if (!link || !user || channels.length === 0 || hasLapsed(user, app.core.clock.now())) return undefined;
  const id = `${app.bot} ${heard.id}`;
  if (await db.selectFrom("bot_updates").select("id").where("id", "=", id).executeTakeFirst()) throw new Repeated();

  async function once(tx: Tx): Promise<void> {
    const update = tx.db.insertInto("bot_updates").values({ id, created_at: tx.now, owner_id: link?.owner_id ?? "" });
    const added = update.onConflict((conflict) => conflict.column("id").doNothing()).returning("id");
    if (!(await added.executeTakeFirst())) throw new Repeated();
  }
  return {
    link,
    channels,
    ownChannel: channelsOfBot(app, user)[0],
    once,
    async call<Output>(name: string, input: object, alongside?: (tx: Tx, output: Output) => Promise<unknown>) {
      const withWrite = (tx: Tx, output: unknown): Promise<unknown> =>
        once(tx).then(() => alongside?.(tx, output as Output));
      return (await app.call(name, input, {
        userId: user.id,
        admin: user.admin === 1,
        agent: null,
        withWrite,
      })) as Output;
    },
  };
}
