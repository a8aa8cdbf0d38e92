/** The tool `list_files`. */
import { defineTool, pathField, visit, z } from "../../plugin.ts";
import { type Entry, Page, shownPath, skipField, walk } from "./walk.ts";

export const listFiles = defineTool({
  name: "list_files",
  description: "List a workspace folder, by default the top.",
  readOnly: true,
  input: z.strictObject({ path: pathField.optional(), recursive: z.boolean().optional(), skip: skipField }),
  run: ({ path = ".", recursive = false, skip }, context) =>
    visit(context, path, async (place) => {
      const page = new Page(skip);
      const entries = walk(place, { recursive, signal: context.signal, onMissed: page.onMissed });
      return { text: await page.fill(named(entries), "[The folder is empty.]") };
    }),
});

async function* named(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  for await (const { path, kind } of entries) {
    yield shownPath(path) + (kind.isDirectory() ? "/" : kind.isSymbolicLink() ? " (symlink)" : "");
  }
}
