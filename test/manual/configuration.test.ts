import { expect, test } from "vitest";
import { z } from "zod";
import { schemaOf } from "../../src/config/check.ts";
import { KINDS as CHANNEL_KINDS } from "../../src/engine/notices/kinds/index.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { HOSTED } from "../../src/providers/config.ts";
import { sectionsWith } from "../../src/sections.ts";
import { check } from "./check.ts";
import { blocksIn, filesIn, PAGES, read, rowsIn, spansIn } from "./pages.ts";

const page = read("docs/configuration.md");
const rows = rowsIn(page, "Key").map(([key, type, byDefault]) => ({ key: spansIn(key)[0], type, byDefault }));

/** Null in the schema, and settled later, so the page says it in words. */
const IN_WORDS = ["channels.NAME.api_url", "model", "access_profiles.NAME.workspace"];
/** The first keys of the blocks that configure Prometheus and Alertmanager. */
const NOT_OURS = /^(scrape_configs|receivers):/;

function keysOf(schema, key = "", required = false) {
  if (schema.additionalProperties?.properties) return keysOf(schema.additionalProperties, `${key}.NAME`);
  if (schema.items?.properties) return keysOf(schema.items, `${key}[]`);
  if (!schema.properties) return [{ ...schema, key, required }];
  return Object.entries(schema.properties).flatMap(([name, inner]) =>
    keysOf(inner, key ? `${key}.${name}` : name, schema.required?.includes(name) ?? false),
  );
}

const keys = [schemaOf(sectionsWith([])), ...builtInPlugins.flatMap(({ Plugin }) => Plugin.args ?? [])].flatMap(
  (schema) => {
    const described = keysOf(z.toJSONSchema(schema, { io: "input" }));
    // JSON Schema leaves out the default of a value that is transformed.
    const defaults = schema.parse({});
    // A model's keys are also its provider's, and the page gives them once.
    const listed = described.filter(({ key }) => !key.startsWith("providers.NAME.models."));
    return listed.map((each) => ({ default: defaults[each.key], ...each }));
  },
);

// The page gives a key that several kinds of channel have once, and calls it required if all of them require it.
const ofKinds = [...CHANNEL_KINDS.values()].flatMap((kind) =>
  keysOf(z.toJSONSchema(kind.keys, { io: "input" }), "channels.NAME"),
);
for (const each of new Map(ofKinds.map((one) => [one.key, one])).values()) {
  const requiring = ofKinds.filter(({ key, required }) => key === each.key && required);
  keys.push({ ...each, required: requiring.length === CHANNEL_KINDS.size });
}

test("docs/configuration.md has every key and no others", () => {
  expect(rows.map(({ key }) => key).toSorted()).toEqual(keys.map(({ key }) => key).toSorted());
});

test("it gives each key's default, choices and least value", () => {
  for (const { key, required, default: value, enum: choices, minimum, maximum } of keys) {
    const { type = "", byDefault } = rows.find((row) => row.key === key) ?? {};
    const written = typeof value === "string" ? value : JSON.stringify(value);
    if (required) expect.soft(byDefault, key).toBe("required");
    else if (value === undefined || IN_WORDS.includes(key))
      expect.soft(byDefault, key).not.toMatch(/^(`[^`]*`|required)$/);
    else expect.soft([`\`${written}\``, ...(["[]", "{}"].includes(written) ? ["none"] : [])], key).toContain(byDefault);
    if (choices) expect.soft(spansIn(type).toSorted(), key).toEqual(choices.toSorted());
    const [, least, most = maximum] = type.replaceAll(",", "").match(/^(\d+) (?:to (\d+)|or more$)/) ?? [];
    if (least) expect.soft([least, most].map(Number), key).toEqual([minimum, maximum]);
  }
});

test("it has the variables that the program reads, and the built-in plugins", () => {
  const sources = filesIn("src").filter((file) => !file.endsWith(".test.ts"));
  const used = sources.flatMap((file) => read(file).match(/(?<=variable\("|env\.)ROUSE_\w+/g) ?? []);
  const variables = rowsIn(page, "Variable");
  expect(new Set(variables.flatMap(([names]) => spansIn(names)))).toEqual(
    new Set([...used, ...HOSTED.map(({ variable }) => variable)]),
  );
  for (const { variable, kind, model } of HOSTED) {
    expect(variables.map((row) => spansIn(row.join(" ")))).toContainEqual([
      variable,
      kind,
      ...(model ? [`${kind}/${model}`] : []),
    ]);
  }
  const plugins = spansIn(page).filter((span) => span.startsWith("rouse/"));
  expect(new Set(plugins)).toEqual(new Set(builtInPlugins.map(({ module }) => module)));
});

const blocks = PAGES.flatMap((file) =>
  blocksIn(read(file), "yaml").map((yaml, index) => ({ file, number: index + 1, yaml })),
);

test.each(blocks.filter(({ yaml }) => !NOT_OURS.test(yaml)))(
  "YAML block $number of $file passes the check",
  async ({ yaml }) => {
    await expect(check(yaml)).resolves.toBeUndefined();
  },
);

test("a block that is wrong does not", async () => {
  await expect(check("tasks: {declared: [{name: a, prompt: b, cron: never}]}")).rejects.toThrow(/cron/);
});
