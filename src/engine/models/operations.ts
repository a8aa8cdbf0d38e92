/** Trying a model. */
import { z } from "zod";
import { MINUTE } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { checkModel } from "../../providers/models.ts";
import { operation } from "../core/operation.ts";
import { costRefusal } from "../usage/cost-limits.ts";
import { recordUsage, tokensView } from "../usage/usage.ts";
import { testModel } from "./test-model.ts";

/** Less than the five minutes after which Node's own fetch gives up on a request. */
const LONGEST = 4 * MINUTE;

export const testModelOperation = operation({
  name: "test_model",
  description: "Holds a tiny real conversation with a model, with Rouse's own tool schemas, and says what works.",
  route: { method: "POST", path: "/v1/models/test" },
  audience: "admins",
  effect: "change",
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
    const tried = await testModel(context, {
      id,
      tools: await context.ownTools(),
      signal: AbortSignal.any([context.signal, late.signal]),
      async through(call) {
        const refusal = await costRefusal(context, store.db, { ...payer, daily_cost_limit_usd: null }, id);
        if (refusal) return { ok: false, error: refusal, retryable: false };
        const result = await call();
        const { usage } = result;
        if (usage) await store.write((tx) => recordUsage(tx, payer, usage));
        return late.signal.aborted
          ? { ok: false, error: "It took more than 4 minutes.", retryable: false, usage }
          : result;
      },
    }).finally(cancel);
    return { model: id, ...tried };
  },
});
