/** Turns a `provider/model` id into a model that can be called. */

import type { Clock } from "../../base/clock.ts";
import { redactor } from "../../base/redact.ts";
import type { Config } from "../../config/config.ts";
import { settingsOf } from "../../providers/config.ts";
import { DEMO_MODEL } from "../../providers/demo.ts";
import type { Model } from "../model.ts";
import { demoModel } from "./demo.ts";
import { ProviderModel } from "./provider-model.ts";

// Users choose the ids, so there is no end to them.
const MOST_KEPT = 100;

type Known = Pick<Config, "providers" | "prices"> & Partial<Pick<Config, "secrets">>;

interface Kept extends Model {
  current(): Model;
}

export class Models {
  readonly #settings: { readonly config: Known };
  readonly #clock: Clock;
  readonly #kept = new Map<string, Kept>();

  constructor(settings: { readonly config: Known }, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
  }

  /** An id that cannot be used gives a model whose calls fail with the reason. */
  get(id: string): Kept {
    const model = this.#kept.get(id) ?? this.#following(id);
    this.#kept.set(id, model);
    const [oldest] = this.#kept.keys();
    if (oldest !== undefined && this.#kept.size > MOST_KEPT) this.#kept.delete(oldest);
    return model;
  }

  /** Loads the code that the first call would wait for. It sends nothing, and never rejects. */
  async warm(id: string): Promise<void> {
    const model = this.get(id).current();
    if (model instanceof ProviderModel) await model.warm();
  }

  /** The most that one call can take in and give out. */
  async mostTokensOf(id: string): Promise<{ input: number; output: number }> {
    const model = this.get(id).current();
    // One that cannot be loaded cannot be called.
    return (model instanceof ProviderModel && (await model.mostTokens().catch(() => {}))) || { input: 0, output: 0 };
  }

  /** A run keeps its model for long, and each of its calls goes by the config of that moment. */
  #following(id: string): Kept {
    let made: { config: Known; model: Model } | undefined;
    const current = (): Model => {
      const { config } = this.#settings;
      if (made?.config !== config) made = { config, model: this.#create(config, id) };
      return made.model;
    };
    return { id, current, room: () => current().room(), call: (request) => current().call(request) };
  }

  #create({ providers, prices, secrets = [] }: Known, id: string): Model {
    if (id === DEMO_MODEL) return demoModel(prices[id]);
    const [, providerName, name] = /^([^/]+)\/(.+)$/.exec(id) ?? [];
    if (!providerName || !name) {
      return unusable(id, `A model is named provider/model, such as anthropic/claude-sonnet-5-5; got "${id}".`);
    }
    const provider = Object.hasOwn(providers, providerName) && providers[providerName];
    if (!provider) {
      const known = Object.keys(providers).join(", ") || "none";
      return unusable(
        id,
        `The provider "${providerName}" of ${id} is not configured (configured: ${known}). Add it under providers in rouse.yaml.`,
      );
    }
    return new ProviderModel(id, settingsOf(provider, name), prices[id], this.#clock, redactor(secrets));
  }
}

function unusable(id: string, error: string): Model {
  return { id, room: async () => Number.POSITIVE_INFINITY, call: async () => ({ ok: false, error, retryable: false }) };
}
