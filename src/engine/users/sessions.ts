/** Signing a browser in. A session stands for a person's token, and ends with it. Only hashes are stored. */
import { randomBytes } from "node:crypto";
import { z } from "zod";
import { DAY, iso, MINUTE } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { type Caller, operation } from "../core/operation.ts";
import { authenticate, callerOf, hashOf } from "./tokens.ts";

export const SESSION_LIFE = 30 * DAY;
const LIVES = { link: 5 * MINUTE, cookie: SESSION_LIFE };

async function issue({ db, now }: Tx, kind: keyof typeof LIVES, token_hash: string): Promise<string> {
  const secret = randomBytes(32).toString("base64url");
  await db.deleteFrom("sessions").where("expires_at", "<=", now).execute();
  await db
    .insertInto("sessions")
    .values({ hash: hashOf(secret), kind, token_hash, expires_at: now + LIVES[kind] })
    .execute();
  return secret;
}

export const createSignInLink = operation({
  name: "create_sign_in_link",
  description: "A link that signs a browser in to the web app, once, within five minutes.",
  route: { method: "POST", path: "/v1/sign-in-links" },
  audience: "people",
  effect: "create",
  showsSecret: true,
  input: z.strictObject({}),
  output: z.object({ path: z.string().describe("Goes after the server's address"), expires_at: z.string() }),
  handle: (_input, { caller, write }) =>
    write(async (tx) => {
      const tokens = tx.db.selectFrom("tokens").select("hash");
      const token = await tokens.where("id", "=", caller.tokenId ?? "").executeTakeFirst();
      if (!token)
        throw new RouseError("forbidden", "A sign-in link stands for a token, and this call came without one.");
      return { path: `/#sign-in=${await issue(tx, "link", token.hash)}`, expires_at: iso(tx.now + LIVES.link) };
    }),
});

/** This and the next two give the secret for the cookie. */
export function startSessionFor(tx: Tx, tokenHash: string): Promise<string> {
  return issue(tx, "cookie", tokenHash);
}

export async function signInWithToken({ store, clock }: Core, token: string): Promise<string> {
  const { agent } = await authenticate(store.db, token, clock.now());
  if (agent) throw new RouseError("forbidden", "This is an agent's token. `rouse token create` makes a person's.");
  return store.write((tx) => issue(tx, "cookie", hashOf(token)));
}

export function signInWithLink({ store }: Core, code: string): Promise<string> {
  return store.write(async (tx) => {
    const link = await tx.db
      .deleteFrom("sessions")
      .where("hash", "=", hashOf(code))
      .where("kind", "=", "link")
      .where("expires_at", ">", tx.now)
      .returning("token_hash")
      .executeTakeFirst();
    if (link && (await callerOf(tx.db, link.token_hash, tx.now))) return issue(tx, "cookie", link.token_hash);
    throw new RouseError("unauthenticated", "This link has been used, or has expired. `rouse open` makes another.");
  });
}

export async function authenticateSession({ store: { db }, clock }: Core, secret: string): Promise<Caller> {
  const session = await db
    .selectFrom("sessions")
    .select("token_hash")
    .where("hash", "=", hashOf(secret))
    .where("kind", "=", "cookie")
    .where("expires_at", ">", clock.now())
    .executeTakeFirst();
  const caller = session && (await callerOf(db, session.token_hash, clock.now()));
  if (!caller) throw new RouseError("unauthenticated", "This session has ended. Sign in again.");
  return caller;
}

export async function signOut({ store }: Core, secret: string): Promise<void> {
  await store.write((tx) => tx.db.deleteFrom("sessions").where("hash", "=", hashOf(secret)).execute());
}
