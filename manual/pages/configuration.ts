/** From the `.describe()` of each key, which editors get too, through `rouse schema`. */
import { z } from "zod";
import type { JsonSchema } from "../../src/base/input/json-schema.ts";
import { LOG_LEVELS } from "../../src/base/log.ts";
import { KINDS as CHANNEL_KINDS } from "../../src/engine/notices/kinds/index.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { HOSTED } from "../../src/providers/config.ts";
import { DEMO_MODEL } from "../../src/providers/demo.ts";
import { sectionsWith } from "../../src/sections.ts";
import { code, codes, contents, table } from "../markdown.ts";
import type { Page } from "../page.ts";
import { defaultOf, type Property, propertiesOf, splitDefault, typeOf } from "../values.ts";

/** By a section's key, the page of the manual that explains it. */
const EXPLAINED_IN: Record<string, string> = {
  providers: "[Models](../models.md)",
  prices: "[Models](../models.md)",
  server: "[Operations](../operations.md)",
  database: "[Several machines](../machines.md)",
  jobs: "[Runs](../runs.md)",
  tasks: "[Budgets](../budgets.md) and [Declared tasks](../declared-tasks.md)",
  access_profiles: "[Security](../security.md)",
  mcp_servers: "[MCP servers](../mcp-servers.md)",
  external_agents: "[External agents](../external-agents.md)",
  forges: "[Forges](../forges.md)",
  webhooks: "[Webhooks](../webhooks.md)",
  channels: "[Notices](../notices.md)",
  sign_in: "[Single sign-on](../sign-in.md)",
  calendars: "[Schedules](../schedules.md)",
  plugins: "[Plugins](../plugins.md)",
};

/** What follows a section's own table. */
const MORE: Record<string, () => string[]> = { channels: channelKinds, plugins: builtIns };

/** A test holds these to the code. */
const VARIABLES = [
  ["`ROUSE_HOME`", "The folder for `rouse.yaml`, the SQLite database and `client.json`. The default is `~/.rouse`."],
  ["`ROUSE_ADMIN_TOKEN`", "The token of the user `admin`, in place of a generated one."],
  ["`ROUSE_URL`", "The server that commands talk to, in place of the one in `client.json`."],
  ["`ROUSE_TOKEN`", "The token that commands send, in place of the one in `client.json`."],
  ["`ROUSE_LOG_LEVEL`", `One of ${codes(LOG_LEVELS)}. The default is \`warn\` at a terminal, and \`info\` elsewhere.`],
  ["`HTTPS_PROXY`", "The proxy for https addresses. It may itself be `http://` or `https://`, but not SOCKS."],
  ["`HTTP_PROXY`", "The proxy for http addresses."],
  ["`NO_PROXY`", "Hosts to reach directly, with commas between them."],
];

export const configuration: Page = {
  file: "configuration.md",
  title: "Configuration keys",
  blocks() {
    const all = sectionsWith([]).map(({ key, schema }) => ({ name: key, schema: jsonOf(schema), required: false }));
    const sections = all.filter(({ schema }) => insideOf(schema));
    const single = all.filter((each) => !sections.includes(each));
    return [
      "Every key of `rouse.yaml`. `NAME` stands for a name that you choose. A key is required only if you write its section.\n" +
        "[Configuration](../configuration.md) says how the file works.",
      contents(["The default model", ...sections.map(({ name }) => name), "Environment variables"]),
      "## The default model",
      keyTable(single),
      ...sections.flatMap(sectionBlocks),
      ...environment(),
    ];
  },
};

function jsonOf(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    io: "input",
    // JSON Schema leaves out the default of a value that is transformed.
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      if (def.type === "default" || def.type === "prefault") jsonSchema.default ??= def.defaultValue;
    },
  });
}

/** The object that holds a section's keys, and what stands before them in a path. */
function insideOf(schema: JsonSchema): [object: JsonSchema, prefix: string] | undefined {
  const [entry, item] = [schema.additionalProperties, schema.items] as (JsonSchema | undefined)[];
  if (schema.properties) return [schema, "."];
  if (entry?.properties) return [entry, ".NAME."];
  return item?.properties && [item, "[]."];
}

function descriptionOf({ name, schema }: Property): string {
  if (!schema.description) throw new Error(`The config key ${name} needs a .describe().`);
  return schema.description;
}

function keysOf(object: JsonSchema, prefix = ""): Property[] {
  return propertiesOf(object).flatMap((property) => {
    const key = { ...property, name: prefix + property.name };
    return key.schema.properties ? [key, ...keysOf(key.schema, `${key.name}.`)] : [key];
  });
}

export function keyTable(keys: Property[]): string {
  const rows = keys.map((key) => {
    const { name, schema, required } = key;
    const { meaning, byDefault = required ? "required" : (defaultOf(schema) ?? "none") } = splitDefault(
      descriptionOf(key),
    );
    if (schema.properties) return [code(name), "section", "", meaning];
    const inner = Object.keys(insideOf(schema)?.[0].properties ?? {});
    return [
      code(name),
      typeOf(schema),
      byDefault,
      inner.length > 0 ? `${meaning} Each takes ${codes(inner)}.` : meaning,
    ];
  });
  return table(["Key", "Type", "Default", "Meaning"], rows);
}

function sectionBlocks(section: Property): string[] {
  const { name, schema } = section;
  const [object = {}, prefix] = insideOf(schema) ?? [];
  const see = EXPLAINED_IN[name] ? `\nSee ${EXPLAINED_IN[name]}.` : "";
  return [
    `## ${name}`,
    descriptionOf(section) + see,
    keyTable(keysOf(object, name + prefix)),
    ...(MORE[name]?.() ?? []),
  ];
}

function channelKinds(): string[] {
  return [...CHANNEL_KINDS].flatMap(([kind, { keys }]) => [
    `### Channels of kind ${kind}`,
    keyTable(keysOf(jsonOf(keys), "channels.NAME.")),
  ]);
}

function builtIns(): string[] {
  const rows = builtInPlugins.map(({ module, aliases = [], priority, Plugin }) => [
    code(module),
    code(Plugin.name),
    String(priority),
    codes(aliases),
  ]);
  return [
    "### Built-in plugins",
    table(["Module", "Class", "Priority", "Also named"], rows),
    "A built-in plugin takes no `args`, unless they are listed below.",
    ...builtInPlugins.flatMap(({ module, Plugin: { args } }) =>
      args ? [`### The args of ${module}`, keyTable(keysOf(jsonOf(args)))] : [],
    ),
  ];
}

function environment(): string[] {
  const keys = HOSTED.map(({ variable, kind, model }) => [
    code(variable),
    code(kind),
    model ? code(`${kind}/${model}`) : "none",
  ]);
  return [
    "## Environment variables",
    table(["Variable", "Meaning"], VARIABLES),
    "### Key variables",
    "Setting a provider's key variable adds that provider. With no `model`, the first one here that has a default model gives it.\n" +
      `With none, Rouse uses ${code(DEMO_MODEL)}, a scripted stand-in that is not a language model.`,
    table(["Variable", "Adds the provider", "Default model"], keys),
  ];
}
