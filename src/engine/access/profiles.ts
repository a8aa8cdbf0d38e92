/** Access profiles: who may use which. */

import { invalid } from "../../base/errors.ts";
import { nearest } from "../../base/nearest.ts";
import type { Config } from "../../config/config.ts";
import type { Db } from "../../store/store.ts";
import type { ProfileConfig } from "./config.ts";

export type Profile = Omit<ProfileConfig, "users">;

export interface ProfileUser {
  readonly name: string;
  readonly admin: 0 | 1;
}

export const DEFAULT_PROFILE = "standard";

export function profilesOf(config: Config, user: ProfileUser): readonly Profile[] {
  return config.access_profiles.filter(({ users }) =>
    users ? users.includes("*") || users.includes(user.name) : user.admin === 1,
  );
}

/** Nothing if the profile is gone, or withdrawn from this user. */
export function findProfile(config: Config, user: ProfileUser, name: string): Profile | undefined {
  return profilesOf(config, user).find((profile) => profile.name === name);
}

/** The same for a task or its run. The operator wrote a declared task, so every profile is open to it. */
export async function findTaskProfile(
  config: Config,
  db: Db,
  owner: ProfileUser,
  taskId: string | null | undefined,
  name: string,
): Promise<Profile | undefined> {
  const own = findProfile(config, owner, name);
  if (own || !taskId) return own;
  const task = await db.selectFrom("tasks").select("declared_name").where("id", "=", taskId).executeTakeFirst();
  return task?.declared_name ? findAnyProfile(config, name) : undefined;
}

export function findAnyProfile(config: Config, name: string): Profile | undefined {
  return config.access_profiles.find((profile) => profile.name === name);
}

/** For a name that someone typed. */
export function usableProfile(config: Config, user: ProfileUser, text: string, field: string): Profile {
  const profiles = profilesOf(config, user);
  const found = profiles.find(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
  if (found) return found;
  const names = profiles.map(({ name }) => name);
  const near = nearest(text, names);
  const hint = near ? ` Did you mean ${near}?` : "";
  const yours = names.length > 0 ? `Yours are: ${names.join(", ")}.` : "None is open to you.";
  const who = "A profile's users, in the configuration, say who has it.";
  throw invalid(field, `You have no access profile ${JSON.stringify(text)}.${hint} ${yours} ${who}`);
}
