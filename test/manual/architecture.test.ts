import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { pathOf, read, spansIn } from "./pages.ts";

const page = read("docs/architecture.md");

test("every path on the architecture page exists", () => {
  const paths = spansIn(page).filter(
    (span) => /^(agent|config|doctor|engine|forges|providers|store)\/[\w/.-]*$/.test(span) && !span.includes("NAME"),
  );
  expect(paths.length).toBeGreaterThan(20);
  expect(paths.filter((path) => !existsSync(pathOf(`src/${path}`)))).toEqual([]);
});

test("each file on the way of a run has the function at which the page says to start", () => {
  const way = [...page.matchAll(/^\| \d+ \| `(.+?)` \| `(\w+)` \|/gm)];
  expect(way).toHaveLength(12);
  for (const [, file, name] of way)
    expect(read(`src/${file}`), file).toMatch(new RegExp(`(function|async|const) ${name}\\b`));
});
