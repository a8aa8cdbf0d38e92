/** The command that prepares a run's workspace. It needs no model. */

import { failure } from "../../../agent/ending.ts";
import { lastProposal } from "../../repos/proposals.ts";
import { exitOf, takeCommand } from "../own-command.ts";
import type { RunStep } from "../work.ts";
import { addToBriefing } from "./checkout.ts";

const NOT_RUN = "In this dry run the task's setup was recorded and not run, so the workspace is not prepared.";

export const setup: RunStep = async (work) => {
  const { core, claim } = work;
  const { setup: command, run_id } = claim.turn;
  if (command === null || run_id === null) return undefined;
  const result = await takeCommand(work, "setup", command);
  if (result === undefined) return (tx) => addToBriefing(tx, claim.turn.conversation_id, [NOT_RUN]);
  if (typeof result === "string" || !("output" in result)) return result;
  if (result.status !== 0) {
    // This is then a second workspace, and a change that may be approved already needs none.
    if (!(await claim.read((db) => lastProposal(db, run_id)))) return failure("setup", exitOf("setup", result));
    core.log.warn({ run_id }, `the run goes on for the change that it proposed. ${exitOf("setup", result)}`);
  }
  return async () => {};
};
