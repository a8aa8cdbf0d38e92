/** Holds the layout in docs/architecture.md: a file imports from its own layer and those below it. */
import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read } from "./pages.ts";

const engine = (names) => names.split(" ").map((name) => `engine/${name}`);

/** The config sections of plugins lie below the plugin API, whose `config` has their keys. */
const PLUGIN_SECTIONS = ["plugins/mcp-servers/config/", "plugins/external-agents/config.ts"];

/** From the top down, as the beginnings of paths in src/. */
const LAYERS = [
  ["cli/"],
  ["index.ts", "library/"],
  ["http/"],
  ["mcp/"],
  ["client/"],
  ["rouse.ts", "plugin-host/"],
  ["plugins/"],
  ["plugin.ts", "plugin-api/", "sections.ts"],
  PLUGIN_SECTIONS,
  engine("operations.ts outside-agents.ts"),
  ["doctor/"],
  engine("reload/"),
  engine("scheduler/ triggers/ webhooks/ maintenance/ stream/ admin/ overview/ models/ sign-in/ trials/"),
  engine("delivery/ deleting/ idempotency/"),
  engine("chat-apps/"),
  engine("lifecycle/"),
  engine("work/ repos/"),
  engine("runs/ chats/"),
  engine("model-calls/"),
  engine("waits/"),
  engine("turns/"),
  engine("health/"),
  engine("tasks/"),
  engine("calendars/"),
  engine("conversations/ events/ usage/ notices/ access/ users/ teams/ state/"),
  engine("core/"),
  ["agent/", "schedule/", "match/", "sandbox/"],
  ["providers/", "forges/", "git/"],
  ["config/"],
  ["queue/"],
  ["store/"],
  ["vocabulary.ts", "base/"],
];

/** Who may not import all that is below them: the importers, what they may import, and why. */
const NARROWER = [
  [/^mcp\//, /^(mcp\/|client\/client\.ts|base\/[^/]+$)/, "MCP reaches the engine only through a client's call"],
  [/^plugins\/(?![^/]+\/config[./])/, /^(plugins\/|plugin\.ts)/, "a plugin imports only plugin.ts"],
  [/^config\//, /^(config|base)\//, "the loader knows no feature"],
  [/^(agent|providers|schedule|match|sandbox)\//, /^(?!(store|queue)\/)/, "this layer knows nothing of storage"],
] as const;

const layerOf = (file) => LAYERS.findLastIndex((layer) => layer.some((start) => file.startsWith(start)));

const SOURCES = filesIn("src")
  .filter((file) => /(?<!\.test)\.ts$/.test(file))
  .map((file) => file.replace("src/", ""));

const importsIn = (file, source) =>
  [...source.matchAll(/\b(?:from|import|declare module)[\s(]*"(\.\.?\/[^"]+)"/g)].map(([, path]) =>
    posix.join(posix.dirname(file), path),
  );

/** At least one cycle of each knot of files. */
function cyclesAmong(files, sourceOf) {
  const seen = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(" > ")];
    if (seen.has(file) || !files.includes(file)) return [];
    seen.add(file);
    return [...new Set(importsIn(file, sourceOf(file)))].flatMap((target) => visit(target, [...trail, file]));
  };
  return files.flatMap((file) => visit(file, []));
}

function faultsIn(file, source) {
  if (layerOf(file) < 0) return [`${file} is in no layer`];
  return importsIn(file, source).flatMap((target) => {
    const narrower = NARROWER.find(([who, allowed]) => who.test(file) && !allowed.test(target));
    const why = layerOf(target) < layerOf(file) ? "imports point down" : narrower?.[2];
    return why ? [`${file} imports ${target}, but ${why}`] : [];
  });
}

test("every import in src/ keeps to the layers", () => {
  expect(SOURCES.flatMap((file) => faultsIn(file, read(`src/${file}`)))).toEqual([]);
  expect(LAYERS.flat().filter((start) => !SOURCES.some((file) => file.startsWith(start)))).toEqual([]);
});

test("no files in src/ import each other in a circle, not even for types", () => {
  expect(cyclesAmong(SOURCES, (file) => read(`src/${file}`))).toEqual([]);
});

test("the published types import every file that adds a key to Config", () => {
  const adding = SOURCES.filter((file) => /^ {2}interface Config \{/m.test(read(`src/${file}`)));
  const missing = adding.filter((file) => !read("src/sections.ts").includes(`\nimport "./${file}";`));
  expect([adding.length > 0, missing]).toEqual([true, []]);
});

test("a circle is found through every form of import", () => {
  const sources = {
    "a.ts": 'import type { B } from "./in/b.ts";',
    "in/b.ts": 'export * from "../c.ts"; import "../d.ts";',
    "c.ts": 'await import("./a.ts"); import "./d.ts";',
    "d.ts": "",
  };
  expect(cyclesAmong(Object.keys(sources), (file) => sources[file])).toEqual(["a.ts > in/b.ts > c.ts > a.ts"]);
});

test.each([
  ["base/log.ts", 'import { a } from "../engine/runs/fire.ts";', "point down"],
  ["engine/turns/park.ts", 'import type {\n  A,\n} from "../runs/runs.ts";', "point down"],
  ["engine/runs/fire.ts", 'export * from "../operations.ts";', "point down"],
  ["http/app.ts", 'await import("../cli/main.ts");', "point down"],
  ["mcp/server.ts", 'import "../rouse.ts";', "a client's call"],
  ["plugins/goals/jobs.ts", 'import { a } from "../../base/errors.ts";', "only plugin.ts"],
  ["agent/loop.ts", 'import { a } from "../store/store.ts";', "storage"],
  ["engine/new/thing.ts", "", "no layer"],
])("%s may not say %j", (file, source, why) => {
  expect(faultsIn(file, source)).toEqual([expect.stringContaining(why)]);
});
