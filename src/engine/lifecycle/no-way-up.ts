/** Keeps an agent from doing, through a task, what it may not do itself. */
import { RouseError } from "../../base/errors.ts";
import type { Tx } from "../../store/store.ts";
import { grantsBeyond } from "../access/compare.ts";
import { requireApproval } from "../access/need.ts";
import { admitsOnlyWriters } from "../access/outsiders.ts";
import { findTaskProfile } from "../access/profiles.ts";
import type { Context } from "../core/operation.ts";
import type { Task } from "../tasks/task.ts";
import { findUser } from "../users/users.ts";
import { needOf } from "../waits/approvals/grants.ts";

/**
 * Call it under the task's lock, once the change is known to be valid, so that nobody is asked about a call that would
 * fail. Its throw rolls the change back. `formerProfile` is the one that the task had before the change.
 */
export async function requireNoWayUp(
  { config, caller }: Context,
  tx: Tx,
  task: Task,
  formerProfile = task.access_profile,
): Promise<void> {
  const { agent } = caller;
  if (!agent) return;
  if (agent.run?.sharesBudget) {
    const why = "This run shares a token budget with others, and work that it set going would be outside that budget.";
    throw new RouseError("forbidden", `${why} Do the work yourself, or say in your answer what should be scheduled.`);
  }
  const owner = await findUser(tx.db, caller.userId);
  const own = await findTaskProfile(config, tx.db, owner, agent.run?.taskId, agent.profile);
  if (!own) throw new RouseError("forbidden", `The access profile ${agent.profile} is gone or withdrawn.`);

  const stronger: { name: string; why: string }[] = [];
  for (const name of new Set([formerProfile, task.access_profile])) {
    const profile = await findTaskProfile(config, tx.db, owner, task.id, name);
    const beyond = profile && grantsBeyond(own, profile);
    if (!beyond) stronger.push({ name, why: `${name}, which is gone or withdrawn and may come back` });
    else if (beyond.length > 0) stronger.push({ name, why: `${name}, which adds ${beyond.join(", ")}` });
  }
  if (stronger.length > 0) {
    const others = stronger.map(({ why }) => why).join("; and ");
    const reason = `The agent has the access profile ${own.name}, and the task's is ${others}.`;
    requireApproval(caller, { key: `profile:${stronger.map(({ name }) => name).join()}`, reason, repeatable: false });
    return;
  }

  // What a person approved for good makes the task stronger than its profile. A new prompt has dropped that by now.
  const grants = await tx.db.selectFrom("grants").select("need").where("task_id", "=", task.id).execute();
  const remembered = grants.map((grant) => needOf(grant).key).filter((key) => !agent.approved?.has(key));
  if (remembered.length > 0) {
    const reason = `The task has approvals for good that the agent lacks: ${remembered.join(", ")}.`;
    requireApproval(caller, { key: `grants:${task.id}`, reason, repeatable: false });
  }
}

/** A rehearsal passes no stage, so with it an agent could let an outsider in. */
export async function requireAdmitted({ config, caller }: Context, tx: Tx, task: Task, eventId: string): Promise<void> {
  if (!caller.agent || !admitsOnlyWriters(config, task)) return;
  const decisions = tx.db.selectFrom("decisions").select("fired").where("event_id", "=", eventId);
  if ((await decisions.where("task_id", "=", task.id).executeTakeFirst())?.fired) return;
  const reason = `The task has actors: writers, and ${eventId} did not fire it, so an outsider may be behind that event.`;
  requireApproval(caller, { key: `actor:${eventId}`, reason, repeatable: false });
}
