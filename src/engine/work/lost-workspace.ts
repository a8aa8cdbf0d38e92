/**
 * A temporary workspace is on one machine's disk, and a turn can go on at another, after any wait, hand-back or crash.
 * If its folder is not there, it gets a new one, and its agents are told before any call of theirs works in that.
 */

import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { RouseError } from "../../base/errors.ts";
import { temporaryFolder, usedWorkspace, workspaceOf } from "../access/workspaces.ts";
import { bodyOf, messagesOf } from "../conversations/messages.ts";
import type { Turn } from "../turns/turns.ts";
import { isDry } from "./dry/calls.ts";
import { workspaceOfDryRun } from "./dry/copies.ts";
import type { Work } from "./work.ts";

/** For each claim, before its first step. */
export async function replaceLostWorkspace({ core, claim }: Work): Promise<void> {
  const { turn } = claim;
  // A first step that has not ended starts again, and needs nothing of its first try.
  if ((turn.repo ?? turn.setup ?? turn.precheck) !== null && turn.step === null) return;
  const used = await claim.read((db) => usedWorkspace(db, turn));
  const id = turn.run_id ?? turn.conversation_id;
  if (used === null || existsSync(temporaryFolder(core, id, used))) return;
  const change = { workspace: used + 1, workspaces_lost: (turn.workspaces_lost ?? 0) + 1, unprepared: 1 as const };
  await mkdir(temporaryFolder(core, id, change.workspace), { recursive: true, mode: 0o700 });
  await claim.save((tx) => tx.db.updateTable("turns").set(change).where("id", "=", turn.id).execute());
  Object.assign(turn, change);
  const advice = "Put the folder workspaces of each home on one shared volume";
  core.log.warn({ run_id: turn.run_id, turn_id: turn.id }, `a temporary workspace is not on this machine. ${advice}`);
}

/** Each loss has words of its own, since an agent is given the same note only once. */
export function lostWorkspaceNotes({ workspaces_lost: lost, repo, setup }: Turn): string[] {
  if (!lost) return [];
  const again = repo ? "a new checkout, with the last change that you proposed, if any" : setup && "set up anew";
  return [
    `The files of your temporary workspace are gone${lost > 1 ? ` (${lost} times now)` : ""}, as this work has moved to ` +
      `a machine that lacks them. It is ${again ?? "empty"} now. Make again what you still need, or say in your answer that it was lost.`,
  ];
}

/** For a tool call. One that was asked for before the loss, and perhaps approved, was meant for other files. */
export async function workspaceOfCall(work: Work, conversationId: string): Promise<string> {
  const { core, claim, caller, profile } = work;
  for (const note of lostWorkspaceNotes(claim.turn)) {
    const messages = await claim.read((db) => messagesOf(db, conversationId));
    const own = messages.filter(({ turn_id }) => turn_id === claim.turn.id).map(bodyOf);
    if (!own.some(({ role, text }) => role === "user" && text.endsWith(note))) {
      throw new RouseError("conflict", `This call was not made. ${note}`);
    }
  }
  return isDry(work) ? workspaceOfDryRun(work) : workspaceOf(core, profile, caller);
}
