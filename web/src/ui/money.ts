import { formatSpend } from "../../../src/engine/usage/token-text.ts";

type Cost = number | null | { cost_usd: number | null; known_cost_usd?: number };

/** "$1.20", "unknown", or for a sum in which some calls had no price "$1.20 + unknown". Unknown is never $0. */
export function money(cost: Cost): string {
  const { cost_usd, known_cost_usd = 0 } = typeof cost === "object" && cost ? cost : { cost_usd: cost };
  return formatSpend({ cost_usd, known_cost_usd });
}
