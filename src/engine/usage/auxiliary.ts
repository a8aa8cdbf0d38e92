/** Model calls that Rouse makes for its own needs. They are recorded, but count toward no run's budget, only toward cost limits. */
import type { Models } from "../../agent/models/models.ts";
import { redacted } from "../../agent/redacted.ts";
import type { Db, Store } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { costRefusal } from "./cost-limits.ts";
import { type Payer, recordUsage } from "./usage.ts";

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
  read?: <T>(query: (db: Db) => Promise<T>) => Promise<T>;
}

/** Returns the answer, or nothing if the call failed or a cost limit forbade it. */
export async function auxiliaryCall(core: Core, models: Models, call: AuxiliaryCall): Promise<string | undefined> {
  const { payer, system, prompt, maxOutputTokens, signal, onProgress, write = (work) => core.store.write(work) } = call;
  const model = redacted(models.get(call.model ?? core.config.agent.auxiliary_model ?? core.config.model), core.redact);
  const { taskCostLimit = null, read = (query) => query(core.store.db) } = call;
  const spender = { ...payer, daily_cost_limit_usd: taskCostLimit };
  if (await read((db) => costRefusal(core, db, spender, model.id))) return undefined;
  const messages = [{ role: "user" as const, text: prompt }];
  const result = await model.call({ system, messages, tools: [], maxOutputTokens, signal, onProgress });
  const { usage } = result;
  if (usage) await write((tx) => recordUsage(tx, { ...payer, turn_id: null }, usage));
  if (result.ok) return result.message.text.trim() || undefined;
  core.log.warn({ purpose: payer.purpose, model: model.id, error: result.error }, "an auxiliary model call failed");
  return undefined;
}
