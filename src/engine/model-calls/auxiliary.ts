/** Model calls that Rouse makes for its own needs. They are recorded, but count toward no run's budget, only toward cost limits. */
import type { Models } from "../../agent/models/models.ts";
import { RouseError } from "../../base/errors.ts";
import type { Store } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { type Payer, recordUsage } from "../usage/usage.ts";
import { withinCostLimits } from "./in-flight.ts";
import { modelFor } from "./model.ts";

interface AuxiliaryCall {
  payer: Omit<Payer, "turn_id">;
  system: string;
  prompt: string;
  maxOutputTokens: number;
  signal: AbortSignal;
  /** Default: `agent.auxiliary_model`, or else `model`. */
  model?: string;
  taskCostLimit?: number | null;
  onProgress?: () => void;
  /** For a caller that can wait out a database outage. */
  write?: Store["write"];
  /** For a job, which is tried again later if it fails as `unavailable`. */
  throwOnOutage?: boolean;
  /** For a caller that has no use in going on once the key is refused or the account is empty. */
  throwOnRefusal?: boolean;
}

/** Returns the answer, or nothing if the call failed or a cost limit forbade it. */
export async function auxiliaryCall(core: Core, models: Models, call: AuxiliaryCall): Promise<string | undefined> {
  const { payer, system, prompt, maxOutputTokens, signal, onProgress, write = (work) => core.store.write(work) } = call;
  const model = modelFor(core, models, call.model ?? core.config.agent.auxiliary_model ?? core.config.model);
  const spender = { ...payer, daily_cost_limit_usd: call.taskCostLimit ?? null };
  const messages = [{ role: "user" as const, text: prompt }];
  const request = { system, messages, tools: [], maxOutputTokens, signal, onProgress };
  const result = await withinCostLimits(
    core,
    models,
    { spender, model: model.id, request, signal, write },
    async () => {
      const result = await model.call(request);
      const { usage } = result;
      if (usage) await write((tx) => recordUsage(tx, { ...payer, turn_id: null }, usage));
      return result;
    },
  );
  if (typeof result === "string" || "refusal" in result) return undefined;
  if (result.ok) return result.message.text.trim() || undefined;
  if (result.retryable && call.throwOnOutage) throw new RouseError("unavailable", result.error);
  if (result.account && call.throwOnRefusal) throw new RouseError("forbidden", core.redact(result.error));
  core.log.warn({ purpose: payer.purpose, model: model.id, error: result.error }, "an auxiliary model call failed");
  return undefined;
}
