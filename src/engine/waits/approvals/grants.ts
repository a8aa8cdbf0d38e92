/**
 * A grant is an approval that was given with `always`. It belongs to a task, or to one chat, and holds only for the
 * prompt and the profile that the person had before them.
 */

import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { newId } from "../../../base/ids.ts";
import { valueAt } from "../../../base/input/schema.ts";
import { prepared } from "../../../store/prepared.ts";
import type { Db, Tx } from "../../../store/store.ts";
import type { RowOf } from "../../../store/tables.ts";
import { PROFILE_DEFAULTS } from "../../access/config.ts";
import type { Need } from "../../access/need.ts";
import { findTaskProfile, type Profile } from "../../access/profiles.ts";
import type { Core } from "../../core/core.ts";
import type { Turn } from "../../turns/turns.ts";
import { findUser } from "../../users/users.ts";

/** The keys that a profile had when digests were first stored. */
const FIRST_KEYS = ["name", "allow", "ask", "workspace", "hosts", "users", "shell", "sandbox", "network", "env"];

/** A newer key counts only where it is not at its default, so that an upgrade voids no approval. */
export function digestOf(profile: Profile, defaults: object = PROFILE_DEFAULTS): string {
  const counted = (section: object, usual: unknown): object =>
    Object.fromEntries(
      Object.entries(section)
        .filter(([key, value]) => FIRST_KEYS.includes(key) || !isDeepStrictEqual(value, valueAt(usual, [key])))
        .map(([key, value]) => [key, key === "shell" ? counted(value, valueAt(usual, [key])) : value]),
    );
  return createHash("sha256")
    .update(JSON.stringify(counted(profile, defaults)))
    .digest("base64url");
}

export function needOf(row: { need: string }): Need {
  return JSON.parse(row.need);
}

type Holder = { id: string; digest: string };
const selectOfRun = prepared((db, { id, digest }: Holder) =>
  db
    .selectFrom("grants")
    .select("need")
    .where("profile_digest", "=", digest)
    .where(
      "task_id",
      "=",
      db.selectFrom("runs").select("task_id").where("id", "=", id).where("outdated", "=", sql.lit(0)),
    ),
);
const selectOfChat = prepared((db, { id, digest }: Holder) =>
  db.selectFrom("grants").select("need").where("profile_digest", "=", digest).where("conversation_id", "=", id),
);

export async function grantedKeys(
  db: Db,
  turn: Pick<Turn, "run_id" | "conversation_id">,
  profile: Profile,
): Promise<string[]> {
  const select = turn.run_id ? selectOfRun : selectOfChat;
  const grants = await select(db, { id: turn.run_id ?? turn.conversation_id, digest: digestOf(profile) });
  return grants.map((grant) => needOf(grant).key);
}

/** The task, if there is one, must be locked. Returns why it was not remembered, if it was not. */
export async function remember(core: Core, tx: Tx, approval: RowOf<"approvals">): Promise<string | undefined> {
  const { owner_id, task_id, run_id, profile, profile_digest } = approval;
  const need = JSON.stringify({ ...needOf(approval), step: undefined });
  if (!needOf(approval).repeatable) return "this kind of call needs an approval every time";
  if (!(await isCurrent(core, tx.db, approval))) return `the access profile ${profile} has changed since it was asked`;
  const run = await tx.db.selectFrom("runs").select("outdated").where("id", "=", run_id).executeTakeFirst();
  if (run?.outdated) return "the task's prompt or profile has changed since this run started";

  // Parallel runs may each have asked for the same thing.
  await tx.db.deleteFrom("grants").where("task_id", "=", task_id).where("need", "=", need).execute();
  const holder = { task_id, conversation_id: task_id ? null : approval.conversation_id };
  await tx.db
    .insertInto("grants")
    .values({ id: newId("grant"), created_at: tx.now, owner_id, ...holder, need, profile, profile_digest })
    .execute();
  return undefined;
}

/** For a locked task whose prompt or profile changed. Its runs in progress keep the old ones, so they are left out. */
export async function forgetGrants(tx: Tx, taskId: string): Promise<void> {
  await tx.db.deleteFrom("grants").where("task_id", "=", taskId).execute();
  await tx.db
    .updateTable("runs")
    .set({ outdated: 1 })
    .where("task_id", "=", taskId)
    .where("finished_at", "is", null)
    .where("status", "=", "running")
    .execute();
}

/** They no longer match anyway, but would again if the config were changed back. */
export async function forgetGrantsOfChangedProfiles(core: Core): Promise<void> {
  const { store } = core;
  const bases = store.db.selectFrom("grants").select(["owner_id", "task_id", "profile", "profile_digest"]).distinct();
  for (const basis of await bases.execute()) {
    if (await isCurrent(core, store.db, basis)) continue;
    await store.write(({ db }) =>
      db
        .deleteFrom("grants")
        .where((eb) => eb.and(basis))
        .execute(),
    );
  }
}

type Basis = Pick<RowOf<"grants">, "owner_id" | "task_id" | "profile" | "profile_digest">;

async function isCurrent({ config }: Core, db: Db, basis: Basis): Promise<boolean> {
  const profile = await findTaskProfile(config, db, await findUser(db, basis.owner_id), basis.task_id, basis.profile);
  return profile !== undefined && digestOf(profile) === basis.profile_digest;
}
