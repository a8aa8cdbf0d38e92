import { expect, test } from "vitest";
import { configSchema } from "../../src/cli/server/schema.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { HOSTED } from "../../src/providers/config.ts";
import { check } from "./check.ts";
import { blocksIn, filesIn, PAGES, read, rowsIn, spansIn } from "./pages.ts";

const page = read("docs/reference/configuration.md");

/** The first keys of the blocks that configure Prometheus and Alertmanager. */
const NOT_OURS = /^(scrape_configs|receivers):/;

test("the schema for editors has the meaning that the reference gives a key", () => {
  const { description } = configSchema().properties.jobs.properties.concurrency;
  expect(rowsIn(page, "Key")).toContainEqual(["`jobs.concurrency`", "whole number, 1 to 1,000", "`8`", description]);
});

test("the reference has the variables that the program reads, and the built-in plugins", () => {
  const sources = filesIn("src").filter((file) => !file.endsWith(".test.ts"));
  const used = sources.flatMap((file) => read(file).match(/(?<=variable\("|env\.)ROUSE_\w+/g) ?? []);
  const variables = rowsIn(page, "Variable");
  expect(new Set(variables.flatMap(([names]) => spansIn(names)))).toEqual(
    new Set([...used, "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY", ...HOSTED.map(({ variable }) => variable)]),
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
