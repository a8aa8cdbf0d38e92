/** Where commands' own folders are on this machine. */
import { chmod, mkdir, realpath, utimes } from "node:fs/promises";
import { join } from "node:path";
import type { Core } from "../../core/core.ts";
import type { TurnAttempt } from "../../core/operation.ts";

/** Each folder in it lasts for one claim, so a worker never finds what one that crashed has left. */
export function claimFolders({ home }: Core): string {
  return join(home, "commands");
}

export function claimFolderName({ id, attempt }: TurnAttempt): string {
  return `${id}.${attempt}`;
}

/** Each folder in it is named by the id of a task, and has the time of its last use. */
export function cacheFolders({ home }: Core): string {
  return join(home, "caches");
}

/** Gives a real path. Commands get a folder inside `holder`, so that the time of use is not theirs to set. */
export async function useCache({ clock }: Core, holder: string): Promise<string> {
  const folder = join(holder, "cache");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
  const now = new Date(clock.now());
  await utimes(holder, now, now);
  return realpath(folder);
}
