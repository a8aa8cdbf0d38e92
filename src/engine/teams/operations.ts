/** Teams and their members. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { hasCode, invalid, RouseError } from "../../base/errors.ts";
import { shown } from "../../base/input/validate.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Db, Tx } from "../../store/store.ts";
import { operation } from "../core/operation.ts";
import { nameField } from "../users/operations.ts";
import { findUser } from "../users/users.ts";
import { ownersOf } from "./acting.ts";
import { addMember, createTeam, findTeam, removeMember, type Team } from "./teams.ts";

const teamDetails = z
  .object({ team_id: z.string(), name: z.string(), members: z.array(z.string()), created_at: z.string() })
  .meta({ id: "Team" });
type TeamDetails = z.infer<typeof teamDetails>;

const byId = z.strictObject({ team_id: z.string().describe("The team's id or name") });
const members = z.array(z.string().max(200)).max(1000).describe("The ids or names of users");

async function viewTeam(db: Db, { id, name, created_at }: Team): Promise<TeamDetails> {
  const rows = await db
    .selectFrom("members")
    .innerJoin("users", "users.id", "user_id")
    .select("name")
    .where("team_id", "=", id)
    .orderBy("users.seq")
    .execute();
  return { team_id: id, name, members: rows.map((row) => row.name), created_at: iso(created_at) };
}

async function existingTeam(db: Db, idOrName: string): Promise<Team> {
  const team = await findTeam(db, idOrName);
  if (!team) throw new RouseError("not_found", `There is no team ${shown(idOrName)}.`, { field: "team_id" });
  return team;
}

async function addMembers(tx: Tx, team: Team, names: readonly string[]): Promise<TeamDetails> {
  for (const name of names.flatMap((text) => text.split(",")).filter((text) => text.trim() !== "")) {
    const user = await findUser(tx.db, name).catch((error: unknown) => {
      throw hasCode(error, "not_found") ? invalid("members", error.message) : error;
    });
    await addMember(tx, team, user);
  }
  return viewTeam(tx.db, team);
}

export const teamOperations = [
  operation({
    name: "create_team",
    description: "Adds a team. Users and teams share one set of names.",
    route: { method: "POST", path: "/v1/teams" },
    audience: "admins",
    effect: "create",
    input: z.strictObject({ name: nameField, members: members.default([]) }),
    output: teamDetails,
    handle: ({ name, members }, { write }) => write(async (tx) => addMembers(tx, await createTeam(tx, name), members)),
  }),
  operation({
    name: "list_teams",
    description: "The caller's teams, with their members. An admin gets every team.",
    route: { method: "GET", path: "/v1/teams" },
    audience: "people",
    effect: "read",
    input: z.strictObject(pageFields),
    output: pageOf(teamDetails),
    handle(page, { store: { db }, caller }) {
      const all = db.selectFrom("users").selectAll().where("team", "=", 1);
      const teams = caller.admin ? all : all.where("id", "in", ownersOf(caller));
      return readPage(teams, page, (rows) => Promise.all(rows.map((team) => viewTeam(db, team))));
    },
  }),
  operation({
    name: "add_team_members",
    description: "Adds users to a team. They reach all that it owns.",
    route: { method: "POST", path: "/v1/teams/{team_id}/members" },
    audience: "admins",
    effect: "change",
    input: byId.extend({ members: members.min(1) }),
    output: teamDetails,
    handle: ({ team_id, members }, { write }) =>
      write(async (tx) => addMembers(tx, await existingTeam(tx.db, team_id), members)),
  }),
  operation({
    name: "remove_team_member",
    description: "Takes a user out of a team, at once. The team keeps all that they made for it.",
    route: { method: "DELETE", path: "/v1/teams/{team_id}/members/{user_id}" },
    audience: "admins",
    effect: "change",
    input: byId.extend({ user_id: z.string().describe("The user's id or name") }),
    output: teamDetails,
    handle: ({ team_id, user_id }, { write }) =>
      write(async (tx) => {
        const [team, user] = [await existingTeam(tx.db, team_id), await findUser(tx.db, user_id)];
        if (await removeMember(tx, team, user)) return viewTeam(tx.db, team);
        throw new RouseError("not_found", `${user.name} is not in the team ${team.name}.`, { field: "user_id" });
      }),
  }),
] as const;
