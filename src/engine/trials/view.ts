/** A trial as every surface shows it: each run beside its replay, and the totals of both sides. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { parseJson } from "../../base/input/parse.ts";
import type { Db } from "../../store/store.ts";
import { TRIAL_STATUSES } from "../../vocabulary.ts";
import { FINISH, READING_TOOLS, WORKSPACE_TOOLS } from "../access/tool-names.ts";
import { everyMessageOf, type Trial } from "../runs/replay.ts";
import type { Run } from "../runs/runs.ts";
import { type RunView, runView, viewRuns } from "../runs/view.ts";
import { type WouldDo, wouldDoView } from "../runs/would-do.ts";
import { estimateView } from "./originals.ts";

const sideView = z.object({
  runs: z.int().describe("Those that succeeded or failed"),
  outcomes: z.object({ done: z.int(), nothing_to_report: z.int(), failed: z.int() }),
  verified: z.int().describe("How many passed verify"),
  tokens: z.int(),
  cost_usd: z.number().nullable().describe("Null if any call had no price"),
});

const afterView = runView.extend({ final_answer: z.string().nullable() });
const beforeView = afterView.extend({
  did: z.array(wouldDoView).describe("Its calls that reached beyond its workspace, to set beside would_do"),
});

export const trialSummary = z
  .object({
    trial_id: z.string(),
    task_id: z.string(),
    status: z.enum(TRIAL_STATUSES),
    prompt: z.string().nullable().describe("The change. Null is the task's own"),
    model: z.string().nullable(),
    token_budget: z.int().nullable(),
    created_at: z.string(),
    finished_at: z.string().nullable(),
    estimate: estimateView,
    totals: z.object({ before: sideView, after: sideView }),
  })
  .meta({ id: "TrialSummary" });

export const trialView = trialSummary
  .extend({ pairs: z.array(z.object({ before: beforeView, after: afterView })).describe("Oldest first") })
  .meta({ id: "Trial" });

type Side = { run: Run; view: RunView };

/** A pair goes when either of its runs is deleted. */
async function pairsOf(db: Db, trial: Trial): Promise<{ before: Side; after: Side }[]> {
  const all = db.selectFrom("runs").selectAll();
  const replays = await all.where("trial_id", "=", trial.id).orderBy("seq").execute();
  const ids = db.selectFrom("runs").select("replay_of").where("trial_id", "=", trial.id);
  const runs = [...replays, ...(await all.where("id", "in", ids).execute())];
  const sides = (await viewRuns(db, runs)).map((view, index) => ({ view, run: runs[index] as Run }));
  return sides.flatMap((after) => {
    const before = sides.find(({ run }) => run.id === after.run.replay_of);
    return before ? { before, after } : [];
  });
}

export function totalsOf(runs: readonly RunView[]): z.infer<typeof sideView> {
  const count = (fits: (run: RunView) => boolean): number => runs.filter(fits).length;
  const sum = (of: (run: RunView) => number): number => runs.reduce((total, run) => total + of(run), 0);
  const [succeeded, failed] = [
    count(({ status }) => status === "succeeded"),
    count(({ status }) => status === "failed"),
  ];
  const quiet = count(({ outcome }) => outcome === "nothing_to_report");
  const nanos = sum(({ tokens }) => Math.round((tokens.cost_usd ?? Number.NaN) * 1e9));
  return {
    runs: succeeded + failed,
    outcomes: { done: succeeded - quiet, nothing_to_report: quiet, failed },
    verified: count(({ verified }) => verified === true),
    tokens: sum(({ tokens }) => tokens.total),
    cost_usd: Number.isNaN(nanos) ? null : nanos / 1e9,
  };
}

function summaryOf(trial: Trial, pairs: { before: Side; after: Side }[]): z.infer<typeof trialSummary> {
  const { id, task_id, status, prompt, model, token_budget } = trial;
  // Only pairs whose replay has begun, so that a trial which stopped early does not look cheap.
  const begun = pairs.filter(({ after }) => after.run.started_at !== null);
  return {
    ...{ trial_id: id, task_id, status, prompt, model, token_budget },
    created_at: iso(trial.created_at),
    finished_at: iso(trial.finished_at),
    estimate: JSON.parse(trial.estimate),
    totals: {
      before: totalsOf(begun.map(({ before }) => before.view)),
      after: totalsOf(begun.map(({ after }) => after.view)),
    },
  };
}

export async function summariseTrial(db: Db, trial: Trial): Promise<z.infer<typeof trialSummary>> {
  return summaryOf(trial, await pairsOf(db, trial));
}

export async function viewTrial(db: Db, trial: Trial): Promise<z.infer<typeof trialView>> {
  const found = await pairsOf(db, trial);
  const answered = ({ run, view }: Side): z.infer<typeof afterView> => ({ ...view, final_answer: run.final_answer });
  const pairs: z.infer<typeof trialView>["pairs"] = [];
  for (const { before, after } of found) {
    pairs.push({ before: { ...answered(before), did: await didOf(db, before.run) }, after: answered(after) });
  }
  return { ...summaryOf(trial, found), pairs };
}

const STAYING_WITHIN = [...READING_TOOLS, ...WORKSPACE_TOOLS, FINISH, "fetch_url", "read_thread", "spawn_subagent"];

async function didOf(db: Db, run: Run): Promise<WouldDo[]> {
  const messages = await everyMessageOf(db, run.id);
  const worked = new Set(messages.flatMap((one) => (one.role === "tool" && !one.is_error ? one.call_id : [])));
  return messages
    .flatMap((message) => (message.role === "assistant" ? message.calls : []))
    .filter(({ id, name }) => worked.has(id) && !STAYING_WITHIN.includes(name))
    .map((call) => ({ tool: call.name, arguments: parseJson(call.arguments) ?? {} }));
}
