/** What the price library knows of a model. It is heavy, so it is loaded on first use. */
import type { PriceCalculation, Usage } from "@pydantic/genai-prices";
import type { Clock } from "../../base/clock.ts";
import { kindOf } from "../../providers/kinds/index.ts";
import type { ModelSettings } from "../../providers/settings.ts";

/** Most models of today take at least this. One that takes less says so by refusing a request. */
const DEFAULT_WINDOW = 128_000;

export async function catalogEntry(
  model: ModelSettings,
  clock: Clock,
): Promise<(usage: Usage) => PriceCalculation | null> {
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  // The seller is known by address or by kind, never by the model's name: anyone can host a model of that name.
  const byAddress = model.base_url ? findProvider({ providerApiUrl: model.base_url }) : undefined;
  const providerId = byAddress?.id ?? kindOf(model).seller;
  if (!providerId) return () => null;
  return (usage) => calcPrice(usage, model.name, { providerId, timestamp: new Date(clock.now()) });
}

/** The window that the config or the kind states. */
export function statedWindow(model: ModelSettings): number | undefined {
  return model.context_window ?? kindOf(model).window;
}

export async function windowOf(model: ModelSettings, clock: Clock): Promise<number> {
  const stated = statedWindow(model);
  if (stated) return stated;
  const lookUp = await catalogEntry(model, clock);
  return lookUp({ input_tokens: 1 })?.model.context_window ?? DEFAULT_WINDOW;
}
