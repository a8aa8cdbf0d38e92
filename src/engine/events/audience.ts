/** Who sees a webhook source's events. The config in force decides, for past events too. */
import type { Config } from "../../config/config.ts";
import type { Db } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";

export function isRestricted({ users }: { users?: string[] }): boolean {
  return users !== undefined && !users.includes("*");
}

/** The sources that are open to a user or a team. */
export async function sourcesOf({ webhooks }: Config, db: Db, ownerId: string): Promise<Config["webhooks"]> {
  if (!Object.values(webhooks).some(isRestricted)) return webhooks;
  const teams = db.selectFrom("members").select("team_id").where("user_id", "=", ownerId);
  const named = db.selectFrom("users").where((eb) => eb.or([eb("id", "=", ownerId), eb("id", "in", teams)]));
  const names = (await named.select("name").execute()).map(({ name }) => name);
  return Object.fromEntries(
    Object.entries(webhooks).filter(([, one]) => !isRestricted(one) || names.some((name) => one.users?.includes(name))),
  );
}

export async function reaches(core: Core, db: Db, event: RowOf<"events">, ownerId: string): Promise<boolean> {
  // A source may have the name of one of Rouse's own, such as rouse.
  const source = core.catalog.get(event.type)?.outside && core.config.webhooks[event.source];
  // `restricted` keeps an event hidden once its source has left the config.
  if (!event.restricted && !(source && isRestricted(source))) return true;
  return Object.hasOwn(await sourcesOf(core.config, db, ownerId), event.source);
}
