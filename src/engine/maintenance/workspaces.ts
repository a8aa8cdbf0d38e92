/** Removes this machine's temporary workspaces once their run has ended or their chat is gone. */
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { removeFolder } from "../../base/remove-folder.ts";
import { MOVED, temporaryWorkspaces } from "../access/workspaces.ts";
import type { Core } from "../core/core.ts";

/** Acts as each run ends. The sweep finds what a crash or a lost signal leaves behind. */
export function watchWorkspaces(core: Core): { stop(): Promise<void> } {
  const removals = new Set<Promise<unknown>>();
  const stopListening = core.store.signals.on("run", (id) => {
    for (const name of id ? [id, id + MOVED] : []) {
      if (!existsSync(join(temporaryWorkspaces(core), name))) continue;
      const removal = removeIfOver(core, name).finally(() => removals.delete(removal));
      removals.add(removal);
    }
  });
  return {
    async stop() {
      stopListening();
      await Promise.all(removals);
    },
  };
}

export async function purgeWorkspaces(core: Core, limit: number): Promise<number> {
  const folder = temporaryWorkspaces(core);
  let removed = 0;
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    if ((await removeIfOver(core, name)) && ++removed === limit) break;
  }
  return removed;
}

async function removeIfOver(core: Core, name: string): Promise<boolean> {
  const folder = join(temporaryWorkspaces(core), name);
  try {
    if (await isInUse(core, basename(name, MOVED))) return false;
    await removeFolder(folder);
    return true;
  } catch (err) {
    core.log.warn({ err, folder }, "a temporary workspace is left for the next sweep");
    return false;
  }
}

async function isInUse({ store: { db } }: Core, id: string): Promise<boolean> {
  const user = id.startsWith("run_")
    ? db.selectFrom("runs").select("id").where("id", "=", id).where("finished_at", "is", null)
    : db.selectFrom("conversations").select("id").where("id", "=", id).where("deleted_at", "is", null);
  return (await user.executeTakeFirst()) !== undefined;
}
