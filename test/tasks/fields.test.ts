import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fields } from "../../src/engine/tasks/fields.ts";
import { read } from "../manual/pages.ts";

test("the list of fields loads no package, so that commands start fast", () => {
  const packagesOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^(?:import|export) (?!type )(?:[^;]* from )?"(.+)";/gm)].flatMap(
      ([, from]) => (from.startsWith(".") ? packagesOf(new URL(from, file)) : [from]),
    );
  const packages = packagesOf(new URL("../../src/engine/tasks/fields.ts", import.meta.url));
  expect(packages.filter((name) => !name.startsWith("node:"))).toEqual([]);
});

test("each field has a row in the manual", () => {
  const named =
    read("docs/reference/task-fields.md")
      .match(/^\|[^|]+/gm)
      ?.join() ?? "";
  expect(fields.map(({ name }) => name).filter((name) => !named.includes(`\`${name}\``))).toEqual([]);
});
