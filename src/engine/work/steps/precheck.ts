import { failure, skipped } from "../../../agent/ending.ts";
import { fenced } from "../../../match/prompt.ts";
import type { Tx } from "../../../store/store.ts";
import { bodyOf, messagesOf } from "../../conversations/messages.ts";
import type { Core } from "../../core/core.ts";
import { reportStarted } from "../../runs/report.ts";
import { changeRun, ownRun } from "../../runs/runs.ts";
import { ownTask } from "../../tasks/task.ts";
import type { Turn } from "../../turns/turns.ts";
import { exitOf, takeCommand } from "../own-command.ts";
import type { RunStep } from "../work.ts";
import { addToBriefing } from "./checkout.ts";

const NOT_RUN = "In this dry run the task's precheck was recorded and not run, so you do not have its output.";

export const precheck: RunStep = async (work) => {
  const { core, claim } = work;
  const { precheck: command, run_id } = claim.turn;
  if (command === null || run_id === null) return undefined;
  const { precheck_output: repeated } = await claim.read((db) => ownRun(db, claim.turn.owner_id, run_id));
  if (repeated !== null) return (tx) => pass(core, tx, claim.turn, run_id, repeated);
  const result = await takeCommand(work, "precheck", command);
  if (result === undefined) return (tx) => addToBriefing(tx, claim.turn.conversation_id, [NOT_RUN]);
  if (typeof result === "string" || !("output" in result)) return result;
  if (result.status !== 0) return failure("precheck", exitOf("precheck", result));
  const output = result.output.trimEnd();
  return output === "" ? skipped("precheck") : (tx) => pass(core, tx, claim.turn, run_id, output);
};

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
