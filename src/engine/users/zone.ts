/** The time zone of a person. */
import type { Db } from "../../store/store.ts";
import type { Rules } from "../core/core.ts";
import type { Caller } from "../core/operation.ts";

/** Nothing, unless they have chosen one. */
export async function chosenZone(db: Db, userId: string): Promise<string | undefined> {
  const user = await db.selectFrom("users").select("timezone").where("id", "=", userId).executeTakeFirst();
  return user?.timezone ?? undefined;
}

/** What a time is read in, where no zone is named. A member who acts for a team keeps their own. */
export async function zoneOf({ policy }: Rules, db: Db, caller: Pick<Caller, "userId" | "person">): Promise<string> {
  return (await chosenZone(db, caller.person ?? caller.userId)) ?? policy.default_timezone;
}
