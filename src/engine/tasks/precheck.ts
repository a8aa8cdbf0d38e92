/** Refuses a precheck that could never run. */

import { invalid } from "../../base/errors.ts";
import type { Config } from "../../config/config.ts";
import { accessTo } from "../access/gate.ts";
import type { Task } from "./task.ts";

export function noShellIn({ name }: { name: string }): string {
  return `A precheck is a shell command, and the access profile ${name} does not allow shell.`;
}

export function assertPrecheckAllowed(config: Config, task: Pick<Task, "precheck" | "access_profile">): void {
  const profile = config.access_profiles.find(({ name }) => name === task.access_profile);
  if (task.precheck === null || !profile || accessTo(profile, "shell") !== "refuse") return;
  throw invalid("precheck", `${noShellIn(profile)} Choose a profile that has shell under allow or ask.`);
}
