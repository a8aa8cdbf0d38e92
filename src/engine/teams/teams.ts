/** A team is a row of `users` that has members in place of tokens. So it owns things, and is named, as a user is. */
import { invalid, RouseError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { User } from "../users/users.ts";

export type Team = User;

/** Nothing if there is no such team. */
export function findTeam(db: Db, idOrName: string): Promise<Team | undefined> {
  return db
    .selectFrom("users")
    .selectAll()
    .where("team", "=", 1)
    .where((eb) => eb.or([eb("id", "=", idOrName), eb("name", "=", idOrName.trim().toLowerCase().normalize())]))
    .executeTakeFirst();
}

export async function createTeam(tx: Tx, name: string): Promise<Team> {
  const team = await tx.db
    .insertInto("users")
    .values({ id: newId("team"), created_at: tx.now, name, admin: 0, team: 1 })
    .onConflict((conflict) => conflict.column("name").doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!team) throw new RouseError("conflict", `There is already a user or a team named ${name}.`, { field: "name" });
  return team;
}

/** Adding a member again changes nothing. */
export async function addMember(tx: Tx, team: Team, user: User): Promise<void> {
  if (user.team) throw invalid("members", `${user.name} is a team. Only a user can be a member.`);
  await tx.db
    .insertInto("members")
    .values({ team_id: team.id, user_id: user.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  tx.signal("feed", user.id);
}

/** Returns whether the user was a member. */
export async function removeMember(tx: Tx, team: Team, user: User): Promise<boolean> {
  // A write that a member makes for the team holds this lock, so none can commit after their removal.
  await tx.db.selectFrom("users").select("id").where("id", "=", team.id).forUpdate().execute();
  const membership = tx.db.deleteFrom("members").where("team_id", "=", team.id).where("user_id", "=", user.id);
  return (await membership.returning("user_id").executeTakeFirst()) !== undefined;
}

export async function isMember(db: Db, teamId: string, userId: string): Promise<boolean> {
  const membership = db.selectFrom("members").where("team_id", "=", teamId).where("user_id", "=", userId);
  return (await membership.select("user_id").executeTakeFirst()) !== undefined;
}
