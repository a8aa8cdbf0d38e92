/**
 * The one rule for teams. When a member names something of a team's, or the team itself, the operation runs as that
 * team. So a handler only ever compares an owner with `caller.userId`, and a list asks `ownersOf`.
 */
import { z } from "zod";
import { notForModels } from "../../agent/tool-schema.ts";
import { invalid, RouseError } from "../../base/errors.ts";
import { shown } from "../../base/input/validate.ts";
import type { Db } from "../../store/store.ts";
import type { Caller, Operation } from "../core/operation.ts";
import { isMember, type Team, teamsOf } from "./teams.ts";

/** As an operation's `team`, it makes the operation run as that team. */
export const teamField = notForModels(
  z.string().trim().max(200).optional().describe("Act for this team of yours, and for it alone"),
);

/** By the field of an input, the table that it names a row of. */
const NAMED = {
  task_id: "tasks",
  run_id: "runs",
  trial_id: "trials",
  approval_id: "approvals",
  question_id: "questions",
  grant_id: "grants",
  conversation_id: "conversations",
} as const;

/** The ids of those whose things a list shows. A person who lends an agent their name does not lend it their teams. */
export function ownersOf({ userId, teams = [], agent }: Caller): string[] {
  return agent ? [userId] : [userId, ...teams];
}

/** Who an operation runs as. An agent stays its own owner. */
export async function actingFor(
  db: Db,
  operation: Operation,
  input: Record<string, unknown>,
  caller: Caller,
): Promise<Caller> {
  const named = operation.input.shape.team === teamField ? (input.team as string | undefined) : undefined;
  if (caller.agent && named) {
    throw new RouseError("forbidden", "An agent works only for its own owner. Leave team out.", { field: "team" });
  }
  if (caller.agent || operation.audience === "admins") return caller;
  const person = caller.person ?? caller.userId;
  const teams = await teamsOf(db, person);
  let owner = named && teamAmong(teams, named).id;
  if (teams.length > 0) owner ||= await (operation.ownerOf?.(input) ?? ownerOfNamed(db, input));
  const ids = teams.map(({ id }) => id);
  if (owner && ids.includes(owner)) return { ...caller, userId: owner, admin: false, person, teams: [] };
  return caller.person ? caller : { ...caller, teams: ids };
}

async function ownerOfNamed(db: Db, input: Record<string, unknown>): Promise<string | undefined> {
  for (const [field, table] of Object.entries(NAMED)) {
    const id = input[field];
    if (typeof id !== "string") continue;
    return (await db.selectFrom(table).select("owner_id").where("id", "=", id).executeTakeFirst())?.owner_id;
  }
  return undefined;
}

/** For a name or id that someone typed. Another's team reads as one that does not exist. */
export function teamAmong(teams: readonly Team[], text: string): Team {
  const wanted = text.toLowerCase().normalize();
  const team = teams.find(({ id, name }) => id === wanted || name === wanted);
  if (team) return team;
  const yours = teams.length > 0 ? ` Yours are: ${teams.map(({ name }) => name).join(", ")}.` : "";
  throw invalid("team", `You are in no team named ${shown(text)}.${yours} An admin adds you with rouse team add.`);
}

/** A read can wait for most of a minute, and its caller may have left the team since. */
export async function assertStillMember(db: Db, { userId, person }: Caller): Promise<void> {
  if (person && !(await isMember(db, userId, person)))
    throw new RouseError("not_found", "You are no longer in the team that owns this.");
}
