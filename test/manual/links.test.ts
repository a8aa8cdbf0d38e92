import { existsSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn, PAGES, pathOf, proseOf, read } from "./pages.ts";

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(read(page)).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const links = PAGES.flatMap((page) =>
  [
    ...proseOf(read(page))
      .replace(/`[^`]*`/g, "")
      .matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g),
  ].map(([, path, anchor]) => ({
    page,
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  })),
);

test("every link leads to a file, and to a heading in it", () => {
  const works = ({ file, anchor }) => existsSync(pathOf(file)) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.filter((link) => !works(link))).toEqual([]);
});

test("every page is linked from another", () => {
  const linked = links.filter(({ page, file }) => page !== file).map(({ file }) => file);
  expect(PAGES.filter((page) => page !== "README.md" && !linked.includes(page))).toEqual([]);
});

test("every page and example that is named by its path exists", () => {
  const sources = filesIn("src").filter((file) => !file.endsWith(".test.ts"));
  const missing = [...PAGES, ...filesIn("examples"), ...sources].flatMap((file) =>
    (read(file).match(/(?<![\w/])(docs\/[\w/-]+\.md|examples\/[\w-]+(\.\w+)?)/g) ?? [])
      .filter((named) => !existsSync(pathOf(named)))
      .map((named) => `${file}: ${named}`),
  );
  expect(missing).toEqual([]);
});
