/** Users and their tokens. Disabling a user reaches tasks and runs, and so lives in `admin/`. */

import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { invalid, notFound, RouseError } from "../../base/errors.ts";
import { parseTime } from "../../schedule/times.ts";
import { parseZone } from "../../schedule/zones.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { RowOf } from "../../store/tables.ts";
import { DEFAULT_PROFILE, usableProfile } from "../access/profiles.ts";
import { type Context, operation } from "../core/operation.ts";
import { issueToken } from "./tokens.ts";
import { addUser, findUser, lockEnabledUser, type User } from "./users.ts";
import { zoneOf } from "./zone.ts";

export const userView = z
  .object({
    user_id: z.string(),
    name: z.string(),
    admin: z.boolean(),
    disabled: z.boolean(),
    timezone: z.string().nullable().describe("Null follows default_timezone"),
    created_at: z.string(),
  })
  .meta({ id: "User" });

export function viewUser(user: User): z.infer<typeof userView> {
  return {
    user_id: user.id,
    name: user.name,
    admin: user.admin === 1,
    disabled: user.disabled_at !== null,
    timezone: user.timezone,
    created_at: iso(user.created_at),
  };
}

const tokenView = z.object({
  token_id: z.string(),
  name: z.string().nullable(),
  agent: z.boolean(),
  profile: z.string().nullable(),
  created_at: z.string(),
  expires_at: z.string().nullable(),
});

function viewToken({ id, name, profile, created_at, expires_at }: RowOf<"tokens">): z.infer<typeof tokenView> {
  return {
    token_id: id,
    name,
    agent: profile !== null,
    profile,
    created_at: iso(created_at),
    expires_at: iso(expires_at),
  };
}

/** A token cannot make one that outlives it. */
async function expiryOf(context: Context, text?: string): Promise<number | null> {
  const { store, caller, clock } = context;
  const now = clock.now();
  const own = store.db
    .selectFrom("tokens")
    .select("expires_at")
    .where("id", "=", caller.tokenId ?? "");
  const latest = (await own.executeTakeFirst())?.expires_at ?? null;
  if (text === undefined) return latest;
  const time = await parseTime(text, { field: "expires_at", zone: await zoneOf(context, store.db, caller), now });
  if (time <= now) throw invalid("expires_at", 'expires_at must be in the future, as "in 90 days" is.');
  if (latest === null || time <= latest) return time;
  throw invalid("expires_at", `Your token expires at ${iso(latest)}, and cannot make one that lasts longer.`);
}

export const nameField = z
  .string()
  .trim()
  .toLowerCase()
  .normalize()
  .max(64)
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._@-]*$/u, "name takes letters, digits and . _ @ -, such as ops or dev-1.");

const getMe = operation({
  name: "get_me",
  description: "The user whom this token belongs to.",
  route: { method: "GET", path: "/v1/me" },
  audience: "people",
  effect: "read",
  input: z.strictObject({}),
  output: userView,
  handle: async (_input, { store, caller }) => viewUser(await findUser(store.db, caller.userId)),
});

const updateMe = operation({
  name: "update_me",
  description: "Sets the caller's time zone, for their new tasks, chats and reports. Existing tasks keep theirs.",
  route: { method: "PATCH", path: "/v1/me" },
  audience: "people",
  effect: "change",
  input: z.strictObject({
    timezone: z
      .string()
      .max(100)
      .nullable()
      .optional()
      .describe("An IANA name. null restores the default")
      .meta({ examples: ["Europe/Berlin"] }),
  }),
  output: userView,
  handle: ({ timezone: given }, { caller, write }) =>
    write(async ({ db }) => {
      const timezone = given && parseZone(given);
      if (timezone !== undefined)
        await db.updateTable("users").set({ timezone }).where("id", "=", caller.userId).execute();
      return viewUser(await findUser(db, caller.userId));
    }),
});

const createUser = operation({
  name: "create_user",
  description: "Adds a user. Their first token is shown this once.",
  route: { method: "POST", path: "/v1/users" },
  audience: "admins",
  effect: "create",
  input: z.strictObject({
    name: nameField,
    admin: z.boolean().default(false),
  }),
  showsSecret: true,
  output: userView.extend({ token: z.string() }),
  handle: ({ name, admin }, { write }) =>
    write(async (tx) => {
      const user = await addUser(tx, name, admin);
      if (!user)
        throw new RouseError("conflict", `There is already a user or a team named ${name}.`, { field: "name" });
      return { ...viewUser(user), token: (await issueToken(tx, user.id)).token };
    }),
});

const listUsers = operation({
  name: "list_users",
  description: "Every user.",
  route: { method: "GET", path: "/v1/users" },
  audience: "admins",
  effect: "read",
  input: z.strictObject(pageFields),
  output: pageOf(userView),
  handle: (page, { store }) =>
    readPage(store.db.selectFrom("users").selectAll().where("team", "=", 0), page, (rows) => rows.map(viewUser)),
});

const createToken = operation({
  name: "create_token",
  description: "Creates a token of the caller's, shown this once. An agent's token reaches only its profile's tools.",
  route: { method: "POST", path: "/v1/tokens" },
  audience: "people",
  effect: "create",
  input: z.strictObject({
    name: z.string().trim().max(200).optional().describe("What it is for"),
    agent: z.boolean().default(false),
    profile: z.string().optional().describe("Only with agent. Default: standard"),
    expires_at: z.string().optional().describe('A time, such as "2030-01-31T09:00Z" or "in 90 days". Default: never'),
  }),
  showsSecret: true,
  output: tokenView.extend({ token: z.string() }),
  handle: async ({ name, agent, profile, ...given }, context) => {
    const { config, caller, write } = context;
    const expires_at = await expiryOf(context, given.expires_at);
    return write(async (tx) => {
      if (profile && !agent) throw invalid("profile", "A profile binds only an agent's token. Set agent to true.");
      await lockEnabledUser(tx, caller.userId);
      const owner = await findUser(tx.db, caller.userId);
      const bound = agent ? usableProfile(config, owner, profile ?? DEFAULT_PROFILE, "profile").name : undefined;
      const { row, token } = await issueToken(tx, caller.userId, { name, profile: bound, expires_at });
      return { ...viewToken(row), token };
    });
  },
});

const listTokens = operation({
  name: "list_tokens",
  description: "The caller's tokens, without their secrets.",
  route: { method: "GET", path: "/v1/tokens" },
  audience: "people",
  effect: "read",
  input: z.strictObject(pageFields),
  output: pageOf(tokenView),
  handle: (page, { store, caller }) =>
    readPage(store.db.selectFrom("tokens").selectAll().where("owner_id", "=", caller.userId), page, (rows) =>
      rows.map(viewToken),
    ),
});

const revokeToken = operation({
  name: "revoke_token",
  description: "Revokes one of the caller's tokens, for good.",
  route: { method: "DELETE", path: "/v1/tokens/{token_id}" },
  audience: "people",
  effect: "change",
  input: z.strictObject({ token_id: z.string() }),
  output: tokenView,
  handle: ({ token_id }, { caller, write }) =>
    write(async (tx) => {
      const row = await tx.db
        .deleteFrom("tokens")
        .where("id", "=", token_id)
        .where("owner_id", "=", caller.userId)
        .returningAll()
        .executeTakeFirst();
      if (!row) throw notFound("token", token_id, "list_tokens");
      return viewToken(row);
    }),
});

export const userOperations = [getMe, updateMe, createUser, listUsers, createToken, listTokens, revokeToken] as const;
