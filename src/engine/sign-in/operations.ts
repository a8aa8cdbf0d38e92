/** Which person at the provider is which user. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Db, Tx } from "../../store/store.ts";
import { operation } from "../core/operation.ts";
import { userView, viewUser } from "../users/operations.ts";
import { hasLapsed, LAPSE_AFTER } from "../users/tokens.ts";
import { findUser } from "../users/users.ts";
import { findIdentity, type Identity, setLapse } from "./admit.ts";
import { plainIssuer } from "./config.ts";

const user_id = z.string().describe("The user's id or name");

const identityView = z.object({
  user_id: z.string(),
  name: z.string(),
  issuer: z.string(),
  subject: z.string(),
  email: z.string().nullable(),
  signed_in_at: z.string().nullable(),
  lapses_at: z.string().nullable().describe("When the user's tokens and chat links stop working"),
});

async function viewIdentity(db: Db, identity: Identity): Promise<z.infer<typeof identityView>> {
  const { owner_id, issuer, subject, email, signed_in_at } = identity;
  const { name, lapses_at } = await findUser(db, owner_id);
  const times = { signed_in_at: iso(signed_in_at), lapses_at: iso(lapses_at) };
  return { user_id: owner_id, name, issuer, subject, email, ...times };
}

/** Its browsers are signed out with it. */
async function remove({ db }: Tx, { id, token_id }: Identity): Promise<void> {
  await db.deleteFrom("identities").where("id", "=", id).execute();
  await db.deleteFrom("tokens").where("id", "=", token_id).execute();
}

export const signInOperations = [
  operation({
    name: "list_identities",
    description: "Everyone who uses single sign-on, and the user that each is.",
    route: { method: "GET", path: "/v1/identities" },
    audience: "admins",
    effect: "read",
    input: z.strictObject(pageFields),
    output: pageOf(identityView),
    handle: (page, { store: { db } }) =>
      readPage(db.selectFrom("identities").selectAll(), page, (rows) =>
        Promise.all(rows.map((row) => viewIdentity(db, row))),
      ),
  }),
  operation({
    name: "bind_user",
    description: "Makes a person's single sign-on lead to an existing user, before or after their first.",
    route: { method: "POST", path: "/v1/users/{user_id}/bind" },
    audience: "admins",
    effect: "change",
    input: z.strictObject({
      user_id,
      subject: z.string().trim().max(255).describe("The provider's id for the person: the claim sub"),
      issuer: z.url().overwrite(plainIssuer).optional().describe("Default: sign_in.oidc.issuer"),
    }),
    output: identityView,
    handle: ({ user_id, subject, ...given }, { config, write }) =>
      write(async (tx) => {
        const issuer = given.issuer ?? config.sign_in.oidc?.issuer;
        if (!issuer) throw invalid("issuer", "Set sign_in.oidc in the config first, or give the issuer.");
        const user = await findUser(tx.db, user_id);
        if (user.team) throw invalid("user_id", `${user.name} is a team. Only a user can sign in.`);
        const earlier = await findIdentity(tx, issuer, subject);
        if (earlier) await remove(tx, earlier);
        if (user.lapses_at === null) await setLapse(tx, user.id, tx.now + LAPSE_AFTER);
        const seen = { email: earlier?.email, signed_in_at: earlier?.signed_in_at };
        const identity = await tx.db
          .insertInto("identities")
          .values({ id: newId("idn"), created_at: tx.now, owner_id: user.id, issuer, subject, ...seen })
          .returningAll()
          .executeTakeFirstOrThrow();
        return viewIdentity(tx.db, identity);
      }),
  }),
  operation({
    name: "unbind_user",
    description: "Ends a user's single sign-on. Their tokens and chat links no longer lapse.",
    route: { method: "POST", path: "/v1/users/{user_id}/unbind" },
    audience: "admins",
    effect: "change",
    input: z.strictObject({ user_id }),
    output: userView,
    handle: ({ user_id }, { config, write }) =>
      write(async (tx) => {
        const user = await findUser(tx.db, user_id);
        const identities = tx.db.selectFrom("identities").selectAll().where("owner_id", "=", user.id);
        for (const identity of await identities.execute()) await remove(tx, identity);
        // They could sign in and have not, so they may have left. Tidying up must not let them back in.
        if (config.sign_in.oidc && hasLapsed(user, tx.now)) {
          for (const table of ["tokens", "chat_links"] as const)
            await tx.db.deleteFrom(table).where("owner_id", "=", user.id).execute();
        }
        await setLapse(tx, user.id, null);
        return viewUser(user);
      }),
  }),
] as const;
