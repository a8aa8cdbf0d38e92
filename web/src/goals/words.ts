/** How a goal is put in words, in a list and on its page. */
import type { Goal } from "../api/client.ts";
import { inWords } from "../ui/status.tsx";

const REASONS = { budget: "budget spent", deadline: "deadline passed", no_progress: "no progress" };

export function standingOf({ status, reason, phase, round, waiting }: Goal): string {
  if (status !== "active" || !phase)
    return `${inWords(status)} in round ${round}${reason ? `: ${REASONS[reason]}` : ""}`;
  return `${waiting ? "Held up by a cost limit" : inWords(phase)} in round ${round}`;
}

export function itemsIn({ item_counts }: Goal): number {
  return Object.values(item_counts).reduce((sum, count) => sum + count);
}

export function progressOf(goal: Goal): string {
  const { done, failed } = goal.item_counts;
  const all = itemsIn(goal);
  if (all === 0) return "No items";
  return `${done} of ${all} ${all === 1 ? "item" : "items"} done${failed > 0 ? `, ${failed} failed` : ""}`;
}
