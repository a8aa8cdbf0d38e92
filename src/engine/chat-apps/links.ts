/** A link ties an account in a chat app to a user. Only the hash of a code is stored. */
import { randomBytes } from "node:crypto";
import { z } from "zod";
import { iso, MINUTE } from "../../base/clock.ts";
import { notFound } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { headline } from "../../base/text.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { operation } from "../core/operation.ts";
import type { Heard } from "../notices/bot.ts";
import { hashOf } from "../users/tokens.ts";
import { findUser, type User } from "../users/users.ts";

export type Link = RowOf<"chat_links">;

const CODE_LIFE = 10 * MINUTE;
const NO_SUCH_CODE = "That code is wrong, used or over ten minutes old. Run rouse link for another.";

const plainCode = (typed: string): string => typed.toLowerCase().replace(/[\s`'"*.-]/g, "");

/** Without a slash, it must look like a code, since a message to the agent may begin with the same word. */
export function codeIn(text: string): string | undefined {
  const [, slash, rest = ""] = /^[\s`]*(\/)?(?:link|start)(?:@\w+)?\s+(.{1,100})$/is.exec(text.trim()) ?? [];
  return slash || /^[0-9a-f]{16}$/.test(plainCode(rest)) ? plainCode(rest) : undefined;
}

export function linkOf(db: Db, bot: string, account: string): Promise<Link | undefined> {
  return db
    .selectFrom("chat_links")
    .selectAll()
    .where("bot", "=", bot)
    .where("account", "=", account)
    .executeTakeFirst();
}

/** Gives the bot's reply. A code is used up whatever comes of it, so one that a group has seen is worth nothing. */
export async function useCode(
  { db, now }: Tx,
  bot: string,
  { account, isPrivate }: Heard,
  code: string,
  mayUse: (user: User) => Promise<boolean>,
): Promise<string | undefined> {
  const found = await db.deleteFrom("link_codes").where("hash", "=", hashOf(code)).returningAll().executeTakeFirst();
  if (!isPrivate) return found && "Others could see that code, so it no longer works. Make another, and send it here.";
  const linked = await linkOf(db, bot, account.id);
  if (linked) {
    const { name } = await findUser(db, linked.owner_id);
    return `This account is linked to ${name} already. To change that, remove the link with rouse link remove.`;
  }
  const user = found && found.expires_at > now && (await findUser(db, found.owner_id));
  if (!user || user.disabled_at !== null) return NO_SUCH_CODE;
  if (!(await mayUse(user))) return `${user.name} may not use this channel. An admin can add them to its users.`;
  const names = { bot, account: account.id, account_name: headline(account.name, 100) };
  await db
    .insertInto("chat_links")
    .values({ id: newId("link"), created_at: now, owner_id: user.id, ...names })
    .execute();
  return `This account is now linked to ${user.name}. Write to me to talk to your agent.`;
}

const linkView = z
  .object({
    link_id: z.string(),
    kind: z.string().describe("The chat app"),
    account: z.string().describe("Its id there"),
    account_name: z.string(),
    created_at: z.string(),
  })
  .meta({ id: "ChatLink" });

function viewLink({ id, bot, account, account_name, created_at }: Link): z.infer<typeof linkView> {
  return { link_id: id, kind: bot.replace(/:.*/, ""), account, account_name, created_at: iso(created_at) };
}

export const linkOperations = [
  operation({
    name: "create_link_code",
    description:
      "A code that ties a chat app's account to the caller, once, within ten minutes. Send `link CODE` to the bot.",
    route: { method: "POST", path: "/v1/link-codes" },
    audience: "people",
    effect: "create",
    showsSecret: true,
    input: z.strictObject({}),
    output: z.object({ code: z.string(), expires_at: z.string() }),
    handle: (_input, { caller, write }) =>
      write(async ({ db, now }) => {
        const code = randomBytes(8).toString("hex");
        const expires_at = now + CODE_LIFE;
        await db.deleteFrom("link_codes").where("expires_at", "<=", now).execute();
        await db
          .insertInto("link_codes")
          .values({ hash: hashOf(code), owner_id: caller.userId, expires_at })
          .execute();
        return { code: code.replace(/(....)(?!$)/g, "$1-"), expires_at: iso(expires_at) };
      }),
  }),
  operation({
    name: "list_links",
    description: "The caller's linked accounts in chat apps.",
    route: { method: "GET", path: "/v1/links" },
    audience: "people",
    effect: "read",
    input: z.strictObject(pageFields),
    output: pageOf(linkView),
    handle: (page, { store, caller }) =>
      readPage(store.db.selectFrom("chat_links").selectAll().where("owner_id", "=", caller.userId), page, (rows) =>
        rows.map(viewLink),
      ),
  }),
  operation({
    name: "remove_link",
    description: "Unlinks an account. It can then decide nothing, and gets no more direct messages.",
    route: { method: "DELETE", path: "/v1/links/{link_id}" },
    audience: "people",
    effect: "change",
    input: z.strictObject({ link_id: z.string().trim() }),
    output: linkView,
    handle: ({ link_id }, { caller, write }) =>
      write(async ({ db }) => {
        const own = db.deleteFrom("chat_links").where("id", "=", link_id).where("owner_id", "=", caller.userId);
        const link = await own.returningAll().executeTakeFirst();
        if (!link) throw notFound("link", link_id, "list_links");
        return viewLink(link);
      }),
  }),
] as const;
