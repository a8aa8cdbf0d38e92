/** The `providers` key: its schema, the rules between its values, and the settings of one model. */

import { unescape as percentDecode } from "node:querystring";
import { z } from "zod";
import { problemAt } from "../base/input/validate.ts";
import { awaitsPlugins, findKind, kindName } from "../config/kinds.ts";
import { isSecretName, secretsByName, secretsInHeader, secretsInUrl } from "../config/secrets.ts";
import { defineSection, type Reading } from "../config/section.ts";
import { readVariable } from "../config/variables.ts";
import { baseOf } from "./address.ts";
import { merged } from "./json.ts";
import { KINDS, kindOf } from "./kinds/index.ts";
import { type AddedProviderKind, type ModelSettings, type ProviderConfig, REASONING_LEVELS } from "./settings.ts";

const tokens = (example: number): z.ZodOptional<z.ZodInt> =>
  z
    .int()
    .min(1)
    .optional()
    .meta({ examples: [example] });
/** These become part of an address. */
const place = (example: string): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .regex(/^[\w.:-]+$/, { error: "must be letters, digits, hyphens, points and colons" })
    .optional()
    .meta({ examples: [example] });

const modelSchema = z.strictObject({
  context_window: tokens(32_000).describe("How many tokens the model can take in. Default: from the price list."),
  max_output_tokens: tokens(8000).describe(
    "The most tokens to ask for in one reply, reasoning included. Default: depends on the kind.",
  ),
  reasoning: z.enum(REASONING_LEVELS).optional().describe("How much the model thinks. Default: the model's own."),
  options: z
    .record(z.string(), z.unknown())
    .optional()
    .meta({ examples: [{ temperature: 0.2 }] })
    .describe("Added to the body of each request, as written."),
  api: z
    .enum(["chat", "responses"])
    .optional()
    .describe("Which of OpenAI's two APIs to use. Default: depends on the kind."),
  idle_timeout_seconds: z
    .int()
    .min(0)
    .optional()
    .describe("A reply that is silent for this long is dropped and tried again. 0 means never. Default: 300."),
  images: z
    .boolean()
    .optional()
    .describe("Whether the model takes images. Default: depends on the kind and the model's name."),
});

const providerSchema = z.strictObject({
  kind: kindName(KINDS)
    .optional()
    .describe("The protocol that the provider speaks. Default: its name, if that is a kind."),
  base_url: z
    .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
    .optional()
    .meta({ examples: ["http://127.0.0.1:8080/v1"] })
    .describe(
      "Where its API is. The kinds `openai-compatible` and `azure` require it. A query in it is kept. " +
        "Default: the maker's API.",
    ),
  api_key: z
    .string()
    .optional()
    .describe(
      "Its key. A provider with its own `base_url` takes the key variable only if it is named after its " +
        "kind. Default: the kind's key variable.",
    ),
  headers: z
    .record(
      z.string().regex(/^[\w-]+$/, { error: "a header's name is letters, digits, _ and -." }),
      z.string().regex(/^[\t -~]*$/, { error: "must be one line of ASCII text" }),
    )
    .optional()
    .describe(
      "Sent with every request, in place of any header of the same name. A value here, or in the query of " +
        "`base_url`, is a secret if it has 20 characters or more, or is named like a key.",
    ),
  region: place("us-east-1").describe("The region, for `bedrock`. Default: `AWS_REGION`."),
  project: place("acme-production").describe("The project, for `vertex`. Default: `GOOGLE_CLOUD_PROJECT`."),
  location: place("global").describe("The location, for `vertex`. Default: `GOOGLE_CLOUD_LOCATION`, or else `global`."),
  ...modelSchema.shape,
  models: z
    .record(z.string(), modelSchema.meta({ examples: [{ reasoning: "low" }] }))
    .optional()
    .describe("Settings for single models, by the provider's name for each. They win over the provider's own."),
});

const providersSchema = z
  .record(
    z.string().regex(/^(?!demo$)[\w.-]+$/, { error: "a provider's name is letters, digits, _ . or -, and not demo." }),
    providerSchema.meta({ examples: [{ kind: "openai-compatible", base_url: "http://host:8000/v1" }] }),
  )
  .default({})
  .describe("The services that run models. A name is letters, digits, `_`, `.` or `-`, and cannot be `demo`.");

type ListedProviders = z.output<typeof providersSchema>;

/** The kinds that a key alone is enough for, in order of preference. */
export const HOSTED: readonly { kind: string; variable: string; model?: string }[] = [...KINDS].flatMap(
  ([kind, { url, keyVariable, defaultModel }]) =>
    url && keyVariable ? [{ kind, variable: keyVariable, model: defaultModel }] : [],
);

const SECRET_HEADER = /(key|secret|password|token|auth|authorization|credential|cookie)$/i;
/**
 * Shorter values are ordinary words, such as a team's name or a version.
 * @limit Models: The length from which any header of a provider counts as a secret (characters)
 */
const SHORTEST_UNNAMED_SECRET = 20;
const CLOUD_SECRETS = ["AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];

const isLong = (value: string): boolean => value.length >= SHORTEST_UNNAMED_SECRET;

declare module "../config/config.ts" {
  interface Config {
    /** Those in the file, and those whose usual key variable is set. */
    providers: Record<string, ProviderConfig>;
  }
  interface AddedKinds {
    providers: Map<string, AddedProviderKind>;
  }
}

export const providersSection = defineSection({
  key: "providers",
  schema: providersSchema,
  resolve(listed, reading) {
    const byVariable = HOSTED.filter(({ variable }) => readVariable(reading.env, variable)).map(({ kind }) => [
      kind,
      {},
    ]);
    const all: ListedProviders = { ...Object.fromEntries(byVariable), ...listed };
    return Object.fromEntries(
      Object.entries(all).map(([name, entry]) => [name, resolveProvider(name, entry, reading)]),
    );
  },
  secrets: (providers, env) => [
    ...[...HOSTED.map(({ variable }) => variable), ...CLOUD_SECRETS].map((name) => readVariable(env, name)),
    ...Object.values(providers).flatMap(({ api_key, base_url, headers = {}, options, models }) => [
      api_key,
      ...secretsByName([options, models], "", isSecretName),
      ...secretsInUrl(base_url ?? ""),
      ...(base_url?.match(/(?<=[?&][^=&]+=)[^&#]+/g) ?? [])
        .filter(isLong)
        .flatMap((value) => [value, percentDecode(value)]),
      ...Object.entries(headers).flatMap(([name, value]) =>
        SECRET_HEADER.test(name) || isSecretName(name) || isLong(value) ? secretsInHeader(value) : [],
      ),
    ]),
  ],
  hides: (path) => path.length <= 2,
});

function resolveProvider(name: string, entry: ListedProviders[string], reading: Reading): ProviderConfig {
  const { env, problems, added } = reading;
  const variable = (name: string): string | undefined => readVariable(env, name);
  const path = ["providers", name];
  const kinds = new Map<string, object>([...KINDS, ...(added?.providers ?? [])]);
  const isNamed = entry.kind !== undefined || kinds.has(name);
  if (!isNamed && !awaitsPlugins(reading)) {
    problems.push({ path, message: `providers.${name}.kind is required: one of ${[...kinds.keys()].join(", ")}.` });
  }
  const found = isNamed && findKind(kinds, entry.kind ?? name, path, reading);
  // It stays in the list, so that a model of it is not called unknown.
  if (!found) return { ...entry, kind: entry.kind ?? name };
  const provider: ProviderConfig = { ...entry, kind: found.kind };
  if (!KINDS.has(found.kind)) provider.behaviour = added?.providers.get(found.kind);
  const kind = kindOf(provider);
  for (const key of ["api", "region", "project", "location"] as const) {
    const isSet = [entry, ...Object.values(entry.models ?? {})].some((section) => key in section);
    if (!isSet || kind.takes?.includes(key)) continue;
    const takers = [...KINDS].filter(([, other]) => other.takes?.includes(key)).map(([taker]) => taker);
    problems.push(problemAt([...path, key], `is not for the kind ${provider.kind}, only for ${takers.join(", ")}.`));
  }
  // The usual key goes to another address only when the provider's name asks for that.
  const usualKey = kind.keyVariable && (!entry.base_url || name === provider.kind) && variable(kind.keyVariable);
  if (usualKey) provider.api_key ??= usualKey;
  const [missing, example] = kind.complete?.(provider, variable) ?? [];
  if (missing) problems.push({ path, message: `providers.${name}.${missing} is required. Example: "${example}"` });
  return provider;
}

export function settingsOf({ models = {}, ...provider }: ProviderConfig, name: string): ModelSettings {
  const own = Object.hasOwn(models, name) ? models[name] : undefined;
  return {
    ...provider,
    ...own,
    options: merged(provider.options ?? {}, own?.options),
    name,
    base: baseOf(provider, kindOf(provider).url),
    api_key: provider.api_key?.trim() ?? "",
  };
}
