/** Which providers there are, which model is the default, and whether a model can be used. */

import { type Problem, shown } from "../base/input/validate.ts";
import { nearest } from "../base/nearest.ts";
import { HOSTED, type ListedProviders, resolveProvider } from "../providers/config.ts";
import { DEMO_MODEL } from "../providers/demo.ts";
import { kindOf } from "../providers/kinds/index.ts";
import type { Config } from "./config.ts";
import { readVariable } from "./variables.ts";

export function resolveProviders(
  listed: ListedProviders,
  env: NodeJS.ProcessEnv,
  problems: Problem[],
): Config["providers"] {
  const read = (name: string): string | undefined => readVariable(env, name);
  const byVariable = HOSTED.filter(({ variable }) => read(variable)).map(({ kind }) => [kind, {}]);
  const all: ListedProviders = { ...Object.fromEntries(byVariable), ...listed };
  return Object.fromEntries(
    Object.entries(all).map(([name, entry]) => [name, resolveProvider(name, entry, read, problems)]),
  );
}

export function defaultModel(providers: Config["providers"], env: NodeJS.ProcessEnv): string {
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
  const variable = kindOf(provider).keyVariable;
  if (variable && !provider.api_key && !provider.base_url) {
    return `The provider of ${shown(id)} has no key. Set ${variable}, or providers.${name}.api_key in rouse.yaml.`;
  }
  return undefined;
}

function howToAdd(name: string, providers: Config["providers"]): string {
  const variable = HOSTED.find(({ kind }) => kind === name)?.variable;
  if (variable) return `Set ${variable}, or providers.${name}.api_key in rouse.yaml.`;
  const configured = Object.keys(providers);
  const near = nearest(name, [...configured, ...HOSTED.map(({ kind }) => kind), "demo"]);
  if (near) return `Did you mean ${near}?`;
  const others = configured.length > 0 ? `, or use one of ${configured.join(", ")}` : "";
  return `Add it under providers in rouse.yaml, with a kind and a base_url${others}.`;
}
