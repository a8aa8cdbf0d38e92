/** A team is a row of `users` that has members in place of tokens. So it owns things, and is named, as a user is. */
import { sql } from "kysely";
import { z } from "zod";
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
  // Their open streams start to listen for the team.
  tx.signal("feed", user.id);
}

/** Returns whether the user was a member. */
export async function removeMember(tx: Tx, team: Team, user: User): Promise<boolean> {
  const membership = tx.db.deleteFrom("members").where("team_id", "=", team.id).where("user_id", "=", user.id);
  return (await membership.returning("user_id").executeTakeFirst()) !== undefined;
}

export async function isMember(db: Db, teamId: string, userId: string): Promise<boolean> {
  const membership = db.selectFrom("members").where("team_id", "=", teamId).where("user_id", "=", userId);
  return (await membership.select("user_id").executeTakeFirst()) !== undefined;
}

export function teamsOf(db: Db, userId: string): Promise<Team[]> {
  return db
    .selectFrom("members")
    .innerJoin("users", "users.id", "team_id")
    .selectAll("users")
    .where("user_id", "=", userId)
    .orderBy("name")
    .execute();
}

/** For a view's `team`. It gives a team's name for an owner's id, and null for a user's. */
export async function teamNamesOf(
  db: Pick<Db, "getExecutor">,
  owned: readonly { owner_id: string }[],
): Promise<(ownerId: string) => string | null> {
  const ids = [...new Set(owned.map(({ owner_id }) => owner_id))].filter((id) => id.startsWith("team_"));
  if (ids.length === 0) return () => null;
  const { rows } = await sql<Team>`select id, name from users where id in (${sql.join(ids)})`.execute(db);
  return (ownerId) => rows.find(({ id }) => id === ownerId)?.name ?? null;
}

export const teamView = z.string().nullable().describe("The team that owns it");
