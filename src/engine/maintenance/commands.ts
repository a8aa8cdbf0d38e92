/** Bounds what commands leave on this machine's disk: the tasks' caches, and the folders of claims that crashed. */
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import { DAY } from "../../base/clock.ts";
import { unlessGone } from "../../base/gone.ts";
import { removeFolder } from "../../base/remove-folder.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { UNFINISHED } from "../turns/turns.ts";
import { cacheFolders, claimFolderName, claimFolders } from "../work/commands/folders.ts";

const MAX_UNUSED = 14 * DAY;
const MAX_TOTAL_BYTES = 5e9;

/** Over the total, the least recently used go first. One that is in use goes only if it is over the total by itself. */
export async function purgeCaches(core: Core, limit: number, maxBytes = MAX_TOTAL_BYTES): Promise<number> {
  const caches = [];
  for (const taskId of await namesIn(cacheFolders(core))) {
    const folder = join(cacheFolders(core), taskId);
    const [found, bytes] = (await Promise.all([stat(folder), sizeOf(folder)]).catch(unlessGone)) ?? [];
    if (found) caches.push({ taskId, folder, usedAt: found.mtimeMs, bytes: bytes ?? 0 });
  }
  if (caches.length === 0) return 0;
  const busy = new Set((await workingTurns(core)).map(({ task_id }) => task_id));
  let total = caches.reduce((sum, { bytes }) => sum + (bytes > maxBytes ? 0 : bytes), 0);
  let removed = 0;
  for (const { taskId, folder, usedAt, bytes } of caches.sort((one, other) => one.usedAt - other.usedAt)) {
    if (bytes <= maxBytes) {
      if (busy.has(taskId) || (total <= maxBytes && usedAt > core.clock.now() - MAX_UNUSED)) continue;
      total -= bytes;
    }
    // It goes at one stroke, since half a cache is worse than none. Where it goes, the next sweep would find it.
    const gone = join(claimFolders(core), randomUUID());
    await mkdir(claimFolders(core), { recursive: true, mode: 0o700 });
    await rename(folder, gone).catch(unlessGone);
    await remove(core, gone);
    if (++removed === limit) break;
  }
  return removed;
}

export async function purgeClaimFolders(core: Core, limit: number): Promise<number> {
  // Listed first, so that a folder which is made meanwhile is not taken for a leftover.
  const names = await namesIn(claimFolders(core));
  if (names.length === 0) return 0;
  const inUse = new Set((await workingTurns(core)).map(claimFolderName));
  let removed = 0;
  for (const name of names) {
    if (!inUse.has(name) && (await remove(core, join(claimFolders(core), name))) && ++removed === limit) break;
  }
  return removed;
}

function workingTurns({ store }: Core): Promise<Pick<RowOf<"turns">, "id" | "attempt" | "task_id">[]> {
  const turns = store.db.selectFrom("turns").select(["id", "attempt", "task_id"]);
  return turns.where(UNFINISHED).where("status", "=", "working").execute();
}

async function namesIn(folder: string): Promise<string[]> {
  return existsSync(folder) ? readdir(folder) : [];
}

/** A folder that cannot be entered could hide anything, so it counts as too large. One that just went does not. */
function sizeOf(folder: string): Promise<number> {
  return new Promise((resolve) => {
    execFile("/usr/bin/du", ["-sk", folder], { env: { LC_ALL: "C" } }, (_, output, errors) => {
      resolve(errors.includes("Permission denied") ? Infinity : Number.parseInt(output, 10) * 1024 || 0);
    });
  });
}

function remove({ log }: Core, folder: string): Promise<boolean> {
  return removeFolder(folder).then(
    () => true,
    (err: unknown) => {
      log.warn({ err, folder }, "a command's folder is left for the next sweep");
      return false;
    },
  );
}
