/** Giving a task, with its history, to a team. */

import type { Tx } from "../../store/store.ts";
import { finishChatTurn } from "../chats/chat.ts";
import type { Core } from "../core/core.ts";
import { endFaults } from "../notices/faults.ts";
import { finishRuns } from "../runs/finish.ts";
import { unfinishedRuns } from "../runs/runs.ts";
import { type Changer, noteChange } from "../tasks/changes.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import type { Team } from "../teams/teams.ts";
import { UNFINISHED } from "../turns/turns.ts";
import { findUser } from "../users/users.ts";
import { forgetGrants } from "../waits/approvals/grants.ts";

const HISTORY = [
  "runs",
  "questions",
  "usage",
  "decisions",
  "deliveries",
  "bot_messages",
  "task_changes",
  "trials",
] as const;

/** Work that has begun acts as the former owner, in their workspace, so it ends here. */
export async function handOver(core: Core, tx: Tx, task: Task, team: Team, by: Changer): Promise<void> {
  const { db } = tx;
  const ending = { status: "cancelled", error: `Its task was given to the team ${team.name}.` } as const;
  const begun = (await unfinishedRuns(tx, task.id)).filter(({ started_at }) => started_at !== null);
  await finishRuns(core, tx, task, begun, ending);
  for (const { id } of await unfinishedTurns(tx, task)) await finishChatTurn(core, tx, id, ending);
  await forgetGrants(tx, task.id);
  await endFaults(tx, await db.selectFrom("faults").selectAll().where("task_id", "=", task.id).execute());
  const former = await findUser(db, task.owner_id);

  const owner = { owner_id: team.id };
  for (const table of HISTORY) await db.updateTable(table).set(owner).where("task_id", "=", task.id).execute();
  const ofRuns = db.selectFrom("turns").select("conversation_id").where("task_id", "=", task.id);
  // A reply's approvals name no task, and nor does a reply that format 1 stored.
  for (const table of ["turns", "approvals"] as const)
    await db.updateTable(table).set(owner).where("conversation_id", "in", ofRuns).execute();
  await db.deleteFrom("grants").where("conversation_id", "in", ofRuns).execute();
  await db
    .updateTable("conversations")
    .set(owner)
    .where((eb) => eb.or([eb("id", "in", ofRuns), eb("parent_id", "in", ofRuns)]))
    .execute();
  await db
    .updateTable("events")
    .set(owner)
    .where("scope", "=", task.id)
    .where("owner_id", "=", task.owner_id)
    .execute();
  // A card shows its task as it is now, so the former owner's stream must not replay it.
  const cards = db.selectFrom("cards").select("id").where("task_id", "=", task.id);
  await db.updateTable("feed").set(owner).where("owner_id", "=", former.id).where("ref_id", "in", cards).execute();
  // The chat that asked for it stays its former owner's, and hears no more of it.
  const parted = { ...owner, origin_conversation_id: null };
  await db.updateTable("cards").set(parted).where("task_id", "=", task.id).execute();
  await changeTask(tx, task, { ...parted, origin_channel: null });
  await noteChange(tx, task, by, "transferred", { owner: { old: former.name, new: team.name } });
}

/** Those of its runs, and of people who are talking about one. */
export function unfinishedTurns({ db }: Tx, task: Task): Promise<{ id: string }[]> {
  return db
    .selectFrom("turns")
    .select("id")
    .where(UNFINISHED)
    .where(({ eb, selectFrom }) => {
      const ofItsRun = selectFrom("conversations")
        .innerJoin("runs", "runs.id", "conversations.run_id")
        .whereRef("conversations.id", "=", "turns.conversation_id");
      return eb(ofItsRun.select("runs.task_id"), "=", task.id);
    })
    .execute();
}
