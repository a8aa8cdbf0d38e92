/** Refuses a task's command that could never run. */

import { invalid } from "../../base/errors.ts";
import { accessTo } from "../access/gate.ts";
import type { Rules } from "../core/core.ts";
import { type Columns, fields } from "./fields.ts";

export function noShellIn({ name }: { name: string }, field = "precheck"): string {
  return `A ${field} is a shell command, and the access profile ${name} does not allow shell.`;
}

/** A command that is as it was `before`, under the same profile, does not stand in the way of another change. */
export function assertCommandsAllowed(
  config: Rules["config"],
  task: Partial<Columns>,
  before: Partial<Columns> = {},
): void {
  const profile = config.access_profiles.find(({ name }) => name === task.access_profile);
  if (!profile || accessTo(profile, "shell") !== "refuse") return;
  for (const { name, column, command } of fields) {
    if (!command || !task[column]) continue;
    if (task[column] === before[column] && task.access_profile === before.access_profile) continue;
    throw invalid(name, `${noShellIn(profile, name)} Choose a profile that has shell under allow or ask.`);
  }
}
