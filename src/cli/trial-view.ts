/** How a trial, and what a dry run would do, read in a terminal. */
import { formatCount, formatDuration, headline } from "../base/text.ts";
import type { OutputOf } from "../client/client.ts";
import { formatCost } from "../engine/usage/token-text.ts";
import { details, sideBySide, time } from "./layout.ts";
import { callLines, runStatus } from "./views.ts";

export type Trial = OutputOf<"get_trial">;
export type TrialSummary = Omit<Trial, "pairs">;
type Pair = Trial["pairs"][number];
type Totals = Trial["totals"]["after"];

export function showEstimate({ runs, model, tokens, cost_usd }: Trial["estimate"]): string {
  const cost = cost_usd === null ? "at a price that is not known" : `or ${formatCost(cost_usd)}`;
  return `Estimated cost of repeating ${runs === 1 ? "1 run" : `${runs} runs`} on ${model}: ${formatCount(tokens)} tokens, ${cost}.`;
}

function sideOf(run: Pair["after"], calls: Pair["after"]["would_do"], verb: string): string {
  const { run_id, model, outcome, verified, tokens, duration_ms } = run;
  const result = [runStatus(run), outcome === "nothing_to_report" && "nothing to report"];
  const verdict = verified !== null && `verify ${verified ? "passed" : "failed"}`;
  const spent = [`${formatCount(tokens.total)} tokens`, formatCost(tokens.cost_usd), formatDuration(duration_ms ?? 0)];
  return [
    [...result, verdict].filter(Boolean).join(" · "),
    `${run_id} · ${model}`,
    run.started_at && spent.join(" · "),
    (run.final_answer ?? run.error)?.trim(),
    ...calls.map((call) => `${verb} ${callLines(call).join("\n")}`),
  ]
    .filter(Boolean)
    .join("\n");
}

function showPair({ before, after }: Pair, index: number): string {
  const commit = before.repo && `${before.repo} at ${before.commit?.slice(0, 12)}`;
  const heading = [`${index + 1}. ${time(before.scheduled_for)}`, commit].filter(Boolean).join(" · ");
  return `${heading}\n${sideBySide(sideOf(before, before.did, "Called"), sideOf(after, after.would_do, "Would call"))}`;
}

function totalLines({ outcomes, verified, tokens, cost_usd }: Totals, hasVerify: boolean, former?: Totals): string {
  const change = (now: number | null, then?: number | null): string =>
    now === null || !then ? "" : ` (${now < then ? "-" : "+"}${Math.round(Math.abs(now / then - 1) * 100)}%)`;
  return details({
    Done: outcomes.done,
    "Nothing to report": outcomes.nothing_to_report,
    Failed: outcomes.failed,
    Verified: hasVerify ? verified : null,
    Tokens: formatCount(tokens) + change(tokens, former?.tokens),
    Cost: formatCost(cost_usd) + change(cost_usd, former?.cost_usd),
  });
}

export function showTrial({ trial_id, status, model, prompt, pairs, totals: { before, after } }: Trial): string {
  const hasVerify = pairs.some((pair) => pair.before.verified !== null || pair.after.verified !== null);
  return [
    details({ Trial: trial_id, Status: status, Model: model, Prompt: prompt && headline(prompt) }),
    sideBySide("BEFORE", "AFTER"),
    ...pairs.map(showPair),
    `Totals\n${sideBySide(totalLines(before, hasVerify), totalLines(after, hasVerify, before))}`,
  ].join("\n\n");
}
