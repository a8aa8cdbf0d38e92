/** Reaching an owner about a problem, when the channel that they would hear it on may be the problem. */
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { User } from "../users/users.ts";
import { askerOf, channelsOf, defaultChannels, notifyOf, takes } from "./channels.ts";
import { type Address, queueTo } from "./deliveries.ts";
import type { Notice } from "./notice.ts";

/** On their default channels that work. With none, on one that a task of theirs names, or else that names them. */
export async function tellOwner(core: Core, tx: Tx, owner: User, notice: Notice): Promise<void> {
  if (owner.disabled_at !== null) return;
  const failing = await tx.db.selectFrom("faults").select("name").distinct().where("kind", "=", "delivery").execute();
  const works = ({ channel }: Address): boolean =>
    takes(core.config, channel, notice.type) && !failing.some(({ name }) => name === channel);
  const own = (channel: string): Address => ({ owner_id: owner.id, task_id: null, channel });
  const defaults = defaultChannels(core.config, owner).map(own).filter(works);
  if (defaults.length > 0) return queueTo(core, tx, defaults, notice);

  const personal = [...channelsOf(core.config, owner)].filter(([, { users }]) => users?.includes(owner.name));
  const others = [...(await namedByTasks(core, tx, owner)), ...personal.map(([name]) => own(name))];
  await queueTo(core, tx, others.filter(works).slice(0, 1), notice);
}

/** Each goes in its task's name, since a declared task may use a channel that its owner may not. */
async function namedByTasks({ config }: Core, { db }: Tx, owner: User): Promise<Address[]> {
  const tasks = await db
    .selectFrom("tasks")
    .select(["id", "notify", "declared_name"])
    .where("owner_id", "=", owner.id)
    .where("notify", "!=", "[]")
    .where((eb) => eb("status", "!=", "cancelled").or("id", "in", eb.selectFrom("faults").select("task_id")))
    .orderBy("seq", "desc")
    .limit(1000)
    .execute();
  return tasks.flatMap((task) => {
    const open = channelsOf(config, askerOf(task, owner));
    return notifyOf(task).flatMap((channel) =>
      open.has(channel) ? { owner_id: owner.id, task_id: task.id, channel } : [],
    );
  });
}
