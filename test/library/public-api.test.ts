/** What the package exports is a promise. Change these lists only on purpose. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const { exports } = JSON.parse(read("package.json"));

/** From the built declarations, which have the types as well as the values. */
function namesIn(entry) {
  const declarations = read(exports[entry].replace(/\.js$/, ".d.ts"));
  expect(declarations).not.toMatch(/^export (\*|default)/m);
  const listed = [...declarations.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list]) => list.split(","));
  const declared = [...declarations.matchAll(/^export (?:declare )?\w+ (\w+)/gm)].map(([, name]) => name);
  return [...listed.map((item) => item.trim().split(" ").at(-1)), ...declared].filter(Boolean).sort();
}

test("the entry points", () =>
  expect(Object.keys(exports)).toMatchInlineSnapshot(`
  [
    ".",
    "./client",
    "./plugin",
    "./package.json",
  ]
`));

test("rouse", () =>
  expect(namesIn(".")).toMatchInlineSnapshot(`
  [
    "Client",
    "ErrorCode",
    "InputOf",
    "OperationName",
    "OutputOf",
    "Rouse",
    "RouseConfig",
    "RouseError",
    "StreamEvent",
    "StreamOptions",
    "TaskTools",
    "createRouse",
    "taskTools",
  ]
`));

test("rouse/client", () =>
  expect(namesIn("./client")).toMatchInlineSnapshot(`
    [
      "CallOptions",
      "Client",
      "InputOf",
      "OperationName",
      "OutputOf",
      "RouseError",
      "StreamEvent",
      "StreamOptions",
      "createClient",
      "newIdempotencyKey",
    ]
  `));

test("rouse/plugin", () =>
  expect(namesIn("./plugin")).toMatchInlineSnapshot(`
    [
      "Acting",
      "AgentInfo",
      "CallTokens",
      "Caller",
      "ChannelKind",
      "Clock",
      "CommandOptions",
      "EventDeclaration",
      "ExternalAgentConfig",
      "Folder",
      "Generated",
      "HeardEvent",
      "JobContext",
      "JobDeclaration",
      "Log",
      "MASK",
      "MOST_PDF_BYTES",
      "McpServerConfig",
      "Migration",
      "Need",
      "Origin",
      "Overrun",
      "PathFault",
      "Place",
      "Plugin",
      "PluginApi",
      "PluginClass",
      "PluginData",
      "PluginOperation",
      "PluginTx",
      "Profile",
      "Program",
      "ProviderConfig",
      "ProviderKind",
      "Redact",
      "Regex",
      "RouseError",
      "SECOND",
      "Selectable",
      "Series",
      "Tool",
      "ToolContext",
      "ToolResult",
      "VERSION",
      "WebhookKind",
      "accessTo",
      "assertOrdinary",
      "commandKey",
      "compileRegex",
      "countTokens",
      "cut",
      "defineOperation",
      "defineTool",
      "fenced",
      "fold",
      "headline",
      "hide",
      "hostRules",
      "imageResult",
      "invalid",
      "isBuiltInTool",
      "isWithin",
      "iso",
      "mediaKind",
      "messageOf",
      "namesItsSource",
      "newId",
      "notFound",
      "ownFiles",
      "ownersOf",
      "paced",
      "pageFields",
      "pageOf",
      "parseTime",
      "parseZone",
      "pathField",
      "pdfText",
      "postToProvider",
      "proxiedFetch",
      "proxyFor",
      "readPage",
      "redactAll",
      "redactStart",
      "runCommand",
      "sandboxFault",
      "sleep",
      "sql",
      "startGroup",
      "startProgram",
      "teamField",
      "teamNamesOf",
      "teamView",
      "tokensView",
      "toolOf",
      "verbatim",
      "visit",
      "withFile",
      "z",
    ]
  `));
