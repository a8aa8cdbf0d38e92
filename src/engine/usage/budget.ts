/** Which token budget binds a run. Null is unlimited throughout. */
import type { Config } from "../../config/config.ts";

export function effectiveBudget(limits: Config["tasks"], own: number | null, outside = false): number | null {
  const budget = own ?? (outside ? limits.default_webhook_run_token_budget : null) ?? limits.default_run_token_budget;
  return exceeds(budget, limits.max_run_token_budget) ? limits.max_run_token_budget : budget;
}

export function exceeds(amount: number | null, limit: number | null): boolean {
  return limit !== null && (amount === null || amount > limit);
}
