/** Tries a model, and says what a run could count on. It stores nothing. */
import type { Model, ToolSpec, Usage } from "../../agent/model.ts";
import { askWindow } from "../../agent/models/ask-window.ts";
import { windowOf } from "../../agent/models/catalog.ts";
import { Models } from "../../agent/models/models.ts";
import { redacted } from "../../agent/redacted.ts";
import { settingsOf } from "../../providers/config.ts";
import type { Core } from "../core/core.ts";
import { isLimited } from "../usage/cost-limits.ts";
import { formatCost } from "../usage/token-text.ts";
import { type Tokens, tokensOf } from "../usage/usage.ts";
import { converse, type ModelCheck } from "./conversation.ts";

type Surroundings = Pick<Core, "config" | "clock" | "redact">;

interface ModelTest {
  /** `provider/model` */
  id: string;
  tools: readonly ToolSpec[];
  signal: AbortSignal;
  /** Makes each call, for a caller that has limits to look at and usage to record. */
  through?: (call: () => ReturnType<Model["call"]>) => ReturnType<Model["call"]>;
}

export async function testModel(
  around: Surroundings,
  { id, tools, signal, through = (call) => call() }: ModelTest,
): Promise<{ ok: boolean; checks: ModelCheck[]; tokens: Tokens }> {
  const real = redacted(new Models(around, around.clock).get(id), around.redact);
  const usages: Usage[] = [];
  const call: Model["call"] = async (request) => {
    const result = await through(() => real.call(request));
    if (result.usage) usages.push(result.usage);
    return result;
  };
  const checks = await converse({ ...real, call }, tools, signal);
  const tokens = sumOf(usages);
  if (usages.length > 0) {
    checks.push(usageCheck(tokens), cachingCheck(usages), priceCheck(around, id, tokens));
    checks.push(...(await windowCheck(around, id, signal)));
  }
  return { ok: checks.every(({ ok }) => ok), checks, tokens };
}

const count = (tokens: number): string => tokens.toLocaleString("en-US");

function sumOf(usages: Usage[]): Tokens {
  const sum = (of: (usage: Usage) => number | boolean | null): number =>
    usages.reduce((total, usage) => total + Number(of(usage)), 0);
  return tokensOf({
    input: sum(({ input }) => input),
    cached: sum(({ cached }) => cached),
    cache_write: sum(({ cacheWrite }) => cacheWrite),
    output: sum(({ output }) => output),
    cost_nanos: sum(({ costNanos }) => costNanos),
    estimated_calls: sum(({ estimated }) => estimated),
    unpriced_calls: sum(({ costNanos }) => costNanos === null),
  });
}

function usageCheck({ estimated, input, output }: Tokens): ModelCheck {
  const detail = estimated
    ? "Not every call's tokens were reported, so budgets will go by estimates."
    : `The provider counted ${count(input)} tokens in and ${count(output)} out.`;
  return { name: "usage", ok: true, detail };
}

function cachingCheck(usages: Usage[]): ModelCheck {
  const { cached, input } = sumOf(usages.slice(1));
  const detail = cached
    ? `${Math.floor((cached * 100) / input)}% of the later requests came from the cache.`
    : "Nothing was reported as cached, so each step counts its whole request at the full price.";
  return { name: "caching", ok: true, detail };
}

function priceCheck({ config }: Surroundings, id: string, { cost_usd }: Tokens): ModelCheck {
  if (cost_usd !== null) return { name: "price", ok: true, detail: `This test cost ${formatCost(cost_usd)}.` };
  const detail = `${id} has no price, so its cost is unknown and no cost limit can bind it. Set one under prices.`;
  return { name: "price", ok: !isLimited(config, null), detail };
}

async function windowCheck({ config, clock }: Surroundings, id: string, signal: AbortSignal): Promise<ModelCheck[]> {
  const at = id.indexOf("/");
  const provider = config.providers[id.slice(0, at)];
  if (!provider) return [];
  const model = settingsOf(provider, id.slice(at + 1));
  const [counted, real] = await Promise.all([windowOf(model, clock), askWindow(model, signal)]);
  const own = `Rouse counts on ${count(counted)} tokens`;
  if (!real) return [{ name: "window", ok: true, detail: `${own}. The server does not say what it has.` }];
  // The price list rounds, and a request stays some way below the window anyway.
  if (real >= counted * (model.context_window ? 1 : 0.9))
    return [{ name: "window", ok: true, detail: `${own}, and the server has ${count(real)}.` }];
  const detail = `${own}, but the server has only ${count(real)}. Set context_window: ${real}, or give the server more.`;
  return [{ name: "window", ok: false, detail }];
}
