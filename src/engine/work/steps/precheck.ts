/** The command that decides whether a run wakes the model. It is the first step of the run's turn, and needs no model. */
import type { AgentOutcome } from "../../../agent/types.ts";
import { messageOf } from "../../../base/errors.ts";
import { fenced } from "../../../match/prompt.ts";
import { type CommandResult, runCommand } from "../../../sandbox/command.ts";
import type { Tx } from "../../../store/store.ts";
import { accessTo } from "../../access/gate.ts";
import { commandKey } from "../../access/need.ts";
import { ownFiles } from "../../access/own-files.ts";
import { workspaceOf } from "../../access/workspaces.ts";
import { bodyOf, messagesOf } from "../../conversations/messages.ts";
import type { Core } from "../../core/core.ts";
import { finishRun, skipped } from "../../runs/finish.ts";
import { reportStarted } from "../../runs/report.ts";
import { ownRun } from "../../runs/runs.ts";
import { noShellIn } from "../../tasks/commands.ts";
import { ownTask } from "../../tasks/task.ts";
import { type Ending, failure, type Turn } from "../../turns/turns.ts";
import { park } from "../../waits/approvals/ask.ts";
import { standingOf } from "../../waits/approvals/decided.ts";
import type { TurnWork } from "./agent.ts";

const CALL_ID = "precheck";
/** The end of a failed command's output, where its error usually is. */
const ERROR_LENGTH = 2000;

/** Returns nothing if the model is to be woken. A check that a crash cuts off is run again from its start. */
export async function precheck(work: TurnWork, runId: string): Promise<AgentOutcome | Ending | "skipped" | undefined> {
  const { core, turn } = work;
  const command = turn.row.precheck;
  if (command === null) return undefined;
  const stop = await askLeave(work, command);
  if (stop) return stop;
  if (turn.windingDown.aborted) return { kind: "interrupted" };

  let result: CommandResult;
  try {
    result = await execute(work, command);
  } catch (error) {
    if (turn.signal.aborted) return { kind: "interrupted" };
    return failure("precheck", core.redact(`Its precheck could not be run: ${messageOf(error)}`));
  }
  const output = core.redact(result.output).trimEnd();
  if (result.status !== 0) {
    const ending = `Its precheck exited with status ${result.status}.`;
    return failure("precheck", `${ending}\n${output.slice(-ERROR_LENGTH)}`.trim());
  }
  if (output === "") {
    await turn.write((tx) => finishRun(core, tx, runId, skipped("precheck"), turn.row));
    return "skipped";
  }
  turn.progress();
  await turn.save((tx) => pass(core, tx, turn.row, runId, output));
  return undefined;
}

async function askLeave(
  { core, turn, profile }: TurnWork,
  command: string,
): Promise<AgentOutcome | Ending | undefined> {
  const access = accessTo(profile, "shell");
  if (access === "refuse") return failure("access", noShellIn(profile));
  if (access === "allow") return undefined;
  const conversationId = turn.row.conversation_id;
  const { denied, approved } = await turn.read((db) =>
    standingOf(db, turn.row, profile, { id: CALL_ID, conversationId }),
  );
  if (denied) return failure("precheck", `A person denied its precheck${denied.reason ? `: ${denied.reason}` : "."}`);
  const need = { key: commandKey(command), reason: "The task's precheck is a command.", repeatable: true };
  if (approved.has(need.key)) return undefined;
  const question = { conversationId, callId: CALL_ID, tool: "shell", input: { command }, need, profile };
  await turn.save((tx) => park(core, tx, turn.row, question));
  return { kind: "parked" };
}

async function execute({ core, turn, caller, profile }: TurnWork, command: string): Promise<CommandResult> {
  return runCommand(command, {
    ...profile.shell,
    workspace: await workspaceOf(core, profile, caller),
    hidden: ownFiles({ home: core.home, file: core.config.file }),
    signal: turn.signal,
    onOutput: () => turn.progress(),
  });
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
  await tx.db.updateTable("turns").set({ precheck: null }).where("id", "=", turn.id).execute();
  const run = await ownRun(tx.db, turn.owner_id, runId);
  await reportStarted(core, tx, await ownTask(tx.db, run.owner_id, run.task_id), run);
}
