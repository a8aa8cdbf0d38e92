/** The models that a task's runs may call. */
import type { Config } from "../config/config.ts";

export interface ModelChoice {
  model: string | null;
  /** A JSON list. */
  fallback_models?: string;
}

/** A task may have named its model to keep its data from the others, so the config's fallbacks are not for it. */
export function fallbacksOf(config: Config, { model, fallback_models = "[]" }: ModelChoice): string[] {
  const own: string[] = JSON.parse(fallback_models);
  const listed = own.length > 0 || model !== null ? own : config.fallback_models;
  return [...new Set(listed)].filter((id) => id !== (model ?? config.model));
}
