/** Puts the model calls that a tool makes into its turn's account, under the limits that bind the agent's own. */

import { setTimeout } from "node:timers/promises";
import { type BudgetLeft, budgetLeft, tokensLeft } from "../../agent/budget.ts";
import type { Tokens, Usage } from "../../agent/model.ts";
import { pricerOf } from "../../agent/models/prices.ts";
import type { Tx } from "../../store/store.ts";
import { type CostedCall, withinCostLimits } from "../model-calls/in-flight.ts";
import { recordUsage } from "../usage/usage.ts";
import { accountOf } from "./account.ts";
import type { Meter } from "./tool.ts";
import type { Work } from "./work.ts";

const LAST_CHARGE_MS = 2000;
const ENDED = "The tool call has ended.";

/** It lasts as long as one tool call. */
export class CallMeter implements Meter {
  readonly #work: Work;
  #last: Promise<unknown> | undefined;
  #closed = false;

  constructor(work: Work) {
    this.#work = work;
  }

  spend(model: string, call: (wrapUp?: string) => Promise<Tokens | undefined>): Promise<string | undefined> {
    const spending = Promise.resolve(this.#last).then(async () => {
      const { core, models, claim, payer } = this.#work;
      const { refusal, wrapUp } = await this.#budget();
      if (refusal) return refusal;
      const spender = { ...payer, daily_cost_limit_usd: claim.turn.daily_cost_limit_usd };
      const costed: CostedCall = { spender, model, signal: claim.signal, write: (work) => claim.write(work) };
      const result = await withinCostLimits(core, models, costed, async () => {
        const tokens = await call(wrapUp);
        return { usage: tokens && (await this.#charge(model, tokens)) };
      });
      return typeof result === "string" ? ENDED : "refusal" in result ? result.refusal : undefined;
    });
    this.#last = spending.catch(() => {});
    return spending;
  }

  tokensLeft(): Promise<number> {
    return tokensLeft(accountOf(this.#work));
  }

  /** An abort does not wait for a tool, which has yet to say what its last call cost. It gets a moment to. */
  async close(): Promise<void> {
    this.#closed = true;
    if (this.#last) await Promise.race([this.#last, setTimeout(LAST_CHARGE_MS, null, { ref: false })]);
  }

  async #budget(): Promise<Omit<BudgetLeft, "percent">> {
    return this.#closed || this.#work.claim.signal.aborted ? { refusal: ENDED } : budgetLeft(accountOf(this.#work));
  }

  async #charge(model: string, tokens: Tokens): Promise<Usage> {
    const { core, claim } = this.#work;
    const costOf = await pricerOf(core.config, model, core.clock);
    const payer = { ...this.#work.payer, turn_id: claim.turn.id, purpose: "agent" };
    const usage = { model, ...tokens, costNanos: costOf?.(tokens) ?? null };
    const record = (tx: Tx): Promise<void> => recordUsage(tx, payer, usage);
    // The provider charges for a call even if its turn was cancelled meanwhile.
    await claim.save(record, record);
    return usage;
  }
}
