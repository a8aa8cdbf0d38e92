/** A stored event, as matching sees it. */

import type { Happening } from "../../match/trigger.ts";
import type { RowOf } from "../../store/tables.ts";

export function happeningOf(row: RowOf<"events">): Happening {
  return {
    id: row.id,
    type: row.type,
    scope: row.scope,
    payload: JSON.parse(row.payload),
    ownerId: row.owner_id,
    chain: JSON.parse(row.chain),
    aliases: JSON.parse(row.aliases),
    ignoredActor: row.ignored_actor === 1,
  };
}
