/** Listens to each bot in the config, from one machine at a time. */
import { randomUUID } from "node:crypto";
import { SECOND } from "../../base/clock.ts";
import { repeat } from "../../base/repeat.ts";
import type { Core } from "../core/core.ts";
import { botOf } from "../notices/accounts.ts";
import type { Bot } from "../notices/bot.ts";
import { clearProblem } from "../notices/system.ts";
import { Connection } from "./connection.ts";
import type { App } from "./person.ts";

const RENEW = 5 * SECOND;
/** With `RENEW`, another machine takes over within 25 seconds of a death. */
const LEASE = 20 * SECOND;

interface Configured {
  bot: Bot;
  channel: string;
  /** A change of them makes a new connection. */
  keys: string;
}

function botsOf({ config }: Core): Map<string, Configured> {
  const bots = Object.entries(config.channels).flatMap(([channel, keys]) => {
    const bot = botOf(keys);
    return bot ? [[bot.id, { bot, channel, keys: JSON.stringify({ ...keys, behaviour: null }) }] as const] : [];
  });
  return new Map(bots.reverse());
}

/** Nothing else would clear the problem of a bot that has left the config. */
async function forgetOthers({ store }: Core, bots: string[]): Promise<void> {
  const problems = await store.db.selectFrom("problems").select("key").where("key", "like", "bot:%").execute();
  for (const { key } of problems) {
    if (!bots.some((bot) => key === `bot:${bot}`)) await store.write((tx) => clearProblem(tx, key));
  }
}

export function listenToBots(core: Core, call: App["call"]): { wake(): void; stop(): Promise<void> } {
  const holder = randomUUID();
  const open = new Map<string, { keys: string; connection: Connection }>();
  // One process owns a SQLite home, so a restart need not wait for its own last lease.
  const isShared = core.store.kind === "postgres";

  async function hold(bot: string): Promise<boolean> {
    const held = await core.store.write(({ db, now }) =>
      db
        .insertInto("bot_leases")
        .values({ bot, holder, expires_at: now + LEASE })
        .onConflict((conflict) =>
          conflict
            .column("bot")
            .doUpdateSet({ holder, expires_at: now + LEASE })
            .where((eb) => eb("bot_leases.holder", "=", holder).or("bot_leases.expires_at", "<=", now)),
        )
        .returning("bot")
        .executeTakeFirst(),
    );
    return held !== undefined;
  }

  async function close(id: string): Promise<void> {
    await open.get(id)?.connection.close();
    open.delete(id);
  }

  let known: string | undefined;
  const loop = repeat(core, "listening to chat apps", async () => {
    const bots = botsOf(core);
    for (const [id, { keys }] of open) if (bots.get(id)?.keys !== keys) await close(id);
    for (const [id, { bot, channel, keys }] of bots) {
      if (isShared && !(await hold(id))) await close(id);
      else {
        const connection = open.get(id)?.connection ?? new Connection({ core, bot: id, call }, bot, channel);
        open.set(id, { keys, connection });
        await connection.keepOpen(isShared ? LEASE : undefined);
      }
    }
    const ids = [...bots.keys()];
    if (known !== ids.join()) await forgetOthers(core, ids);
    known = ids.join();
    return bots.size > 0 ? RENEW : 12 * RENEW;
  });

  return {
    wake: loop.wake,
    async stop() {
      await loop.stop();
      const held = open.size > 0 && isShared;
      await Promise.all([...open.keys()].map(close));
      // If this fails, the lease runs out.
      if (held)
        await core.store
          .write(({ db }) => db.deleteFrom("bot_leases").where("holder", "=", holder).execute())
          .catch(() => {});
    },
  };
}
