/** The `task.*` events. */

import type { Payload } from "../../match/event-type.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { recordEvent } from "./record.ts";

/** `about` is the id of the thing that happened, so that it is recorded once. */
export async function recordTaskEvent(
  core: Core,
  tx: Tx,
  type: string,
  about: string,
  task: RowOf<"tasks">,
  run: RowOf<"runs"> | undefined,
  more: Payload = {},
): Promise<void> {
  await recordEvent(core, tx, {
    type,
    source: "rouse",
    dedupeKey: `${type}:${about}`,
    scope: task.id,
    aliases: task.declared_name === null ? [] : [task.declared_name],
    payload: { task_id: task.id, run_id: run?.id ?? null, ...more },
    ownerId: task.owner_id,
    causedBy: run ? { id: run.id, chain: JSON.parse(run.chain) } : null,
  });
}
