/** Puts the model calls that a tool makes into its turn's account, under the limits that bind the agent's own. */
import { setTimeout } from "node:timers/promises";
import { type BudgetStanding, budgetStanding } from "../../agent/budget.ts";
import type { Tokens } from "../../agent/model.ts";
import { pricerOf } from "../../agent/models/prices.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { costRefusal } from "../usage/cost-limits.ts";
import { type Payer, recordUsage } from "../usage/usage.ts";
import { accountOf } from "./account.ts";
import type { HeldTurn } from "./claim.ts";
import type { Meter } from "./tool.ts";

const LAST_CHARGE_MS = 2000;

export type TurnPayer = Omit<Payer, "turn_id" | "purpose">;

/** It lasts as long as one tool call. */
export class CallMeter implements Meter {
  readonly #core: Core;
  readonly #turn: HeldTurn;
  readonly #payer: TurnPayer;
  #last: Promise<unknown> | undefined;
  #closed = false;

  constructor(core: Core, turn: HeldTurn, payer: TurnPayer) {
    this.#core = core;
    this.#turn = turn;
    this.#payer = payer;
  }

  spend(model: string, call: (wrapUp?: string) => Promise<Tokens | undefined>): Promise<string | undefined> {
    const spending = Promise.resolve(this.#last).then(async () => {
      const { refusal, wrapUp } = await this.#standing(model);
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

  async #standing(model: string): Promise<Omit<BudgetStanding, "percent">> {
    const turn = this.#turn;
    if (this.#closed || turn.signal.aborted) return { refusal: "The tool call has ended." };
    const { refusal, wrapUp } = await budgetStanding(accountOf(this.#core, turn, this.#payer));
    if (refusal) return { refusal };
    // The account's own check of costs goes by the turn's model.
    const spender = { ...this.#payer, daily_cost_limit_usd: turn.row.daily_cost_limit_usd };
    return { wrapUp, refusal: await turn.read((db) => costRefusal(this.#core, db, spender, model)) };
  }

  async #charge(model: string, tokens: Tokens): Promise<void> {
    const costOf = await pricerOf(this.#core.config, model, this.#core.clock);
    const payer = { ...this.#payer, turn_id: this.#turn.row.id, purpose: "agent" };
    const usage = { model, ...tokens, costNanos: costOf?.(tokens) ?? null };
    const record = (tx: Tx): Promise<void> => recordUsage(tx, payer, usage);
    // The provider charges for a call even if its turn was cancelled meanwhile.
    await this.#turn.save(record, record);
  }
}
