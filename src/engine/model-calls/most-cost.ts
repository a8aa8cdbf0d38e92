/** The most that a model call could cost, in billionths of a dollar. */
import type { ModelRequest, Usage } from "../../agent/model.ts";
import type { Models } from "../../agent/models/models.ts";
import { pricerOf } from "../../agent/models/prices.ts";
import { BYTES_PER_TOKEN, estimateInput } from "../../agent/models/tokens.ts";
import type { Rules } from "../core/core.ts";

type Request = Pick<ModelRequest, "system" | "messages" | "tools" | "maxOutputTokens">;

/**
 * A provider may add to a request, so what it counts is known only from its replies. For each model that has given
 * one, this has the cost of its dearest call that passed its bound, or 0.
 */
const surprises = new WeakMap<Models, Map<string, number>>();

export async function mostCostOf(rules: Rules, models: Models, model: string, request?: Request): Promise<number> {
  const surprise = surprises.get(models)?.get(model);
  return Math.max(await boundOf(rules, models, model, request, surprise === undefined), surprise ?? 0);
}

export async function noteCost(rules: Rules, models: Models, usage: Usage, request?: Request): Promise<void> {
  const known = surprises.get(models) ?? new Map<string, number>();
  surprises.set(models, known);
  const cost = usage.costNanos ?? 0;
  const passed = cost > (await boundOf(rules, models, usage.model, request, false));
  known.set(usage.model, Math.max(known.get(usage.model) ?? 0, passed ? cost : 0));
}

/** No token is shorter than a byte, and writing to a cache is the dearest way to send one. */
async function boundOf(
  { config, clock }: Rules,
  models: Models,
  model: string,
  request: Request | undefined,
  wholeWindow: boolean,
): Promise<number> {
  const [costOf, most] = [await pricerOf(config, model, clock), await models.mostTokensOf(model)];
  const input = Math.max(
    request ? estimateInput(request) * BYTES_PER_TOKEN : 0,
    wholeWindow || !request ? most.input : 0,
  );
  const tokens = {
    input,
    cached: 0,
    output: Math.min(request?.maxOutputTokens ?? most.output, most.output),
    estimated: true,
  };
  return Math.max(...[0, input].map((cacheWrite) => costOf?.({ ...tokens, cacheWrite }) ?? 0));
}
