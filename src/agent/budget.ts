/** How near an agent is to the end of its tokens. */
import type { Account, Allowance } from "./types.ts";

const WRAP_UP_AT_PERCENT = 80;

export interface BudgetLeft {
  /** Of the fuller of its own budget and one that it shares. */
  percent: number;
  /** Why no further call may be made, if that is so. */
  refusal?: string;
  /** What the agent is to be told, if the end is near. */
  wrapUp?: string;
}

export async function budgetLeft(account: Account): Promise<BudgetLeft> {
  const own = await leftOf(account, "The token budget");
  if (!account.shared) return own;
  const shared = await leftOf(account.shared, "The token budget that it shares with other runs");
  return shared.percent >= own.percent ? shared : own;
}

/** Of the tighter of its own budget and one that it shares. */
export async function tokensLeft(account: Account): Promise<number> {
  const left = async (allowance: Allowance | undefined): Promise<number> =>
    allowance?.budget == null ? Infinity : allowance.budget - (await allowance.spent());
  return Math.min(await left(account), await left(account.shared));
}

async function leftOf(allowance: Allowance, name: string): Promise<BudgetLeft> {
  const { budget } = allowance;
  const spent = await allowance.spent();
  if (budget === null) return { percent: 0 };
  const percent = Math.floor((spent * 100) / budget);
  if (percent < WRAP_UP_AT_PERCENT) return { percent };
  const wrapUp = `You have used ${percent}% of your token budget. Wrap up now, and give your final answer.`;
  if (spent < budget) return { percent, wrapUp };
  return {
    percent,
    refusal: `${name} is spent: ${spent.toLocaleString("en-US")} of ${budget.toLocaleString("en-US")} tokens.`,
  };
}
