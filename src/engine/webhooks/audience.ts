/** Who sees a source's events. The config in force decides, for past events too. */
import { type RawBuilder, sql } from "kysely";
import type { Config } from "../../config/config.ts";
import type { Catalog } from "../../match/event-type.ts";
import type { Db } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { CODE_HOST_TYPES } from "./code-host-types.ts";
import { webhookEventTypes } from "./event-types.ts";

const HOST_TYPES = Object.keys(CODE_HOST_TYPES);

/** What one user or team sees. */
export interface Sight {
  sees(event: Pick<RowOf<"events">, "type" | "source" | "restricted">): boolean;
  /** The same, as a condition on `events`. */
  seen: RawBuilder<boolean>;
  webhooks: Config["webhooks"];
  catalog: Catalog;
}

export function isRestricted({ users }: { users?: string[] }): boolean {
  return users !== undefined && !users.includes("*");
}

export async function sightOf({ config, catalog }: Core, db: Db, ownerId: string): Promise<Sight> {
  const sources = Object.entries(config.webhooks);
  const names = sources.some(([, source]) => isRestricted(source)) ? await namesOf(db, ownerId) : [];
  const open = sources.filter(([, source]) => !isRestricted(source) || names.some((n) => source.users?.includes(n)));
  const webhooks = Object.fromEntries(open);
  const shown = Object.keys(webhooks);
  const hidden = Object.keys(config.webhooks).filter((name) => !shown.includes(name));
  const among = (some: string[]): RawBuilder<boolean> =>
    some.length > 0 ? sql`source in (${sql.join(some)})` : sql`1 = 0`;
  // A source may have the name of one of Rouse's own, such as rouse.
  const isOutside = sql`(type in (${sql.join(HOST_TYPES)}) or type = 'webhook.' || source)`;
  const types = new Map(catalog);
  for (const name of hidden) types.delete(`webhook.${name}`);
  if (hidden.length > 0) for (const type of webhookEventTypes({ webhooks })) types.set(type.type, type);
  return {
    // `restricted` keeps an event hidden once its source has left the config.
    sees: ({ type, source, restricted }) =>
      restricted
        ? shown.includes(source)
        : !(hidden.includes(source) && (HOST_TYPES.includes(type) || type === `webhook.${source}`)),
    seen: sql`((restricted = 0 or ${among(shown)}) and not (${among(hidden)} and ${isOutside}))`,
    webhooks,
    catalog: types,
  };
}

/** As `sees`, at no cost for an event that is open to everyone. */
export async function reaches(core: Core, db: Db, event: RowOf<"events">, ownerId: string): Promise<boolean> {
  if (!event.restricted && !isRestricted(core.config.webhooks[event.source] ?? {})) return true;
  return (await sightOf(core, db, ownerId)).sees(event);
}

/** Their own, and those of their teams. */
async function namesOf(db: Db, id: string): Promise<string[]> {
  const teams = db.selectFrom("members").select("team_id").where("user_id", "=", id);
  const named = db.selectFrom("users").where((eb) => eb.or([eb("id", "=", id), eb("id", "in", teams)]));
  return (await named.select("name").execute()).map(({ name }) => name);
}

/** Their owners cannot see in the ledger why they keep still. */
export async function warnOfShutOutTasks(core: Core): Promise<void> {
  const { db } = core.store;
  for (const [name, source] of Object.entries(core.config.webhooks)) {
    if (!isRestricted(source) || source.behaviour.read) continue;
    const listening = db.selectFrom("tasks").where("on_type", "=", `webhook.${name}`).where("status", "=", "active");
    for (const { declared_name, owner_id } of await listening.select(["declared_name", "owner_id"]).execute()) {
      if (Object.hasOwn((await sightOf(core, db, owner_id)).webhooks, name)) continue;
      core.log.warn(`The declared task ${declared_name} will not fire: its owner is not in webhooks.${name}.users.`);
    }
  }
}
