import { expect, test } from "vitest";
import { documentsIn } from "../../src/cli/knowledge/folder.ts";
import { folderWith } from "../knowledge/support.ts";

test("an ingest passes over .env files that no .gitignore lists", async () => {
  const folder = folderWith({ ".env": "A=1", "app/.env.local": "B=2", ".environment.md": "Notes" });
  const skipped = {};
  const paths = [];
  for await (const { path } of documentsIn(folder, skipped)) paths.push(path);
  expect(paths).toEqual([".environment.md"]);
  expect(skipped).toMatchObject({ ignored: { count: 2 } });
});
