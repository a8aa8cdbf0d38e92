/** A dry run's throwaway copies of the workspace and the cache. They go with its temporary workspace. */
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { copyFolder } from "../../../base/copy-folder.ts";
import { messageOf } from "../../../base/errors.ts";
import { removeFolder } from "../../../base/remove-folder.ts";
import { lastingWorkspace, MOVED, temporaryWorkspaces, workspaceOf } from "../../access/workspaces.ts";
import type { Work } from "../work.ts";

const MOST_MEGABYTES = 500;
const ROOM = { bytes: MOST_MEGABYTES * 1e6, entries: 50_000 };

function holderOf({ core, claim }: Work): string {
  return join(temporaryWorkspaces(core), `${claim.turn.run_id}${MOVED}`);
}

/** It is tried once. A note holds how that went, so a copy that a crash cut short is made again. */
async function copyOnce(work: Work, from: string, to: string): Promise<string | undefined> {
  const { signal } = work.claim;
  const note = join(holderOf(work), `copied-${basename(to)}`);
  if (existsSync(note)) return (await readFile(note, "utf8")) || undefined;
  const empty = (): Promise<unknown> => removeFolder(to).then(() => mkdir(to, { recursive: true, mode: 0o700 }));
  await empty();
  const fault = await copyFolder(from, to, ROOM, signal).then(
    (fits) => (fits ? undefined : `has over ${MOST_MEGABYTES} MB or ${ROOM.entries} files`),
    (error: NodeJS.ErrnoException) => {
      signal.throwIfAborted();
      return `cannot be copied (${error.code ?? messageOf(error)})`;
    },
  );
  if (fault) await empty();
  await mkdir(holderOf(work), { recursive: true, mode: 0o700 });
  await writeFile(note, fault ?? "");
  return fault;
}

/** Fills the run's temporary workspace from the one that a real run would have. If it cannot, it says why. */
export async function copyWorkspace(work: Work): Promise<string | undefined> {
  const { core, profile, caller } = work;
  const real = await lastingWorkspace(core, profile, caller);
  if (real === undefined) return undefined;
  const fault = await copyOnce(work, real, await workspaceOf(core, profile, caller));
  return fault && `the workspace ${fault}`;
}

/** Where there can be no copy, only tools that read get this far, and they read the real one. */
export async function workspaceOfDryRun(work: Work): Promise<string> {
  const { core, profile, caller } = work;
  const real = (await copyWorkspace(work)) && (await lastingWorkspace(core, profile, caller));
  return real || workspaceOf(core, profile, caller);
}

/** Gives the holder of the copy. One that cannot be made is left empty, as any cache may be. */
export async function copyCache(work: Work, realHolder: string): Promise<string> {
  const [real, holder] = [join(realHolder, "cache"), holderOf(work)];
  if (existsSync(real)) await copyOnce(work, real, join(holder, "cache"));
  return holder;
}
