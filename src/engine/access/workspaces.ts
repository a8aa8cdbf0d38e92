/** The folder that an agent works in: the one its profile names, its owner's, or a temporary one. */
import { mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, RouseError } from "../../base/errors.ts";
import type { Core } from "../core/core.ts";
import type { Caller } from "../core/operation.ts";
import { ownFilesAt } from "./own-files.ts";
import type { Profile } from "./profiles.ts";

/** Each folder in it is named by the id of a run, or of a chat's conversation. */
export function temporaryWorkspaces({ home }: Core): string {
  return join(home, "workspaces", "temporary");
}

/** Gives a real path. A folder of Rouse's choosing is created now, so a run that uses no files has none. */
export async function workspaceOf(core: Core, profile: Profile, caller: Caller): Promise<string> {
  if (profile.workspace !== null && profile.workspace !== "temporary") {
    return configured(core, profile.name, profile.workspace);
  }
  const folder =
    profile.workspace === null && !(await firedFromOutside(core, caller))
      ? join(core.home, "workspaces", "users", caller.userId)
      : join(temporaryWorkspaces(core), await runOrChatOf(core, caller));
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return realpath(folder);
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

async function runOrChatOf({ store }: Core, { agent }: Caller): Promise<string> {
  if (agent?.run) return agent.run.id;
  if (!agent?.turn) throw new RouseError("forbidden", "Only a run or a chat has a temporary workspace.");
  // The turn's conversation is the chat, even where the caller is a subagent with one of its own.
  const turn = store.db.selectFrom("turns").select("conversation_id").where("id", "=", agent.turn.id);
  return (await turn.executeTakeFirstOrThrow()).conversation_id;
}

/** A missing folder is not created: it is more likely a typing slip, or a volume that is not mounted. */
async function configured({ home, config }: Core, profile: string, path: string): Promise<string> {
  const named = `The workspace of the access profile ${profile}`;
  const folder = await realpath(`${path}/`).catch((error: unknown) => {
    throw new RouseError("unavailable", `${named} is not a folder that Rouse can open: ${messageOf(error)}`);
  });
  // The config was checked for this at the start, but a symlink may have changed since.
  const exposed = ownFilesAt(folder, { home, file: config.file });
  if (exposed) throw new RouseError("forbidden", `${named} overlaps ${exposed}, so it cannot be used.`);
  return folder;
}
