/** A task's `verify`: Rouse's own proof that the work is done. */
import { type Ending, failure, type Pause } from "../../agent/ending.ts";
import type { Checker } from "../../agent/types.ts";
import { messageOf } from "../../base/errors.ts";
import { ForgeDown } from "../../forges/forge.ts";
import { GitError } from "../../git/git.ts";
import { fenced } from "../../match/prompt.ts";
import { FINISH, READING_TOOLS } from "../access/tool-names.ts";
import { changeRun } from "../runs/runs.ts";
import { updateTurn } from "../turns/turns.ts";
import { exitOf, takeCommand } from "../work/own-command.ts";
import { onForge } from "../work/waits/forge.ts";
import type { Work } from "../work/work.ts";
import { runOf, withChangeOf } from "./repo.ts";

const MOST_FAILURES = 3;

/** Nothing if it passed. */
export type Verdict = undefined | { objection: string } | Ending | Pause;

export function treeOf(work: Work): Promise<{ tree: string; isEmpty: boolean }> {
  return withChangeOf(work, async ({ tree, isEmpty }) => ({ tree, isEmpty }));
}

/** `tree` is the checkout's content, taken just now. Content that has passed is not verified again. */
export async function verify(work: Work, tree: string | undefined): Promise<Verdict> {
  const { turn } = work.claim;
  if (turn.verify === null) return undefined;
  if (tree !== undefined && tree === turn.verified_tree) return undefined;
  const result = await takeCommand(work, "verify", turn.verify);
  if (typeof result !== "object" || !("output" in result)) return result;
  if (result.status !== 0) {
    const printed = fenced("verify", result.output, result.output.length);
    return fail(
      work,
      exitOf("verify", result),
      `The task's verify, ${JSON.stringify(turn.verify)}, exited with status ${result.status}.\n${printed}`,
    );
  }
  if (tree !== undefined && tree !== (await treeOf(work)).tree) {
    const why = "verify changed files that git does not ignore, so what it passed is not what would be proposed.";
    return fail(work, `Its ${why}`, `The task's ${why} See git status.`);
  }
  await record(work, { verified_tree: tree ?? null }, 1);
  return undefined;
}

async function fail(work: Work, error: string, told: string): Promise<Verdict> {
  const failures = work.claim.turn.verify_failures + 1;
  await record(work, { verify_failures: failures, verified_tree: null }, 0);
  if (failures >= MOST_FAILURES) return failure("verify", `${error}\nIt failed ${MOST_FAILURES} times.`);
  return { objection: `${told}\nMend the cause, and try again. That was failure ${failures} of ${MOST_FAILURES}.` };
}

async function record(
  work: Work,
  change: { verify_failures?: number; verified_tree: string | null },
  verified: 0 | 1,
): Promise<void> {
  const { claim } = work;
  const run = await runOf(work);
  await claim.save(async (tx) => {
    await updateTurn(tx.db, { id: claim.turn.id, ...change });
    await changeRun(tx, run, { verified });
  });
  Object.assign(claim.turn, change);
}

/** For the main agent of a run whose task has `verify`. */
export function checkerOf(work: Work): Checker {
  const { claim } = work;
  async function check(nothingToReport: boolean): Promise<Verdict> {
    if (claim.turn.repo === null)
      return nothingToReport && !(await mayHaveWritten(work)) ? undefined : verify(work, undefined);
    const { tree, isEmpty } = await treeOf(work);
    return nothingToReport && isEmpty ? undefined : verify(work, tree);
  }
  return ({ nothingToReport = false }) =>
    onForge(work, () => check(nothingToReport)).catch((error: unknown) => {
      if (claim.signal.aborted) return "interrupted";
      if (!(error instanceof GitError || error instanceof ForgeDown)) throw error;
      const why = work.core.redact(`changes could not be read: ${messageOf(error)}`);
      return fail(work, `Its ${why}`, `Your ${why}`);
    });
}

/** With no checkout there is no diff, so it goes by the tools that were called. */
async function mayHaveWritten({ claim }: Work): Promise<boolean> {
  const calls = await claim.read((db) =>
    db.selectFrom("tool_calls").select("name").distinct().where("turn_id", "=", claim.turn.id).execute(),
  );
  return calls.some(({ name }) => name !== FINISH && name !== "fetch_url" && !READING_TOOLS.includes(name));
}
