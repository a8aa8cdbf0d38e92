/** A goal moves only in these jobs, and in the operations on it. */
import { type Acting, type JobContext, type PluginApi, type PluginData, RouseError, SECOND } from "../../plugin.ts";
import { advance, concludeRound } from "./advance.ts";
import { readVerdict, type Verdict } from "./answers.ts";
import { collect, LOOK_AGAIN, lockGoal } from "./locked.ts";
import { fileNotes } from "./notes.ts";
import { JUDGE, judgePrompt } from "./prompts.ts";
import { changeGoal, findGoal, type Goal, itemsOf, type Tables } from "./tables.ts";

/** Well within the job's own timeout, which would leave the goal with no verdict. */
const JUDGE_TIMEOUT = 300 * SECOND;
const VERDICT_TOKENS = 4000;

export function addJobs(api: PluginApi, data: PluginData<Tables>): void {
  async function step(id: string, context: JobContext): Promise<void> {
    const goal = await findGoal(data.db, id);
    if (!goal) return;
    const items = await data.write(context, async (tx) => {
      const locked = await lockGoal(tx, goal);
      await collect(locked);
      return locked.items;
    });
    // Before the next runs start, since they may read the notes.
    await fileNotes(api, data, goal, items, context);
    await data.write(context, async (tx) => advance(await lockGoal(tx, goal)));
  }

  async function judge(id: string, context: JobContext, verdictOf: typeof ask): Promise<void> {
    const goal = await findGoal(data.db, id);
    if (!goal || !awaitsVerdict(goal)) return;
    const owner = await api.actFor(goal.owner_id, context).catch(unlessDisabled);
    const verdict = owner && (await verdictOf(goal, owner));
    await data.write(context, async (tx) => {
      const locked = await lockGoal(tx, goal);
      if (!awaitsVerdict(locked.goal) || locked.goal.round !== goal.round) return;
      if (verdict && locked.series.status !== "cancelled") return concludeRound(locked, verdict);
      // It is judged when it is resumed.
      await changeGoal(tx, locked.goal, { phase: "working" });
      await advance(locked);
    });
  }

  async function ask(goal: Goal, owner: Acting): Promise<Verdict> {
    const prompt = judgePrompt(goal, await itemsOf(data.db, goal.id));
    const late = new AbortController();
    const cancel = api.clock.after(JUDGE_TIMEOUT, () => late.abort());
    const signal = AbortSignal.any([owner.signal, late.signal]);
    const question = { system: JUDGE, prompt, maxOutputTokens: VERDICT_TOKENS, taskId: goal.task_id };
    return api
      .auxiliary({ ...question, throwOnOutage: true, throwOnRefusal: true }, { ...owner, signal })
      .then(readVerdict, asRefusal)
      .finally(cancel);
  }

  /** Nothing else would move the goal on after a job that failed, so `next` is queued in its place. */
  function add(kind: string, next: string, work: typeof step): void {
    async function run(id: string, context: JobContext): Promise<void> {
      try {
        await work(id, context);
      } catch (error) {
        // The queue delivers it again.
        if (error instanceof RouseError && error.code === "unavailable" && !context.lastTry) throw error;
        await data.write(context, (tx) => tx.send(next, id, tx.now + LOOK_AGAIN));
        throw error;
      }
    }
    api.addJob({ kind, quiet: true, run });
  }

  add("step", "step", step);
  // To ask the judge again and again would cost without end.
  add("judge", "no_verdict", (id, context) => judge(id, context, ask));
  add("no_verdict", "no_verdict", (id, context) => judge(id, context, async () => readVerdict(undefined)));
}

function awaitsVerdict({ phase, finished_at }: Goal): boolean {
  return phase === "judging" && finished_at === null;
}

function asRefusal(error: unknown): Verdict {
  if (error instanceof RouseError && error.code === "forbidden") return { word: "refused", summary: error.message };
  throw error;
}

function unlessDisabled(error: unknown): undefined {
  if (error instanceof RouseError && error.code === "forbidden") return undefined;
  throw error;
}
