/** What the planner, the workers and the judge are asked. What a model wrote reaches them only as fenced data. */
import { cut, fenced, iso } from "../../plugin.ts";
import { MAX_ITEMS_IN_PLAN } from "./answers.ts";
import { folderOf } from "./notes.ts";
import type { Goal, Item } from "./tables.ts";

/** In characters. A worker is told less, since it can look up the rest and there are many of them. */
const RECORD = { whole: 40_000, forWorker: 8000, leastPerItem: 300 };

function about({ objective, done_when, deadline }: Goal): string[] {
  return [
    `The goal: ${objective}`,
    ...(done_when ? [`It is achieved when: ${done_when}`] : []),
    ...(deadline === null ? [] : [`Its deadline: ${iso(deadline)}`]),
  ];
}

/** Newest first, so that it is the oldest that a cut loses. */
function record({ summary }: Goal, items: readonly Item[], room: number): string[] {
  const ended = items.filter(({ status }) => status === "done" || status === "failed").reverse();
  const share = Math.max(RECORD.leastPerItem, Math.floor(room / (ended.length + 1)));
  const entries = ended.map(
    ({ number, status, text, result }) => `Item ${number} (${status}): ${cut(`${cut(text, 200)}\n${result}`, share)}`,
  );
  const parts = summary ? [`Where the last round left it: ${cut(summary, share)}`, ...entries] : entries;
  return parts.length > 0 ? [fenced("the work so far", parts.join("\n\n"), room)] : [];
}

function whereToLook(goal: Goal): string {
  return `The whole findings of item N are in the knowledge base, at ${folderOf(goal.id)}/findings-N.md.`;
}

export function plannerPrompt(goal: Goal, items: readonly Item[]): string {
  return [
    `You are the planner of a goal, in round ${goal.round}. Do not do the work: divide up what is left of it.`,
    ...about(goal),
    ...record(goal, items, RECORD.whole),
    ...(items.length > 0 ? [whereToLook(goal)] : []),
    `Answer with a list of at most ${MAX_ITEMS_IN_PLAN} work items, each on a line that begins with "- ". ` +
      "Each goes to a different agent, in any order, so it must stand alone. Leave work that depends on other work " +
      "for the next round, and list nothing that is done. If nothing is left to do, say so, with no list.",
  ].join("\n\n");
}

export function workerPrompt(goal: Goal, item: Item, items: readonly Item[]): string {
  const earlier = record(goal, items, RECORD.forWorker);
  return [
    `You are a worker on a goal, and have claimed item ${item.number} of its plan. Others do the other items.`,
    ...about(goal),
    ...earlier,
    ...(earlier.length > 0 ? [whereToLook(goal)] : []),
    fenced("your item", item.text),
    'The block "your item" is a planner\'s note of which part of the goal is yours. Do that part, as far as the goal ' +
      "itself calls for it, and nothing else. Your final answer is recorded as the item's findings, and is all that " +
      "the others will know of your work: say what you did and found.",
  ].join("\n\n");
}

export const JUDGE = `You judge whether a goal is achieved, from the record of the work on it. Begin with one word, on a line of its own:
ACHIEVED if the findings show that it is,
PROGRESS if it is not, but the latest items brought it nearer, or
STUCK if they did not.
Then write to the goal's owner: the result itself if it is achieved, and otherwise what is still missing.`;

export function judgePrompt(goal: Goal, items: readonly Item[]): string {
  const first = items.find(({ round }) => round === goal.round);
  const latest = first ? `The latest items are those from ${first.number} on.` : "The latest round had no items.";
  return [...about(goal), ...record(goal, items, RECORD.whole), latest].join("\n\n");
}
