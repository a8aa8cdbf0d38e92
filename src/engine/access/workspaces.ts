/** The folder that an agent works in: the one its profile names, its owner's, or a temporary one. */

import { mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, RouseError } from "../../base/errors.ts";
import type { Db } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import type { Caller } from "../core/operation.ts";
import { ownFilesAt } from "./own-files.ts";
import type { Profile } from "./profiles.ts";

/** Each folder in it is named by the id of a run, or of a chat's conversation. */
export function temporaryWorkspaces({ home }: Core): string {
  return join(home, "workspaces", "temporary");
}

/** Ends the name of the folder that holds the workspaces which replaced lost ones, and a dry run's cache. */
export const MOVED = ".moved";

/** Each has a path of its own, so that a run which comes back to a machine does not take old files for its newest. */
export function temporaryFolder(core: Core, id: string, number: number): string {
  return join(temporaryWorkspaces(core), number === 1 ? id : `${id}${MOVED}/${number}`);
}

/** Gives a real path. A folder of Rouse's choosing is created now, so a run that uses no files has none. */
export async function workspaceOf(core: Core, profile: Profile, caller: Caller): Promise<string> {
  const lasting = caller.agent?.run?.isDry ? undefined : await lastingWorkspace(core, profile, caller);
  return lasting ?? temporary(core, caller);
}

/** Nothing where the workspace is a temporary one. A dry run gets a copy of this. */
export async function lastingWorkspace(core: Core, profile: Profile, caller: Caller): Promise<string | undefined> {
  if (caller.agent?.run?.hasRepo) return undefined;
  if (profile.workspace !== null && profile.workspace !== "temporary") {
    return configured(core, profile.name, profile.workspace);
  }
  return profile.workspace === null && !(await firedFromOutside(core, caller))
    ? created(join(core.home, "workspaces", "users", caller.userId))
    : undefined;
}

/** An outsider's words stay in a run's conversation, so a chat that follows it is kept from the user's files too. */
async function firedFromOutside({ store }: Core, { agent }: Caller): Promise<boolean> {
  if (!agent?.turn) return false;
  const run = await store.db
    .selectFrom("turns")
    .innerJoin("conversations", "conversations.id", "turns.conversation_id")
    .innerJoin("runs", "runs.id", "conversations.run_id")
    .select("runs.outside")
    .where("turns.id", "=", agent.turn.id)
    .executeTakeFirst();
  return run?.outside === 1;
}

/** Its use is noted before it holds a file, so that a machine which lacks it can tell. */
async function temporary(core: Core, { agent }: Caller): Promise<string> {
  if (!agent?.turn) throw new RouseError("forbidden", "Only a run or a chat has a temporary workspace.");
  const { id, attempt } = agent.turn;
  const { db } = core.store;
  // The turn's conversation is the chat, even where the caller is a subagent with one of its own.
  const found = db.selectFrom("turns").select(["run_id", "conversation_id", "workspace"]).where("id", "=", id);
  const turn = await found.executeTakeFirstOrThrow();
  const used = await usedWorkspace(db, turn);
  const folder = await created(temporaryFolder(core, turn.run_id ?? turn.conversation_id, used ?? 1));
  if (used === null) {
    await core.store.write(({ db }) =>
      db.updateTable("turns").set({ workspace: 1 }).where("id", "=", id).where("attempt", "=", attempt).execute(),
    );
  }
  return folder;
}

/** The number of a turn's temporary workspace, if it has used one. A chat's passes from turn to turn. */
export async function usedWorkspace(
  db: Db,
  turn: Pick<RowOf<"turns">, "run_id" | "conversation_id" | "workspace">,
): Promise<number | null> {
  if (turn.run_id !== null || turn.workspace !== null) return turn.workspace;
  const { newest } = await db
    .selectFrom("turns")
    .select((eb) => eb.fn.max("workspace").as("newest"))
    .where("conversation_id", "=", turn.conversation_id)
    .where("run_id", "is", null)
    .executeTakeFirstOrThrow();
  return newest;
}

async function created(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return realpath(folder);
}

/** A missing folder is not created: it is more likely a typing slip, or a volume that is not mounted. */
async function configured({ home, config }: Core, profile: string, path: string): Promise<string> {
  const named = `The workspace of the access profile ${profile}`;
  const folder = await realpath(`${path}/`).catch((error: unknown) => {
    throw new RouseError("unavailable", `${named} is not a folder that Rouse can open: ${messageOf(error)}`);
  });
  // The config was checked for this at the start, but a symlink may have changed since.
  const exposed = ownFilesAt(folder, { ...config, home });
  if (exposed) throw new RouseError("forbidden", `${named} overlaps ${exposed}, so it cannot be used.`);
  return folder;
}
