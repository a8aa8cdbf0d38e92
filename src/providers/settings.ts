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
  images?: boolean;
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
  /** Set where the kind is a plugin's. */
  behaviour?: AddedProviderKind;
}

export interface ModelSettings extends Omit<ProviderConfig, "models"> {
  /** The provider's own name for the model. */
  name: string;
  /** With no query, and with no endpoint at its end. Empty where the kind works it out. */
  base: string;
  /** Never undefined, for which an SDK would read the environment. */
  api_key: string;
}

/** The part of `ProviderKind` that is open to plugins. It names no type of the AI SDK, as it is published. */
export interface AddedProviderKind {
  /** The maker's own address. */
  url?: string;
  /** The window to count on, where the price list cannot know it. */
  window?: number;
  /** `sdk` must make its requests with `fetch`. `outputTokens` is the default for `max_output_tokens`. */
  connect(
    model: ModelSettings,
    fetch: typeof globalThis.fetch,
  ): Promise<{ sdk: { specificationVersion: "v3"; doStream(options: never): unknown }; outputTokens: number }>;
}
