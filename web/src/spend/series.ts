/** The parts that a day's bar is stacked from. */
import { tokensText } from "../../../src/engine/usage/token-text.ts";
import type { OutputOf } from "../api/client.ts";
import { money } from "../ui/money.ts";

export type Report = OutputOf<"get_usage">;
export type Day = Report["by_day"][number];
export type Spend = Report["total"];
export type Amount = Pick<Spend, "cost_usd" | "known_cost_usd" | "total" | "estimated">;
export type Measure = "cost" | "tokens";

export interface Series {
  name: string;
  colour: string;
  on(day: Day): Amount;
}

/** More could not be told apart by colour. */
const COLOURED = 5;

export function seriesOf({ by_task, by_day }: Report): Series[] {
  const named = by_task.slice(0, COLOURED);
  const isRest = (task: { task_id: string }): boolean => !named.some(({ task_id }) => task_id === task.task_id);
  const all: Series[] = [
    ...named.map(
      ({ task_id, title }, rank): Series => ({
        name: title,
        colour: colourOf(rank),
        on: (day) => sum(day.by_task.filter((task) => task.task_id === task_id)),
      }),
    ),
    {
      name: "Everything else",
      colour: colourOf(COLOURED),
      on: (day) => sum([...day.by_task.filter(isRest), day.other_tasks, day.chats, day.auxiliary]),
    },
  ];
  return all.filter(({ on }) => by_day.some((day) => on(day).total > 0));
}

export function colourOf(rank: number): string {
  return rank < COLOURED ? `var(--series-${rank + 1})` : "var(--edge)";
}

function sum(parts: Amount[]): Amount {
  const known_cost_usd = parts.reduce((cost, part) => cost + part.known_cost_usd, 0);
  return {
    known_cost_usd,
    cost_usd: parts.some((part) => part.cost_usd === null) ? null : known_cost_usd,
    total: parts.reduce((tokens, part) => tokens + part.total, 0),
    estimated: parts.some((part) => part.estimated),
  };
}

export function sizeOf(amount: Amount, measure: Measure): number {
  return measure === "cost" ? amount.known_cost_usd : amount.total;
}

export function amountText(amount: Amount, measure: Measure): string {
  if (measure === "tokens") return `${tokensText(amount)} tokens`;
  return amount.cost_usd === null && amount.known_cost_usd === 0 ? "cost unknown" : money(amount);
}

/** A day is already the viewer's, so no zone may move it. */
export function dayText(day: string): string {
  return new Date(day).toLocaleDateString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
}
