/**
 * A grant is an approval that was given with `always`. It belongs to a task, or to one chat, and holds only for the
 * prompt that the person had before them, and under a profile that grants no more than the one they had.
 */

import { sql } from "kysely";
import { newId } from "../../../base/ids.ts";
import { type ById, prepared } from "../../../store/prepared.ts";
import type { Db, Tx } from "../../../store/store.ts";
import type { RowOf } from "../../../store/tables.ts";
import type { Need } from "../../access/need.ts";
import { findTaskProfile, type Profile } from "../../access/profiles.ts";
import type { Core } from "../../core/core.ts";
import type { Turn } from "../../turns/turns.ts";
import { findUser } from "../../users/users.ts";
import { grantsNoMore } from "./known-profiles.ts";

export function needOf(row: { need: string }): Need {
  return JSON.parse(row.need);
}

const selectOfRun = prepared((db, { id }: ById) =>
  db
    .selectFrom("grants")
    .leftJoin("known_profiles", "digest", "profile_digest")
    .select(["need", "profile_digest", "known_profiles.profile as known"])
    .where(
      "task_id",
      "=",
      db.selectFrom("runs").select("task_id").where("id", "=", id).where("outdated", "=", sql.lit(0)),
    ),
);
const selectOfChat = prepared((db, { id }: ById) =>
  db
    .selectFrom("grants")
    .leftJoin("known_profiles", "digest", "profile_digest")
    .select(["need", "profile_digest", "known_profiles.profile as known"])
    .where("conversation_id", "=", id),
);

export async function grantedKeys(
  db: Db,
  turn: Pick<Turn, "run_id" | "conversation_id">,
  profile: Profile,
): Promise<string[]> {
  const select = turn.run_id ? selectOfRun : selectOfChat;
  const grants = await select(db, { id: turn.run_id ?? turn.conversation_id });
  return grants
    .filter(({ profile_digest, known }) => grantsNoMore(profile, profile_digest, known))
    .map((grant) => needOf(grant).key);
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
  const known = db.selectFrom("known_profiles").select("profile").where("digest", "=", basis.profile_digest);
  return (
    profile !== undefined && grantsNoMore(profile, basis.profile_digest, (await known.executeTakeFirst())?.profile)
  );
}
