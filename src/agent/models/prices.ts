/** Prices one call, in billionths of a US dollar. */
import type { Clock } from "../../base/clock.ts";
import type { Config } from "../../config/config.ts";
import { settingsOf } from "../../providers/config.ts";
import { DEMO_MODEL } from "../../providers/demo.ts";
import type { Price } from "../../providers/models.ts";
import type { ModelSettings } from "../../providers/settings.ts";
import type { Tokens } from "../model.ts";
import { catalogEntry } from "./catalog.ts";

const NANOS_PER_DOLLAR = 1e9;
const TOKENS_PER_PRICE = 1e6;

/** Gives null where the price is unknown. */
export type Pricer = (tokens: Tokens) => number | null;

export function configuredPricer(price: Price): Pricer {
  return ({ input, cached, cacheWrite, output }) => {
    const sum =
      (input - cached - cacheWrite) * price.input +
      cached * (price.cached ?? price.input) +
      cacheWrite * (price.cache_write ?? price.input) +
      output * price.output;
    return Math.round(sum * (NANOS_PER_DOLLAR / TOKENS_PER_PRICE));
  };
}

/** For a `provider/model`. Nothing if there is no such provider. */
export async function pricerOf({ providers, prices }: Config, id: string, clock: Clock): Promise<Pricer | undefined> {
  const price = Object.hasOwn(prices, id) && prices[id];
  if (price) return configuredPricer(price);
  const [, provider] = Object.entries(providers).find(([name]) => id.startsWith(`${name}/`)) ?? [];
  return provider && libraryPricer(settingsOf(provider, id.slice(id.indexOf("/") + 1)), clock);
}

/** Whether calls to this `provider/model` will have a cost. One with no provider cannot be called, and its call says why. */
export async function hasPrice(config: Config, id: string, clock: Clock): Promise<boolean> {
  if (id === DEMO_MODEL) return true;
  const costOf = await pricerOf(config, id, clock);
  return costOf?.({ input: 1000, cached: 0, cacheWrite: 0, output: 1000, estimated: false }) !== null;
}

export async function libraryPricer(model: ModelSettings, clock: Clock): Promise<Pricer> {
  const lookUp = await catalogEntry(model, clock);
  return ({ input, cached, cacheWrite, output }) => {
    const usage = {
      input_tokens: input,
      cache_read_tokens: cached,
      cache_write_tokens: cacheWrite,
      output_tokens: output,
    };
    const price = lookUp(usage);
    // The library gives 0 for a model that it lists without prices.
    return price?.total_price ? Math.round(price.total_price * NANOS_PER_DOLLAR) : null;
  };
}
