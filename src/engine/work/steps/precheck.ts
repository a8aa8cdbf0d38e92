/** The command that decides whether a run wakes the model. It needs no model. */

import type { Pause } from "../../../agent/ending.ts";
import { type Ending, failure, skipped } from "../../../agent/ending.ts";
import { messageOf } from "../../../base/errors.ts";
import { fenced } from "../../../match/prompt.ts";
import type { CommandResult } from "../../../sandbox/command.ts";
import type { Tx } from "../../../store/store.ts";
import { accessTo } from "../../access/gate.ts";
import { commandKey } from "../../access/need.ts";
import { bodyOf, messagesOf } from "../../conversations/messages.ts";
import type { Core } from "../../core/core.ts";
import { reportStarted } from "../../runs/report.ts";
import { changeRun, ownRun } from "../../runs/runs.ts";
import { noShellIn } from "../../tasks/commands.ts";
import { ownTask } from "../../tasks/task.ts";
import type { Turn } from "../../turns/turns.ts";
import { askApproval } from "../../waits/approvals/ask.ts";
import { decidedOf } from "../../waits/approvals/decided.ts";
import { runTaskCommand } from "../command.ts";
import type { RunStep, Work } from "../work.ts";

const CALL_ID = "precheck";
/** The end of a failed command's output, where its error usually is. */
const ERROR_LENGTH = 2000;

export const precheck: RunStep = async (work) => {
  const { core, claim } = work;
  const { precheck: command, run_id } = claim.turn;
  if (command === null || run_id === null) return undefined;
  const { precheck_output: repeated } = await claim.read((db) => ownRun(db, claim.turn.owner_id, run_id));
  if (repeated !== null) return (tx) => pass(core, tx, claim.turn, run_id, repeated);
  const stop = await requireShell(work, command);
  if (stop) return stop;

  let result: CommandResult;
  try {
    result = await claim.letEnd(() => runTaskCommand(work, "precheck", command));
  } catch (error) {
    return claim.signal.aborted
      ? "interrupted"
      : failure("precheck", `Its precheck could not be run: ${messageOf(error)}`);
  }
  const output = result.output.trimEnd();
  if (result.status !== 0) {
    const ending = `Its precheck exited with status ${result.status}.`;
    return failure("precheck", `${ending}\n${output.slice(-ERROR_LENGTH)}`.trim());
  }
  return output === "" ? skipped("precheck") : (tx) => pass(core, tx, claim.turn, run_id, output);
};

/** Gives nothing if the profile, or a person, allows the command. */
async function requireShell({ core, claim, profile }: Work, command: string): Promise<Ending | Pause | undefined> {
  const access = accessTo(profile, "shell");
  if (access === "refuse") return failure("access", noShellIn(profile));
  if (access === "allow") return undefined;
  const conversationId = claim.turn.conversation_id;
  const { denied, approved } = await claim.read((db) =>
    decidedOf(db, claim.turn, profile, { id: CALL_ID, conversationId }),
  );
  if (denied) return failure("precheck", `A person denied its precheck${denied.reason ? `: ${denied.reason}` : "."}`);
  const need = { key: commandKey(command), reason: "The task's precheck is a command.", repeatable: true };
  if (approved.has(need.key)) return undefined;
  const question = { conversationId, callId: CALL_ID, tool: "shell", input: { command }, need, profile };
  await claim.save((tx) => askApproval(core, tx, claim.turn, question));
  return "parked";
}

/** The output joins the prompt, where no summary replaces it. Only now is the run's start worth a card. */
async function pass(core: Core, tx: Tx, turn: Turn, runId: string, output: string): Promise<void> {
  // `runCommand` has cut it already, and kept its end.
  const data = `This task's precheck ran just now, and printed this.\n${fenced("precheck", output, output.length)}`;
  const [prompt] = await messagesOf(tx.db, turn.conversation_id);
  if (!prompt) throw new Error("The run's prompt is missing.");
  const message = bodyOf(prompt);
  const body = JSON.stringify({ ...message, text: `${message.text}\n\n${data}` });
  await tx.db.updateTable("messages").set({ body }).where("id", "=", prompt.id).execute();
  const run = await ownRun(tx.db, turn.owner_id, runId);
  await changeRun(tx, run, { precheck_output: output });
  await reportStarted(core, tx, await ownTask(tx.db, run.owner_id, run.task_id), run);
}
