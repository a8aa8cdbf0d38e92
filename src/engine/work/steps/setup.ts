/** The command that prepares a run's workspace. It needs no model. */
import { failure } from "../../../agent/ending.ts";
import { exitOf, takeCommand } from "../own-command.ts";
import type { RunStep } from "../work.ts";

export const setup: RunStep = async (work) => {
  const command = work.claim.turn.setup;
  if (command === null) return undefined;
  const result = await takeCommand(work, "setup", command);
  if (typeof result === "string" || !("output" in result)) return result;
  return result.status === 0 ? async () => {} : failure("setup", exitOf("setup", result));
};
