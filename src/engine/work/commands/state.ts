/** The folder `ROUSE_STATE` of one claim. What is in the database decides its content, on any machine. */
import { removeFolder } from "../../../base/remove-folder.ts";
import { type Changes, type Files, withDifference } from "../../state/files.ts";
import { readState, StateFault, writeState } from "../../state/folder.ts";
import { saveChanges, stateOf } from "../../state/stored.ts";
import type { Claim } from "../claim.ts";

export interface StateFolder {
  /** For after each command. If what it left cannot be kept, that is undone, and this gives the reason. */
  collect(options: { forRetry: boolean }): Promise<string | undefined>;
}

/** It starts as the state of `taskId`, or empty. Its changes are saved as those of `runId`, or thrown away. */
export async function openState(
  claim: Claim,
  folder: string,
  { taskId, runId }: { taskId: string | null; runId: string | null },
): Promise<StateFolder> {
  const empty: { files: Files; changes: Changes } = { files: new Map(), changes: new Map() };
  let { files, changes } = taskId === null ? empty : await claim.read((db) => stateOf(db, taskId, runId));
  await writeState(folder, files);
  return {
    async collect({ forRetry }) {
      let left: Files;
      try {
        left = await readState(folder);
      } catch (error) {
        if (!(error instanceof StateFault)) throw error;
        await removeFolder(folder);
        await writeState(folder, files);
        return `[Rouse counts this as a failure, since ROUSE_STATE ${error.message}. The state is back as it was before.]`;
      }
      const next = withDifference(changes, files, left);
      // Not at once: a precheck that ran again after a crash would find its news marked as seen, and print nothing.
      if (runId !== null && (next !== changes || (forRetry && next.size > 0))) {
        claim.saveWithNext((tx) => saveChanges(tx, { id: claim.turn.id, run_id: runId }, next, { forRetry }));
      }
      [files, changes] = [left, next];
      return undefined;
    },
  };
}
