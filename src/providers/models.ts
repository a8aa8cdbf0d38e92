/** The `model`, `fallback_models` and `prices` keys, and whether a model can be used. */

import { z } from "zod";
import { nameOf, type Path } from "../base/input/schema.ts";
import { shown } from "../base/input/validate.ts";
import { nearest } from "../base/nearest.ts";
import type { Config } from "../config/config.ts";
import { defineSection, type Reading } from "../config/section.ts";
import { readVariable } from "../config/variables.ts";
import { HOSTED } from "./config.ts";
import { DEMO_MODEL } from "./demo.ts";
import { KINDS } from "./kinds/index.ts";

/** US dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
  cached?: number;
  cache_write?: number;
}

declare module "../config/config.ts" {
  interface Config {
    /** `provider/model`: as configured, else chosen by the key variable that is set, else the demo. */
    model: string;
    /** For tasks that name no model, and for chats. */
    fallback_models: string[];
    prices: Record<string, Price>;
  }
}

/** @limit Models: Fallback models in the configuration (count) */
const MOST_FALLBACKS = 5;

const dollars = z.number().min(0);

export const modelSetting = z
  .string()
  .meta({ examples: ["anthropic/claude-sonnet-5-5"] })
  .nullable()
  .default(null);

export const modelSection = defineSection({
  key: "model",
  schema: modelSetting.describe(
    "The `provider/model` for chats, and for tasks that name none. Its provider must be configured. " +
      "Default: chosen by the key variable that is set.",
  ),
  resolve(id, reading) {
    checkModelAt(["model"], id, reading);
    return id ?? defaultModel(reading.section("providers"), reading.env);
  },
});

export const fallbackModelsSection = defineSection({
  key: "fallback_models",
  schema: z
    .array(z.string().trim())
    .max(MOST_FALLBACKS)
    .default([])
    .meta({ examples: [["openai/gpt-6.1-sol"]] })
    .describe("Each is a `provider/model`. They are used in order while `model` is down."),
  resolve(ids, reading) {
    for (const [index, id] of ids.entries()) checkModelAt(["fallback_models", index], id, reading);
    return ids;
  },
});

export const pricesSection = defineSection({
  key: "prices",
  schema: z
    .record(
      z.string().regex(/^[^/]+\/./, { error: "a price goes by provider/model, such as local/qwen3." }),
      z
        .strictObject({
          input: dollars.describe("The price of tokens sent."),
          output: dollars.describe("The price of tokens received."),
          cached: dollars
            .optional()
            .describe("The price of tokens read from the provider's cache. Default: the `input` price."),
          cache_write: dollars
            .optional()
            .describe("The price of tokens written to the provider's cache. Default: the `input` price."),
        })
        .meta({ examples: [{ input: 1, output: 2 }] }),
    )
    .default({})
    .describe(
      "Prices in US dollars per million tokens, where 0 means free. Each name is a `provider/model`. They " +
        "win over the built-in price list.",
    ),
});

export function checkModelAt(path: Path, id: string | null, { section, isSound, problems }: Reading): void {
  const fault = id && isSound("providers") && checkModel({ providers: section("providers") }, id);
  if (fault) problems.push({ path, message: `${nameOf(path)}: ${fault}` });
}

function defaultModel(providers: Config["providers"], env: NodeJS.ProcessEnv): string {
  const hosted = HOSTED.find(
    ({ kind, variable, model }) => model && readVariable(env, variable) && providers[kind]?.kind === kind,
  );
  return hosted ? `${hosted.kind}/${hosted.model}` : DEMO_MODEL;
}

/** What keeps the model from being used, in words, or undefined if nothing does. */
export function checkModel({ providers }: Pick<Config, "providers">, id: string): string | undefined {
  if (id === DEMO_MODEL) return undefined;
  const name = /^([^/\s]+)\/\S/.exec(id)?.[1];
  if (name === undefined) {
    return `A model is named provider/model, such as anthropic/claude-sonnet-5-5 or local/qwen3; got ${shown(id)}.`;
  }
  if (name === "demo") return `The only demo model is ${DEMO_MODEL}; got ${shown(id)}.`;
  const provider = Object.hasOwn(providers, name) ? providers[name] : undefined;
  if (provider === undefined) return `The provider of ${shown(id)} is not configured. ${howToAdd(name, providers)}`;
  const variable = KINDS.get(provider.kind)?.keyVariable;
  if (variable && !provider.api_key && !provider.base_url) {
    return `The provider of ${shown(id)} has no key. Set ${variable}, or providers.${name}.api_key in rouse.yaml.`;
  }
  return undefined;
}

function howToAdd(name: string, providers: Config["providers"]): string {
  const variable = HOSTED.find(({ kind }) => kind === name)?.variable;
  if (variable) return `Set ${variable}, or providers.${name}.api_key in rouse.yaml.`;
  if (KINDS.has(name)) return `Add it under providers in rouse.yaml, as ${name}: {kind: ${name}}.`;
  const configured = Object.keys(providers);
  const near = nearest(name, [...configured, ...HOSTED.map(({ kind }) => kind), "demo"]);
  if (near) return `Did you mean ${near}?`;
  const others = configured.length > 0 ? `, or use one of ${configured.join(", ")}` : "";
  return `Add it under providers in rouse.yaml, with a kind and a base_url${others}.`;
}
