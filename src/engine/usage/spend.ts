/** Sums of many calls, which keep the known part of a cost where some calls had no price. */
import { z } from "zod";
import { type Sums, tokensOf, tokensView } from "./usage.ts";

export const spendView = z
  .object({
    ...tokensView.shape,
    known_cost_usd: z.number().describe("The cost without the unpriced calls"),
    unpriced_calls: z.int().describe("Calls to a model with no price"),
  })
  .meta({ id: "Spend" });
export type Spend = z.infer<typeof spendView>;

function noSums(): Sums {
  return { input: 0, cached: 0, cache_write: 0, output: 0, cost_nanos: 0, estimated_calls: 0, unpriced_calls: 0 };
}

export const FIELDS = Object.keys(noSums()) as (keyof Sums)[];

/** Sums under names. One that nothing was added to is zero. */
export class Totals<Name extends string = string> {
  readonly #sums = new Map<Name, Sums>();

  add(name: Name, more: Sums, sign: 1 | -1 = 1): void {
    const sums = this.#sums.get(name) ?? noSums();
    for (const field of FIELDS) sums[field] += sign * more[field];
    this.#sums.set(name, sums);
  }

  of(name: Name): Spend {
    const sums = this.#sums.get(name) ?? noSums();
    return { ...tokensOf(sums), known_cost_usd: sums.cost_nanos / 1e9, unpriced_calls: sums.unpriced_calls };
  }

  /** The costliest first. */
  ranked(): [Name, Spend][] {
    return [...this.#sums.keys()]
      .map((name): [Name, Spend] => [name, this.of(name)])
      .sort(([, a], [, b]) => b.known_cost_usd - a.known_cost_usd || b.total - a.total);
  }
}
