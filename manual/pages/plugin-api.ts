/** From the doc comments of the interfaces that a plugin meets. */
import { code, codes, contents, escaped, table } from "../markdown.ts";
import type { Page } from "../page.ts";
import { blockOf, type Member, readSource } from "../source.ts";

/** By heading, each file with its interfaces. A test sees that none in plugin-api/ is missing. */
const INTERFACES: Record<string, [file: string, ...names: string[]][]> = {
  "The plugin": [
    ["plugin-api/api.ts", "PluginClass", "Plugin", "PluginApi", "Question"],
    ["plugin-api/origin.ts", "Origin", "Acting"],
  ],
  "Tools and operations": [
    ["plugin-api/tools.ts", "ToolDefinition"],
    ["engine/work/tool.ts", "ToolContext", "Meter", "AgentInfo"],
    ["engine/access/need.ts", "Need"],
    ["plugin-api/operations.ts", "PluginOperation"],
    ["engine/core/operation.ts", "Operation"],
  ],
  "Data, events and jobs": [
    ["plugin-api/data.ts", "PluginData", "PluginTx"],
    ["plugin-api/events.ts", "Emitted", "HeardEvent"],
    ["plugin-api/jobs.ts", "JobDeclaration", "JobContext"],
  ],
  "Starting runs": [
    ["plugin-api/runs.ts", "RunsInTx", "Series", "RunResult"],
    ["engine/lifecycle/series.ts", "NewSeries", "SeriesEnding"],
  ],
  "Channels, webhooks, providers and checks": [
    ["engine/notices/kind.ts", "ChannelKind", "SendTools"],
    ["engine/notices/notice.ts", "Notice", "Outgoing", "Attachment"],
    ["engine/notices/bot.ts", "Bot", "Listener"],
    ["engine/webhooks/kind.ts", "WebhookKind"],
    ["engine/webhooks/arrival.ts", "Arrival"],
    ["providers/settings.ts", "AddedProviderKind"],
    ["plugin-api/providers.ts", "ProviderRequest"],
    ["doctor/check.ts", "Check"],
  ],
};

/** The exports that a plugin is most likely to want. They are declared all over src/, for Rouse's own use. */
const HELPERS = {
  z: "Zod, for `args`, inputs and outputs.",
  sql: "Kysely's tag for raw SQL.",
  defineTool: "Makes a tool whose arguments are checked. It takes a [ToolDefinition](#tooldefinition).",
  defineOperation: "Infers the types of a [PluginOperation](#pluginoperation).",
  RouseError: 'An error with one of the API\'s codes, as in `new RouseError("conflict", message)`.',
  hide: "`hide([token])` masks a secret that you get at run time, for at least two hours.",
  hostRules:
    "The rules of `fetch_url`. `accessToUrl(hosts, url)` gives `allow`, `ask` or `refuse`. `connectTo(url, hosts, signal)` gives a socket to an address that was checked.",
  proxiedFetch: "`fetch`, through the server's proxy.",
  proxyFor: "Gives the proxy for a `URL`, if it has one.",
  paced: "`paced(work)` runs work that keeps the processor busy, and leaves time for other requests.",
  compileRegex: "`compileRegex(pattern, field)` compiles a user's regex within the limits on patterns.",
  runCommand: "Runs a bash command, with the options that a tool gets from `context.command`.",
  startProgram: "Starts a program with those same options. Both take `api.redact` as the option `redact`.",
  postToProvider: "Makes a model call in the provider's own format, inside `meter.spend`.",
  countTokens: "Counts the tokens of such a call, with an estimate where the provider reports none.",
  Overrun: "Says when to cut the reply of such a call.",
  teamField: "As `team` in an operation's input, it lets a member name a team to act for. Models are not shown it.",
  ownersOf: "`ownersOf(caller)` gives the ids of the owners whose things a list should show.",
  teamNamesOf: "`teamNamesOf(db, rows)` gives the value for the `team` of each row in a result.",
  teamView: "The schema of that value.",
};

export const pluginApi: Page = {
  file: "plugin-api.md",
  title: "The plugin API",
  blocks: () => [
    "What a plugin is handed, and what it can declare. [Plugins](../plugins.md) shows how to write one.\n" +
      "A member with `?` is optional. The types that come with `rouse/plugin` have the full signatures.",
    contents([...Object.keys(INTERFACES), "Exports"]),
    ...Object.entries(INTERFACES).flatMap(([heading, files]) => [
      `## ${heading}`,
      ...files.flatMap(([file, ...names]) => names.flatMap((name) => interfaceBlocks(file, name))),
    ]),
    "## Exports",
    ...exportBlocks(),
  ],
};

function interfaceBlocks(file: string, name: string): string[] {
  const { doc, members } = blockOf(file, `interface ${name}`);
  const bare = members.filter((member) => !member.doc).map(shortened);
  if (bare.length > 0 && file.startsWith("plugin-api/")) throw new Error(`In ${name}, ${bare[0]} needs a doc comment.`);
  const rows = members.filter((member) => member.doc).map((member) => [code(shortened(member)), escaped(member.doc)]);
  return [
    `### ${name}`,
    `${escaped(doc)} It is declared in [${file}](../../src/${file}).`.trim(),
    table(["Member", "Meaning"], rows),
    bare.length > 0 ? `It ${rows.length > 0 ? "also has" : "has"} ${codes(bare)}.` : "",
  ];
}

/** A method without its types, and a property with its type unless that is an object's. */
function shortened({ code: declaration }: Member): string {
  const [, head, rest] = /^(\w+\??) ?(?:<.*?>)?\((.*)/.exec(declaration) ?? [];
  if (rest === undefined) return declaration.replace(/(: \{.*|;)$/, "");
  let parameters = rest.replaceAll("=>", "");
  const innermost = /\([^()]*\)|\{[^{}]*\}|<[^<>]*>/;
  while (innermost.test(parameters)) parameters = parameters.replace(innermost, "");
  return `${head}(${
    parameters
      .split(")")[0]
      ?.match(/\w+\??(?=:)/g)
      ?.join(", ") ?? ""
  })`;
}

function exportBlocks(): string[] {
  const exported = [...readSource("plugin.ts").matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(
    ([, type, list = ""]) =>
      [...list.matchAll(/(type )?(?:\w+ as )?(\w+)/g)].map(([, own, name = ""]) => ({
        name,
        isType: Boolean(type ?? own),
      })),
  );
  const [gone] = Object.keys(HELPERS).filter((helper) => !exported.some(({ name }) => name === helper));
  if (gone) throw new Error(`rouse/plugin does not export ${gone}.`);
  const others = (wanted: boolean): string => {
    const names = exported
      .filter(({ name, isType }) => isType === wanted && !(name in HELPERS))
      .map(({ name }) => name);
    return codes(names.sort((a, b) => a.localeCompare(b, "en")));
  };
  return [
    table(
      ["From `rouse/plugin`", "What it is"],
      Object.entries(HELPERS).map(([name, meaning]) => [code(name), meaning]),
    ),
    `It also exports ${others(false)}.`,
    `Its types are ${others(true)}.`,
  ];
}
