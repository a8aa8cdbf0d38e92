/** A task's `setup`, `precheck` and `verify` follow its profile's rule for `shell`, and each fails as its own name. */

import { type Ending, failure, type Pause } from "../../agent/ending.ts";
import { messageOf } from "../../base/errors.ts";
import type { CommandResult } from "../../sandbox/command.ts";
import { accessTo } from "../access/gate.ts";
import { commandKey } from "../access/need.ts";
import { noShellIn } from "../tasks/commands.ts";
import { TurnLost } from "../turns/turns.ts";
import { askApproval } from "../waits/approvals/ask.ts";
import { decidedOf } from "../waits/approvals/decided.ts";
import { runTaskCommand } from "./command.ts";
import { isDry, record, WOULD_WAIT, whyNoCommand } from "./dry/calls.ts";
import type { Work } from "./work.ts";

type Name = "setup" | "precheck" | "verify";

/** The end of a failed command's output, where its error usually is. */
const ERROR_LENGTH = 2000;

/** Gives nothing if a dry run has only recorded it. */
export async function takeCommand(
  work: Work,
  name: Name,
  command: string,
): Promise<CommandResult | Ending | Pause | undefined> {
  const { claim } = work;
  const stop = await requireShell(work, name, command);
  if (stop && stop !== WOULD_WAIT) return stop;
  try {
    const why = stop ?? (isDry(work) && (await whyNoCommand(work)));
    const call = { id: name, conversationId: claim.turn.conversation_id };
    if (why) return void (await record(work, call, { tool: "shell", arguments: { command } }, why));
    return await claim.letEnd(() => runTaskCommand(work, name, command));
  } catch (error) {
    if (error instanceof TurnLost) throw error;
    return claim.signal.aborted ? "interrupted" : failure(name, `Its ${name} could not be run: ${messageOf(error)}`);
  }
}

export function exitOf(name: Name, { status, output }: CommandResult): string {
  return `Its ${name} exited with status ${status}.\n${output.trimEnd().slice(-ERROR_LENGTH)}`.trim();
}

/** Gives nothing if the profile, or a person, allows the command. One approval covers it for the whole run. */
async function requireShell(
  work: Work,
  name: Name,
  command: string,
): Promise<Ending | Pause | typeof WOULD_WAIT | undefined> {
  const { core, claim, profile } = work;
  const access = accessTo(profile, "shell");
  if (access === "refuse") return failure("access", noShellIn(profile, name));
  if (access === "allow") return undefined;
  const conversationId = claim.turn.conversation_id;
  const { denied, approved } = await claim.read((db) =>
    decidedOf(db, claim.turn, profile, { id: name, conversationId }),
  );
  if (denied) return failure(name, `A person denied its ${name}${denied.reason ? `: ${denied.reason}` : "."}`);
  const need = { key: commandKey(command), reason: `The task's ${name} is a command.`, repeatable: true };
  if (approved.has(need.key)) return undefined;
  if (isDry(work)) return WOULD_WAIT;
  const question = { conversationId, callId: name, tool: "shell", input: { command }, need, profile };
  await claim.save((tx) => askApproval(core, tx, claim.turn, question));
  return "parked";
}
