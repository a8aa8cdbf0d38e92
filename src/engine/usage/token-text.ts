/** What was spent, as cards, the command line and the web app say it. */
import { formatCount } from "../../base/text.ts";

type Tokens = Record<"total" | "input" | "cached" | "output", number> & { cost_usd: number | null; estimated: boolean };

let twoDigits: Intl.NumberFormat | undefined;

/** A tiny cost keeps two digits, and an unknown one never looks free. */
export function formatCost(usd: number | null): string {
  if (usd === null) return "unknown";
  if (usd >= 0.1) return `$${usd.toFixed(2)}`;
  twoDigits ??= new Intl.NumberFormat("en-US", { maximumSignificantDigits: 2 });
  return `$${twoDigits.format(usd)}`;
}

/** The cost of many calls, of which some may have had no price. */
export function formatSpend({ cost_usd, known_cost_usd }: { cost_usd: number | null; known_cost_usd: number }): string {
  return cost_usd === null && known_cost_usd > 0 ? `${formatCost(known_cost_usd)} + unknown` : formatCost(cost_usd);
}

/** What has been spent of a daily limit. */
export function formatUse(spent_usd: number, unpriced: boolean): string {
  return formatSpend({ cost_usd: unpriced ? null : spent_usd, known_cost_usd: spent_usd });
}

/** ~84.2k, where the ~ marks an estimate. */
export function tokensText({ total, estimated }: Pick<Tokens, "total" | "estimated">): string {
  return `${estimated ? "~" : ""}${formatCount(total)}`;
}

export function tokensInWords({ total, input, cached, output, estimated }: Tokens): string {
  const parts = `in ${formatCount(input)}, cached ${formatCount(cached)}, out ${formatCount(output)}`;
  return `${formatCount(total)} (${parts})${estimated ? ", estimated" : ""}`;
}

export function budgetOf({ tokens, token_budget }: { tokens: Tokens; token_budget: number | null }): string {
  if (token_budget === null) return "Unlimited";
  return `${formatCount(token_budget)} (${Math.floor((tokens.total * 100) / token_budget)}% used)`;
}

/** With no call made, nothing is known of the model's price, and $0 would suggest that it is free. */
export function costOf({ tokens }: { tokens: Tokens }): string {
  return tokens.total === 0 ? "none" : formatCost(tokens.cost_usd);
}

/** The facts under a run's result. */
export function spendingOf(run: { tokens: Tokens; token_budget: number | null }): string[] {
  return [
    `Tokens: ${tokensInWords(run.tokens)}`,
    ...(run.token_budget ? [`Budget: ${budgetOf(run)}`] : []),
    `Cost: ${costOf(run)}`,
  ];
}
