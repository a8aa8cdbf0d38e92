/** Puts the model calls that a tool makes into its turn's account, under the limits that bind the agent's own. */

import { setTimeout } from "node:timers/promises";
import { type BudgetLeft, budgetLeft } from "../../agent/budget.ts";
import type { Tokens } from "../../agent/model.ts";
import { pricerOf } from "../../agent/models/prices.ts";
import type { Tx } from "../../store/store.ts";
import { costRefusal } from "../usage/cost-limits.ts";
import { recordUsage } from "../usage/usage.ts";
import { accountOf } from "./account.ts";
import type { Meter } from "./tool.ts";
import type { Work } from "./work.ts";

const LAST_CHARGE_MS = 2000;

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
      const { refusal, wrapUp } = await this.#limits(model);
      const tokens = refusal === undefined && (await call(wrapUp));
      if (tokens) await this.#charge(model, tokens);
      return refusal;
    });
    this.#last = spending.catch(() => {});
    return spending;
  }

  /** An abort does not wait for a tool, which has yet to say what its last call cost. It gets a moment to. */
  async close(): Promise<void> {
    this.#closed = true;
    if (this.#last) await Promise.race([this.#last, setTimeout(LAST_CHARGE_MS, null, { ref: false })]);
  }

  async #limits(model: string): Promise<Omit<BudgetLeft, "percent">> {
    const { core, claim, payer } = this.#work;
    if (this.#closed || claim.signal.aborted) return { refusal: "The tool call has ended." };
    const { refusal, wrapUp } = await budgetLeft(accountOf(this.#work));
    if (refusal) return { refusal };
    // The account's own check of costs goes by the turn's model.
    const spender = { ...payer, daily_cost_limit_usd: claim.turn.daily_cost_limit_usd };
    return { wrapUp, refusal: await claim.read((db) => costRefusal(core, db, spender, model)) };
  }

  async #charge(model: string, tokens: Tokens): Promise<void> {
    const { core, claim } = this.#work;
    const costOf = await pricerOf(core.config, model, core.clock);
    const payer = { ...this.#work.payer, turn_id: claim.turn.id, purpose: "agent" };
    const usage = { model, ...tokens, costNanos: costOf?.(tokens) ?? null };
    const record = (tx: Tx): Promise<void> => recordUsage(tx, payer, usage);
    // The provider charges for a call even if its turn was cancelled meanwhile.
    await claim.save(record, record);
  }
}
