// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the references of a config
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { withoutSecrets } from "../../src/cli/server/check.ts";
import { configSchema } from "../../src/cli/server/schema.ts";
import { StandIns } from "../../src/config/stand-ins.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { checkEngine } from "../../src/rouse.ts";
import { loadConfig } from "../../src/sections.ts";
import { blocksIn, filesIn, read } from "../manual/pages.ts";
import { scratchFolder } from "../support/engine.ts";

const examples = filesIn("examples").filter((file) => /(?<!manifest|tally|journal)\.yaml$/.test(file));
const pages = ["notices", "webhooks", "declared-tasks"].flatMap((page) => blocksIn(read(`docs/${page}.md`), "yaml"));
const CONFIGS = [...examples.map(read), ...pages.filter((yaml) => !yaml.startsWith("receivers"))];
const MIXED = `
model: anthropic/claude-sonnet-5-5
server: {port: "\${PORT}"}
database: {url: "\${DATABASE_URL}"}
webhooks: {a: {kind: standard, secret: ["\${file:absent}", "\${OLD}"]}}
channels: {team: {kind: slack, url: "\${SLACK_URL}"}}
tasks:
  declared:
    - {name: a, prompt: Look., cron: "\${CRON}", timezone: "\${ZONE}", notify: team}
`;

async function check(yaml) {
  const [home, standIns] = [scratchFolder(), new StandIns()];
  writeFileSync(join(home, "rouse.yaml"), yaml);
  await standIns.during(async () => {
    const config = loadConfig({ home, plugins: builtInPlugins, ...withoutSecrets({}, standIns) });
    await checkEngine({ config, home, logLevel: "silent" });
  });
  return [...standIns.references];
}

test("with no secrets, sound configs pass, and a mistake beside a variable is still found", async () => {
  for (const yaml of CONFIGS) await check(yaml);
  expect(await check(MIXED)).toEqual(expect.arrayContaining(["${PORT}", "${file:absent}", "${ZONE}"]));
  await expect(check(MIXED.replace("notify: team", "notify: tema"))).rejects.toThrow(/^[^\n]*:9: .*notify[^\n]*$/);
  await expect(check(MIXED.replace("${PORT}", "${PORT"))).rejects.toThrow("not of the form");
});

test("the schema takes the manual's configs, and refuses wrong keys and values", () => {
  const schema = z.fromJSONSchema(JSON.parse(JSON.stringify(configSchema())));
  for (const yaml of [...CONFIGS, MIXED]) expect(schema.safeParse(parse(yaml)).error, yaml).toBeUndefined();
  for (const yaml of ["modle: a", "server: {port: high}", "tasks: {declared: [{name: a, prompt: b, crom: c}]}"])
    expect(schema.safeParse(parse(yaml)).success, yaml).toBe(false);
});
