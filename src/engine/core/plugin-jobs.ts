/** A plugin's job has no row of its own, so what it is about travels in the queue. */

import type { Tx } from "../../store/store.ts";
import type { Core } from "./core.ts";
import type { Cause } from "./operation.ts";

export interface PluginJob {
  /** `<plugin id>.<kind>`. */
  kind: string;
  subject: string;
  cause: Cause | null;
  /** The user whose work it is, and whose tasks alone hear its events. */
  owner?: string | null;
}

export async function sendPluginJob({ queue }: Core, tx: Tx, job: PluginJob, at?: number): Promise<void> {
  const cause = job.cause && { id: job.cause.id, chain: job.cause.chain };
  await queue.send(tx, "plugins", JSON.stringify({ ...job, cause }), at);
}
