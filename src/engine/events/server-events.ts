/** The `job.*` and `plugin.loaded` events. */
import { randomUUID } from "node:crypto";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { Cause } from "../core/operation.ts";
import { recordEvent } from "./record.ts";

const OWN = { source: "rouse", ownerId: null };

interface JobEnd {
  id: string;
  kind: string;
  failed: boolean;
  durationMs: number;
  cause: Cause | null;
  owner?: string | null;
}

export async function recordJobEnd(core: Core, tx: Tx, end: JobEnd): Promise<void> {
  const { id, kind, failed, durationMs, cause: causedBy, owner: ownerId = null } = end;
  const type = failed ? "job.failed" : "job.completed";
  const payload = { kind, duration_ms: Math.round(durationMs) };
  await recordEvent(core, tx, { ...OWN, type, dedupeKey: `job:${id}`, scope: kind, payload, causedBy, ownerId });
}

export async function recordPluginsLoaded(core: Core): Promise<void> {
  const type = "plugin.loaded";
  const start = randomUUID();
  await core.store.write(async (tx) => {
    for (const [index, { module: plugin }] of core.config.plugins.entries()) {
      const dedupeKey = `${type}:${start}:${index}`;
      await recordEvent(core, tx, { ...OWN, type, dedupeKey, scope: plugin, payload: { plugin }, causedBy: null });
    }
  });
}
