/** Trying a model. */
import { z } from "zod";
import { Models } from "../../agent/models/models.ts";
import { MINUTE } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { checkModel } from "../../providers/models.ts";
import { operation } from "../core/operation.ts";
import { withinCostLimits } from "../model-calls/in-flight.ts";
import { recordUsage, tokensView } from "../usage/usage.ts";
import { testModel } from "./test-model.ts";

/**
 * Less than the five minutes after which Node's own fetch gives up on a request.
 * @limit Models: How long a test of a model may take (ms)
 */
const LONGEST = 4 * MINUTE;

export const testModelOperation = operation({
  name: "test_model",
  description: "Holds a tiny real conversation with a model, with Rouse's own tool schemas, and says what works.",
  route: { method: "POST", path: "/v1/models/test" },
  audience: "admins",
  effect: "change",
  actsOutside: true,
  input: z.strictObject({
    model: z.string().trim().max(500).optional().describe("provider/model. Default: the server's"),
  }),
  output: z.object({
    model: z.string(),
    ok: z.boolean(),
    checks: z.array(z.object({ name: z.string(), ok: z.boolean(), detail: z.string() })),
    tokens: tokensView,
  }),
  async handle({ model }, context) {
    const { config, clock, store, caller } = context;
    const id = model ?? config.model;
    const fault = checkModel(config, id);
    if (fault) throw invalid("model", fault);
    const payer = { owner_id: caller.userId, task_id: null, run_id: null, turn_id: null, purpose: "model_test" };
    const late = new AbortController();
    const cancel = clock.after(LONGEST, () => late.abort());
    const signal = AbortSignal.any([context.signal, late.signal]);
    const models = new Models({ config }, clock);
    const tried = await testModel(context, {
      id,
      tools: await context.ownTools(),
      signal,
      async through(call) {
        const costed = { spender: { ...payer, daily_cost_limit_usd: null }, model: id, signal };
        const result = await withinCostLimits(context, models, costed, async () => {
          const result = await call();
          const { usage } = result;
          if (usage) await store.write((tx) => recordUsage(tx, payer, usage));
          return result;
        });
        if (typeof result === "string")
          return { ok: false, error: "A cost limit left no room for it.", retryable: false };
        if ("refusal" in result) return { ok: false, error: result.refusal, retryable: false };
        return late.signal.aborted
          ? { ok: false, error: "It took more than 4 minutes.", retryable: false, usage: result.usage }
          : result;
      },
    }).finally(cancel);
    return { model: id, ...tried };
  },
});
