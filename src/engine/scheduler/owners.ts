/** Who owns a declared task, and what a change of owner would cost. */
import { RouseError } from "../../base/errors.ts";
import { type Problem, problemAt } from "../../base/input/validate.ts";
import type { Config } from "../../config/config.ts";
import type { Db } from "../../store/store.ts";
import { findTeam, isMember } from "../teams/teams.ts";
import type { User } from "../users/users.ts";
import type { DeclaredTask } from "./declared.ts";

/** It looks each owner up once. */
export function ownerFinder(db: Db): (entry: DeclaredTask) => Promise<User | undefined> {
  const owners = new Map<string, User | undefined>();
  return async ({ owner, team }) => {
    const key = `${team ?? ""}/${owner}`;
    if (!owners.has(key)) {
      const users = db.selectFrom("users").selectAll();
      owners.set(key, await (team ? findTeam(db, team) : users.where("name", "=", owner).executeTakeFirst()));
    }
    return owners.get(key);
  };
}

export function ownerlessText({ name, owner, team }: DeclaredTask): string {
  const missing = team ? ["team", team] : ["user", owner];
  const advice = `Run \`rouse ${missing.join(" create ")}\`, and then \`rouse reload\``;
  return `The declared task ${name} will not fire: there is no ${missing.join(" ")}. ${advice}.`;
}

/** Gives a reload's warnings. It throws `invalid` where a misspelt name would cancel a task and its runs. */
export async function reviewOwners(config: Config, db: Db, entries: readonly DeclaredTask[]): Promise<string[]> {
  const stored = await db
    .selectFrom("tasks")
    .select(["declared_name", "owner_id"])
    .where("declared_name", "is not", null)
    .where("status", "!=", "cancelled")
    .execute();
  const formerOwners = new Map(stored.map((task) => [task.declared_name, task.owner_id]));
  const ownerOf = ownerFinder(db);
  const problems: Problem[] = [];
  const warnings: string[] = [];
  for (const [index, entry] of entries.entries()) {
    const [owner, former] = [await ownerOf(entry), formerOwners.get(entry.name)];
    if (!owner && former) {
      const [key, kind, name] = entry.team ? ["team", "team", entry.team] : ["owner", "user", entry.owner];
      const fault = `is ${name}, but there is no such ${kind}. Mend the name, or run rouse ${kind} create first.`;
      problems.push(problemAt(["tasks", "declared", index, key], fault));
    } else if (!owner) {
      warnings.push(ownerlessText(entry));
    } else if (former && former !== owner.id && !(await isMember(db, owner.id, former))) {
      const cost = "It is cancelled with its unfinished runs, and starts anew without its history";
      warnings.push(`The declared task ${entry.name} goes to ${owner.name}. ${cost}.`);
    }
  }
  if (problems.length > 0) throw new RouseError("invalid", config.report(problems));
  return warnings;
}
