/** Runs one of a task's own commands, such as its precheck, in the run's workspace and sandbox. */
import { type CommandResult, runCommand } from "../../sandbox/command.ts";
import { workspaceOf } from "../access/workspaces.ts";
import { filledCommand, mayLackValues } from "../tasks/declared-text.ts";
import type { FieldName } from "../tasks/fields.ts";
import { ownTask } from "../tasks/task.ts";
import { withCommandOptions } from "./commands/options.ts";
import type { Work } from "./work.ts";

/** Keeps the values out of the shell's own arguments, which every user of the machine can read. */
const FROM_VARIABLE = 'eval "unset ROUSE_COMMAND; $ROUSE_COMMAND"';

/** `stored` is the text that the run took from its task, and that a person may have approved. */
export async function runTaskCommand(work: Work, field: FieldName, stored: string): Promise<CommandResult> {
  const { core, claim, caller, profile } = work;
  claim.signal.throwIfAborted();
  const taskId = mayLackValues(stored) && caller.agent?.run?.taskId;
  const task = taskId ? await claim.read((db) => ownTask(db, caller.userId, taskId)) : undefined;
  const filled = filledCommand(core.config, task?.declared_name ?? null, field, stored);
  if (filled === undefined) {
    throw new Error(`The ${field} in this machine's configuration is no longer the one that this run started with.`);
  }
  const request = {
    workspace: await workspaceOf(core, profile, caller),
    variables: filled === stored ? undefined : { ROUSE_COMMAND: filled },
    forRetry: field === "precheck",
    prepares: field !== "verify",
  };
  const { result, fault } = await withCommandOptions(work, request, (options) =>
    runCommand(filled === stored ? stored : FROM_VARIABLE, options),
  );
  return fault ? { ...result, status: result.status || 1, output: `${result.output.trimEnd()}\n${fault}` } : result;
}
