/** `system` notices: problems of the server itself, which only an admin can mend. */
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { botOf } from "./accounts.ts";
import { defaultChannels } from "./channels.ts";
import { queueTo } from "./deliveries.ts";
import type { Notice } from "./notice.ts";
import { noteProblem } from "./problems.ts";

export { clearProblem } from "./problems.ts";

interface SystemProblem {
  /** Names the problem, as in `provider:work`. */
  key: string;
  heading: string;
  /** What is wrong, and what to do. */
  text: string;
}

/** Once until `clearProblem`, and once for a channel that admins share. Returns whether it was news. */
export async function tellAdmins(core: Core, tx: Tx, { key, heading, text }: SystemProblem): Promise<boolean> {
  const notice: Notice = { type: "system", heading, text, path: "/", facts: {} };
  if (!(await noteProblem(core, tx, key, null, notice))) return false;
  const admins = tx.db.selectFrom("users").selectAll().where("admin", "=", 1).where("disabled_at", "is", null);
  const told = new Set<string>();
  for (const admin of await admins.orderBy("seq").execute()) {
    const channels = defaultChannels(core.config, admin).filter((channel) => !told.has(channel));
    // Each admin has direct messages of their own.
    for (const channel of channels) if (botOf(core.config.channels[channel])?.hasGroup !== false) told.add(channel);
    const addresses = channels.map((channel) => ({ owner_id: admin.id, task_id: null, channel }));
    await queueTo(core, tx, addresses, notice);
  }
  return true;
}
