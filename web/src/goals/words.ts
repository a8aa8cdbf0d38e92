/** How a goal is put in words, in a list and on its page. */
import type { Goal } from "../api/client.ts";

const REASONS = {
  budget: "budget spent",
  deadline: "deadline passed",
  no_progress: "no progress",
  provider: "the provider refused",
};

/** What follows its status: "in round 3: no progress". */
export function standingOf({ status, reason, phase, round, waiting }: Goal): string {
  const doing = status === "active" && (waiting ? "held up by a cost limit" : phase);
  const more = reason ? REASONS[reason] : doing;
  return `in round ${round}${more ? `: ${more}` : ""}`;
}

function itemsIn({ item_counts }: Goal): number {
  return Object.values(item_counts).reduce((sum, count) => sum + count);
}

export function progressOf(goal: Goal): string {
  const { done, failed } = goal.item_counts;
  const all = itemsIn(goal);
  if (all === 0) return "No items";
  return `${done} of ${all} ${all === 1 ? "item" : "items"} done${failed > 0 ? `, ${failed} failed` : ""}`;
}
