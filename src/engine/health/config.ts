/** A changed config says what it broke: in the log each time, and to each owner once. */
import { expressionBuilder } from "kysely";
import type { Db, Tx } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { type Audiences, channelsOfTask, defaultsAmong } from "../notices/channels.ts";
import { addFaults, endFaults, faultOf, type TaskFault } from "../notices/faults.ts";
import { tellOwner } from "../notices/owner.ts";
import { noteProblem } from "../notices/problems.ts";
import type { Task } from "../tasks/task.ts";
import type { User } from "../users/users.ts";
import { type ConfigFault, configNotice, logLine } from "./config-text.ts";
import { NEEDS, stillHolds, unmetNeeds } from "./needs.ts";

const COLUMNS = ["id", "owner_id", "title", ...NEEDS] as const;
type Needy = Pick<Task, (typeof COLUMNS)[number]>;

interface Breakage {
  fault: TaskFault & ConfigFault;
  owner: User;
  tasks: Needy[];
}

/** It goes by the settings in force and what is stored, so it may be called after any change of them. */
export async function reportBreakage(core: Core): Promise<void> {
  for (const { fault, owner, tasks } of await core.store.write((tx) => reconcile(core, tx))) {
    if (fault.kind !== "declared") core.log.warn(logLine(fault, owner.name, tasks));
  }
}

async function reconcile(core: Core, tx: Tx): Promise<Breakage[]> {
  const formerChannels = await replaceKnownChannels(core, tx);
  const users = new Map((await tx.db.selectFrom("users").selectAll().execute()).map((user) => [user.id, user]));
  const stored = new Map<string, TaskFault[]>();
  for (const fault of await tx.db.selectFrom("faults").select(["task_id", "kind", "name", "problem"]).execute()) {
    stored.set(fault.task_id, [...(stored.get(fault.task_id) ?? []), fault]);
  }
  const added: TaskFault[] = [];
  const ended: TaskFault[] = [];
  const broken = new Map<string, Breakage>();
  for (const { live, ...task } of await tasksToCheck(tx.db)) {
    const owner = users.get(task.owner_id) as User;
    const faults: TaskFault[] = [];
    for (const fault of stored.get(task.id) ?? []) {
      (stillHolds(core, task, owner, fault) ? faults : ended).push(fault);
    }
    const lost = channelsOfTask(core.config, task, owner).length > 0 ? [] : defaultsAmong(formerChannels, owner);
    const unmet = [...unmetNeeds(core, task, owner), ...lost.map((name) => ({ kind: "default", name }) as const)];
    for (const fault of live ? unmet.map((need) => faultOf(task, need)) : []) {
      if (faults.some(({ problem }) => problem === fault.problem)) continue;
      faults.push(fault);
      added.push(fault);
    }
    for (const { kind, ...rest } of faults) {
      if (kind === "delivery") continue;
      const breakage = broken.get(rest.problem) ?? { fault: { kind, ...rest }, owner, tasks: [] };
      broken.set(rest.problem, breakage);
      breakage.tasks.push(task);
    }
  }
  await endFaults(tx, ended);
  await addFaults(tx, added);
  for (const { fault, owner, tasks } of broken.values()) {
    const notice = configNotice(fault, tasks);
    if (await noteProblem(core, tx, fault.problem, owner.id, notice)) await tellOwner(core, tx, owner, notice);
  }
  return [...broken.values()];
}

/** Those that may yet run, and those that have a fault. */
function tasksToCheck(db: Db): Promise<(Needy & { live: unknown })[]> {
  const unfinished = db.selectFrom("runs").select("task_id").where("finished_at", "is", null);
  const live = expressionBuilder<Tables, "tasks">()("status", "in", ["active", "paused", "disabled"]).or(
    "id",
    "in",
    unfinished,
  );
  return db
    .selectFrom("tasks")
    .select([...COLUMNS, live.as("live")])
    .where((eb) => eb.or([live, eb("id", "in", db.selectFrom("faults").select("task_id"))]))
    .orderBy("seq")
    .execute();
}

/** Returns those of the last check. No task names a default channel, so only these show that one has gone. */
async function replaceKnownChannels({ config }: Core, { db }: Tx): Promise<Audiences> {
  const entries = Object.entries(config.channels).map(([name, { users, default_for }]) => [
    name,
    { users, default_for },
  ]);
  const channels = JSON.stringify(Object.fromEntries(entries));
  // This row's lock also makes starting machines take turns.
  await db
    .insertInto("known_channels")
    .values({ id: 1, channels })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const known = await db.selectFrom("known_channels").select("channels").forUpdate().executeTakeFirstOrThrow();
  if (known.channels !== channels) await db.updateTable("known_channels").set({ channels }).execute();
  return JSON.parse(known.channels);
}
