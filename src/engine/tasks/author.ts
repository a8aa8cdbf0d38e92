/** Who writes a task: a caller, or the operator in the config. A field reads its value with what is open to them. */

import { invalid } from "../../base/errors.ts";
import { shown, suggestion } from "../../base/input/validate.ts";
import { checkModel } from "../../providers/models.ts";
import { parseBound } from "../../schedule/bound.ts";
import { DEFAULT_PROFILE, usableProfile } from "../access/profiles.ts";
import { readCalendars } from "../calendars/days.ts";
import type { Rules } from "../core/core.ts";
import type { Caller, Context } from "../core/operation.ts";
import { readNotify } from "../notices/channels.ts";
import { findUser } from "../users/users.ts";
import { zoneOf } from "../users/zone.ts";

/** Its functions take names as they were typed, give them as they are stored, and throw `invalid` for any other. */
export interface Author extends Rules {
  readonly declared: boolean;
  readonly caller: Pick<Caller, "agent">;
  /** The zone of a new task that names none. */
  readonly timezone: string;
  /** `outside` is for a task that hears events from outside. */
  defaultProfile(outside: boolean): string;
  profile(name: string): string;
  channels(names: readonly string[]): string[];
  model(id: string, field: string): string;
  calendars(names: readonly string[]): string[];
  bound(text: string, field: "starts_at" | "ends_at", zone: string): Promise<number>;
}

export function operatorAsAuthor(rules: Rules): Author {
  const { config } = rules;
  const profiles = config.access_profiles.map(({ name }) => name);
  return {
    ...rules,
    declared: true,
    caller: { agent: null },
    timezone: rules.policy.default_timezone,
    defaultProfile: (outside) => (outside ? "read-only" : DEFAULT_PROFILE),
    profile(name) {
      const found = profiles.find((profile) => profile.toLowerCase() === name.toLowerCase());
      if (found) return found;
      throw invalid("access_profile", `There is no access profile ${shown(name)}. ${suggestion(name, profiles)}`);
    },
    channels: (names) => readNotify(config, "operator", names),
    calendars: (names) => readCalendars(config, names),
    bound: (text, field, zone) => parseBound(text, { field, zone, now: rules.clock.now(), declared: true }),
    model(id, field) {
      const problem = checkModel(config, id);
      if (problem) throw invalid(field, problem);
      return id;
    },
  };
}

export async function callerAsAuthor(context: Context): Promise<Author> {
  const { config, store, caller } = context;
  const user = await findUser(store.db, caller.userId);
  return {
    ...context,
    declared: false,
    timezone: await zoneOf(context, store.db, caller),
    defaultProfile: () => caller.agent?.profile ?? DEFAULT_PROFILE,
    profile: (name) => usableProfile(config, user, name, "access_profile").name,
    channels: (names) => readNotify(config, user, names),
    model: operatorAsAuthor(context).model,
    calendars: (names) => readCalendars(config, names),
    bound: (text, field, zone) => parseBound(text, { field, zone, now: context.clock.now() }),
  };
}
