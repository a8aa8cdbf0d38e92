/** The limits on what callers, and above all runs, may schedule. */
import { HOUR } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import type { Tx } from "../../store/store.ts";
import { type Context, causeOf } from "../core/operation.ts";

const MAX_SCHEDULINGS_AN_HOUR = 100;

export function assertMayCreate({ config, caller }: Context): void {
  if (!caller.agent || config.tasks.allow_agent_created) return;
  const message = "Agents may not create tasks on this server (tasks.allow_agent_created is false). A person can.";
  throw new RouseError("forbidden", message);
}

export async function assertRoomForTask({ config, caller }: Context, tx: Tx): Promise<void> {
  // A limit that is set out of the way must not make every creation count a long list.
  const newest = await tx.db.selectFrom("tasks").select("seq").orderBy("seq", "desc").limit(1).executeTakeFirst();
  if ((newest?.seq ?? 0) < config.tasks.max_per_user) return;
  const { count } = await tx.db
    .selectFrom("tasks")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("owner_id", "=", caller.userId)
    .where("status", "in", ["active", "paused", "disabled"])
    .where("declared_name", "is", null)
    .executeTakeFirstOrThrow();
  if (count < config.tasks.max_per_user) return;
  const message = `You have ${count} tasks that can still fire, which is the limit (tasks.max_per_user). Cancel one first.`;
  throw new RouseError("forbidden", message);
}

/**
 * No runaway: counts one creation, run, resumption or retiming against the calling run. Returns the chain that the
 * resulting fire continues, which is empty if no run is behind the caller. The user must be locked.
 */
export async function countScheduling({ config, caller }: Context, tx: Tx): Promise<readonly string[]> {
  const run = causeOf(caller);
  if (!run) return [];
  const { max_chain_depth, max_scheduled_per_run } = config.tasks;
  const refuse = (why: string): RouseError => new RouseError("forbidden", `${why} It may schedule nothing more.`);
  if (run.chain.length >= max_chain_depth) {
    throw refuse(
      `This run ends a chain of ${run.chain.length} runs that scheduled each other (tasks.max_chain_depth).`,
    );
  }
  const counted = tx.db.selectFrom("schedulings").select((eb) => eb.fn.countAll<number>().as("count"));
  const byRun = await counted.where("run_id", "=", run.id).executeTakeFirstOrThrow();
  if (byRun.count >= max_scheduled_per_run) {
    throw refuse(`This run has scheduled ${byRun.count} times, which is the limit (tasks.max_scheduled_per_run).`);
  }
  const byUser = await counted
    .where("owner_id", "=", caller.userId)
    .where("created_at", ">", tx.now - HOUR)
    .executeTakeFirstOrThrow();
  if (byUser.count >= MAX_SCHEDULINGS_AN_HOUR) {
    throw refuse(
      `This run's owner has reached the limit of ${MAX_SCHEDULINGS_AN_HOUR} schedulings by runs in an hour.`,
    );
  }
  await tx.db
    .insertInto("schedulings")
    .values({ id: newId("sched"), created_at: tx.now, owner_id: caller.userId, run_id: run.id })
    .execute();
  return run.chain;
}
