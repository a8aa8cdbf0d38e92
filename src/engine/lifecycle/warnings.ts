/** What whoever saves a task should know about it before it runs. */

import { DEMO_MODEL, DEMO_NOTE } from "../../providers/demo.ts";
import type { Db } from "../../store/store.ts";
import { accessTo } from "../access/gate.ts";
import { findProfile, type Profile } from "../access/profiles.ts";
import type { Core } from "../core/core.ts";
import { channelWarnings } from "../notices/channels.ts";
import { settingsOf } from "../runs/runs.ts";
import { unfilledNames } from "../tasks/placeholders.ts";
import { scopeWarnings } from "../tasks/scope.ts";
import type { Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { findUser } from "../users/users.ts";

export async function warningsFor({ config }: Core, db: Db, task: Task): Promise<string[]> {
  const { model, token_budget } = settingsOf(config, task, 0);
  const warnings = [...(timingOf(task).warnings?.(task) ?? [])];
  for (const { field, fault } of unfilledNames(task, JSON.parse(task.bind))) warnings.push(`Its ${field} ${fault}`);
  warnings.push(...(await scopeWarnings(db, { ownerId: task.owner_id, on: task.on_type ?? "", scope: task.scope })));
  if (model === DEMO_MODEL) warnings.push(DEMO_NOTE);
  if (task.token_budget !== null && task.token_budget !== token_budget) {
    warnings.push(`Its runs get ${token_budget} tokens, not ${task.token_budget} (tasks.max_run_token_budget).`);
  }
  if (task.status === "paused" || task.status === "disabled") {
    warnings.push(`The task is ${task.status}, and will not fire until it is resumed.`);
  }
  if (task.status === "completed" && timingOf(task).repeats) {
    warnings.push("The task has reached its ends_at or max_runs, and will not fire until that is raised or cleared.");
  }
  for (const name of JSON.parse(task.skip_on)) {
    if (!Object.hasOwn(config.calendars, name)) warnings.push(`The calendar ${name} is gone, so it skips no fires.`);
  }
  const owner = await findUser(db, task.owner_id);
  warnings.push(...channelWarnings(config, task, owner));
  const name = task.access_profile;
  const profile = findProfile(config, owner, name);
  if (!profile) return [...warnings, `The access profile ${name} is gone or withdrawn, so its runs will fail.`];
  const gated = gatedBy(profile).join(", ");
  return gated
    ? [...warnings, `A run will wait for approval if it uses: ${gated} (access profile ${name}).`]
    : warnings;
}

function gatedBy(profile: Profile): readonly string[] {
  const { ask, hosts } = profile;
  if (accessTo(profile, "fetch_url") !== "allow" || hosts.includes("*")) return ask;
  return [...ask, hosts.length > 0 ? `fetch_url on a host other than ${hosts.join(" or ")}` : "fetch_url"];
}
