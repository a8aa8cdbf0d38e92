/** A person gives a task to a team of theirs. */
import { z } from "zod";
import { invalid, RouseError } from "../../base/errors.ts";
import type { Config } from "../../config/config.ts";
import { findProfile } from "../access/profiles.ts";
import { operation } from "../core/operation.ts";
import { channelsOf, notifyOf } from "../notices/channels.ts";
import { unfinishedRuns } from "../runs/runs.ts";
import { assertRoomForTask } from "../tasks/guards.ts";
import { taskId } from "../tasks/schemas.ts";
import type { Task } from "../tasks/task.ts";
import { teamAmong } from "../teams/acting.ts";
import { type Team, teamsOf } from "../teams/teams.ts";
import { lockEnabledUser } from "../users/users.ts";
import { handOver, unfinishedTurns } from "./hand-over.ts";
import { assertChangeable, assertNotDeclared, lockTask } from "./lifecycle.ts";
import { createdTaskView } from "./save.ts";
import { viewTask } from "./view.ts";
import { warningsFor } from "./warnings.ts";

export const transferTask = operation({
  name: "transfer_task",
  description: "Gives a task, with its history, to a team of the caller's. Its remembered approvals end.",
  route: { method: "POST", path: "/v1/tasks/{task_id}/transfer" },
  audience: "people",
  effect: "change",
  input: z.strictObject({ task_id: taskId, team: z.string().trim().max(200) }),
  output: createdTaskView,
  handle: ({ task_id, team: name }, context) =>
    context.write(async (tx) => {
      const { caller } = context;
      const teams = await teamsOf(tx.db, caller.person ?? caller.userId);
      for (const id of [caller.userId, ...teams.map(({ id }) => id)].sort()) await lockEnabledUser(tx, id);
      const task = await lockTask(context, tx, caller.userId, task_id);
      const team = teamAmong(teams, name);
      const asTeam = { ...context, caller: { userId: team.id, admin: false, agent: null } };
      if (task.owner_id !== team.id) {
        assertNotDeclared(task);
        assertChangeable(task);
        assertMayUse(context.config, team, task);
        if ((await unfinishedRuns(tx, task.id)).length + (await unfinishedTurns(tx, task)).length > 0) {
          const what = "The task has a run, or a reply to one, that is not finished";
          throw new RouseError("conflict", `${what}. Wait for it or cancel it, and then transfer the task.`);
        }
        if (task.status !== "completed") await assertRoomForTask(asTeam, tx);
        await handOver(context, tx, task, team, caller);
      }
      return { ...(await viewTask(tx.db, task)), warnings: await warningsFor(asTeam, tx.db, task) };
    }),
});

function assertMayUse(config: Config, team: Team, task: Task): void {
  const open = channelsOf(config, team);
  const closed = notifyOf(task).flatMap((name) => (open.has(name) ? [] : `the channel ${name}`));
  if (!findProfile(config, team, task.access_profile)) closed.unshift(`the access profile ${task.access_profile}`);
  if (closed.length === 0) return;
  const advice = "Change the task, or have an admin name the team under users there";
  throw invalid("team", `The team ${team.name} may not use ${closed.join(" or ")}. ${advice}.`);
}
