// A plugin that adds a kind of channel, which appends each notice to a Markdown file. journal.yaml loads it.
import { appendFile } from "node:fs/promises";
import { resolve } from "node:path";
import { z } from "rouse/plugin";

export default class Journal {
  static id = "journal";

  setup(api) {
    api.addChannelKind("journal_file", {
      keys: z.object({ path: z.string() }),
      *check({ path }) {
        if (!path.endsWith(".md")) yield ["path", "must end in .md."];
      },
      format: "Markdown, with no headings",
      // If this throws, Rouse tries again later.
      async send({ path }, { heading, text, note, link }) {
        const entry = [`## ${heading}`, text, note, link].filter(Boolean).join("\n\n");
        await appendFile(resolve(api.home, path), `${entry}\n\n`);
        return { result: "delivered" };
      },
    });
  }
}
