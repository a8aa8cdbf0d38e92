/** What a task needs of the config, and does not find there. */
import { checkModel } from "../../providers/models.ts";
import type { Tx } from "../../store/store.ts";
import { findProfile } from "../access/profiles.ts";
import type { Settings } from "../core/settings.ts";
import { askerOf, channelsOf, channelsOfTask, notifyOf, usesChannel } from "../notices/channels.ts";
import { endFaults, type Fault } from "../notices/faults.ts";
import type { Task } from "../tasks/task.ts";
import { findUser, type User } from "../users/users.ts";

export const NEEDS = [
  "notify",
  "declared_name",
  "origin_channel",
  "access_profile",
  "model",
  "fallback_models",
  "on_type",
  "status",
] as const;
type Needs = Pick<Task, (typeof NEEDS)[number]>;

export function unmetNeeds({ config, catalog }: Settings, task: Needs, owner: User): Fault[] {
  const { access_profile, model, on_type } = task;
  const open = channelsOf(config, askerOf(task, owner));
  const profile =
    task.declared_name === null
      ? findProfile(config, owner, access_profile)
      : config.access_profiles.find(({ name }) => name === access_profile);
  const models: (string | null)[] = [model, ...JSON.parse(task.fallback_models)];
  const unusable = models.flatMap((id) => (id && checkModel(config, id) ? id.replace(/\/.*/s, "") : []));
  const lacking = (kind: Fault["kind"], names: string[]): Fault[] => names.map((name) => ({ kind, name }));
  return [
    ...lacking(
      "channel",
      notifyOf(task).filter((name) => !open.has(name)),
    ),
    ...lacking("profile", profile ? [] : [access_profile]),
    ...lacking("provider", [...new Set(unusable)]),
    ...lacking("event", on_type === null || catalog.has(on_type) ? [] : [on_type]),
  ];
}

export function stillHolds(settings: Settings, task: Needs, owner: User, { kind, name }: Fault): boolean {
  if (kind === "declared") return task.status === "cancelled";
  if (task.status === "cancelled") return false;
  if (kind === "delivery") return usesChannel(settings.config, task, owner, name);
  if (kind === "default") return channelsOfTask(settings.config, task, owner).length === 0;
  return unmetNeeds(settings, task, owner).some((unmet) => unmet.kind === kind && unmet.name === name);
}

/** For a task that has been saved or cancelled. */
export async function endMendedFaults(settings: Settings, tx: Tx, task: Task): Promise<void> {
  for (const fault of await tx.db.selectFrom("faults").selectAll().where("task_id", "=", task.id).execute()) {
    if (!stillHolds(settings, task, await findUser(tx.db, task.owner_id), fault)) await endFaults(tx, [fault]);
  }
}
