/** A provider as it is configured, and what that comes to for one of its models. */

export const REASONING_LEVELS = ["off", "low", "medium", "high"] as const;
export type Reasoning = (typeof REASONING_LEVELS)[number];

/** These stand on a provider, or under its `models` for one model. */
export interface ModelConfig {
  context_window?: number;
  max_output_tokens?: number;
  reasoning?: Reasoning;
  options?: Record<string, unknown>;
  api?: "chat" | "responses";
  idle_timeout_seconds?: number;
}

export interface ProviderConfig extends ModelConfig {
  kind: string;
  base_url?: string;
  api_key?: string;
  headers?: Record<string, string>;
  region?: string;
  project?: string;
  location?: string;
  models?: Record<string, ModelConfig>;
}

export interface ModelSettings extends Omit<ProviderConfig, "models"> {
  /** The provider's own name for the model. */
  name: string;
  /** With no query, and with no endpoint at its end. Empty where the kind works it out. */
  base: string;
  /** Never undefined, for which an SDK would read the environment. */
  api_key: string;
}
