/** The ledger and the catalog, without the sources that are closed to a user. */
import { type RawBuilder, sql } from "kysely";
import type { Config } from "../../config/config.ts";
import type { Catalog } from "../../match/event-type.ts";
import type { Db } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { isRestricted, sourcesOf } from "../events/audience.ts";
import { CODE_HOST_TYPES } from "./code-host-types.ts";
import { webhookEventTypes } from "./event-types.ts";

const HOST_TYPES = Object.keys(CODE_HOST_TYPES);

/** What one user or team sees. */
export interface Sight {
  /** `reaches`, as a condition on `events`. */
  seen: RawBuilder<boolean>;
  webhooks: Config["webhooks"];
  catalog: Catalog;
}

export async function sightOf({ config, catalog }: Core, db: Db, ownerId: string): Promise<Sight> {
  const webhooks = await sourcesOf(config, db, ownerId);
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
    seen: sql`((restricted = 0 or ${among(shown)}) and not (${among(hidden)} and ${isOutside}))`,
    webhooks,
    catalog: types,
  };
}

/** Their owners cannot see in the ledger why they keep still. */
export async function warnOfShutOutTasks(core: Core): Promise<void> {
  const { db } = core.store;
  for (const [name, source] of Object.entries(core.config.webhooks)) {
    if (!isRestricted(source) || source.behaviour.read) continue;
    const listening = db.selectFrom("tasks").where("on_type", "=", `webhook.${name}`).where("status", "=", "active");
    for (const { declared_name, owner_id } of await listening.select(["declared_name", "owner_id"]).execute()) {
      if (Object.hasOwn(await sourcesOf(core.config, db, owner_id), name)) continue;
      core.log.warn(`The declared task ${declared_name} will not fire: its owner is not in webhooks.${name}.users.`);
    }
  }
}
