/** Keeps this machine's mirrors bounded. One that is removed is made again when a run needs it. */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { DAY } from "../../base/clock.ts";
import { unlessGone } from "../../base/gone.ts";
import { inTurn, removeMirror } from "../../git/mirror.ts";
import type { Core } from "../core/core.ts";
import { mirrorsIn } from "../repos/repo.ts";

const LONGEST_UNUSED = 30 * DAY;
const MOST_BYTES = 20e9;

export async function purgeMirrors(
  core: Pick<Core, "home" | "clock">,
  _limit: number,
  mostBytes = MOST_BYTES,
): Promise<number> {
  const root = mirrorsIn(core);
  const folders = (existsSync(root) ? await readdir(root) : []).map((name) => join(root, name));
  const lastUse = async (folder: string): Promise<number> => (await stat(folder).catch(unlessGone))?.mtimeMs ?? 0;
  const mirrors = await Promise.all(folders.map(async (folder) => ({ folder, usedAt: await lastUse(folder) })));
  let [kept, removed] = [0, 0];
  for (const { folder } of mirrors.sort((a, b) => b.usedAt - a.usedAt)) {
    await inTurn(folder, async () => {
      // Again, since a run may have used it while this waited for its turn.
      const usedAt = await lastUse(folder);
      if (usedAt === 0) return;
      const bytes = Number.parseInt((await promisify(execFile)("du", ["-sk", folder])).stdout, 10) * 1024;
      // The newest stays whatever its size, or every run would fetch it whole.
      if (usedAt > core.clock.now() - LONGEST_UNUSED && (kept === 0 || kept + bytes <= mostBytes)) kept += bytes;
      else await removeMirror(folder).then(() => removed++);
    });
  }
  return removed;
}
