/** `rouse kb`. */
import type { Command } from "commander";
import { invalid } from "../../base/errors.ts";
import type { OutputOf } from "../../client/client.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";
import { readText } from "../input.ts";
import type { Skipped } from "../knowledge/folder.ts";
import type { Ingested } from "../knowledge/ingest.ts";
import { table, time } from "../layout.ts";

type Bases = OutputOf<"kb_list_bases">;
type Documents = OutputOf<"kb_list">;

const teamBase = ["team", "the private base of this team of yours"] as const;
const kbFlag = { kb: ["name", "a shared base (default: your private one)"], team: teamBase } as const;

const PASSED_OVER: Record<keyof Skipped, string> = {
  ignored: "ignored",
  binary: "binary",
  not_utf8: "binary or not saved as UTF-8",
  broken_pdf: "broken PDFs",
  encrypted_pdf: "PDFs that need a password",
  empty_pdf: "PDFs with no text, such as scans",
  large_pdf: "PDFs over 20 MB",
  long_pdf: "PDFs with too much text",
  slow_pdf: "PDFs that take too long to read",
  memory_pdf: "PDFs that take too much memory to read",
  too_large: "over 5 MB",
  link: "symbolic links",
  special: "not regular files",
  bad_name: "with a name that is too long or has odd characters",
  unreadable: "unreadable",
};

const showBases = showPage<Bases["items"][number]>("knowledge bases", {
  name: ({ name }) => name ?? "(private)",
  documents: ({ documents }) => documents,
  writable: ({ writable }) => writable,
  updated: ({ updated_at }) => time(updated_at),
  ingest: ({ ingest }) => ingest && `${ingest.status}, ${ingest.done} of ${ingest.total}`,
});

// The path is not a table's cell, since a cell is cut short.
function showDocuments({ items }: Documents): string {
  const about = table(items, {
    version: (one) => one.version,
    size: (one) => one.size,
    updated: (one) => time(one.updated_at),
  }).split("\n");
  const width = Math.max(...about.map((line) => line.length));
  const paths = ["PATH", ...items.map(({ path }) => path)];
  return items.length > 0
    ? about.map((line, index) => `${line.padEnd(width)}  ${paths[index]}`).join("\n")
    : "No documents.";
}

function showIngest(ingested: Ingested): string {
  const { name, added, updated, unchanged, removed, kept, kept_paths, error, skipped } = ingested;
  const lines = Object.entries(skipped).map(([reason, { count, examples }]) => {
    const more = count > examples.length ? ", …" : "";
    return `Passed over ${count} ${PASSED_OVER[reason as keyof Skipped]}: ${examples.join(", ")}${more}`;
  });
  if (kept > 0) {
    const paths = kept_paths.join(", ") + (kept > kept_paths.length ? ", …" : "");
    lines.push(
      `Kept ${kept} as edited in Rouse: ${paths}. To take a file's text, delete its document and ingest again.`,
    );
  }
  const counts = `${name}: ${added} added, ${updated} updated, ${unchanged} unchanged, ${removed} removed.`;
  return [counts, ...lines, ...(error ? [`The ingest failed: ${error}`] : [])].join("\n");
}

export function knowledgeCommands(program: Command): void {
  const kb = program.command("kb").description("search and keep documents, in your private base or a shared one");
  let showList: (page: never) => string = showBases;
  // Some of these commands take more than one argument.
  let args: string[] = [];
  kb.hook("preAction", (_, command) => {
    args = command.args;
  });

  define(kb, "list [name]", {
    description: "list the knowledge bases, or the documents of one",
    flags: {
      kb: ["name", "the documents of this shared base"],
      private: [null, "the documents of your private base"],
      team: teamBase,
      prefix: ["text", "only documents whose path begins so"],
      ...pageFlags,
    },
    async run({ client, argument, flags: { private: own, ...flags } }) {
      const name = flags.kb ?? argument;
      if (own && name) throw invalid("kb", "Give a shared base or --private, not both.");
      if (!own && !name && !flags.prefix && !flags.team) return client.call("kb_list_bases", unchecked(flags));
      showList = showDocuments;
      return client.call("kb_list", unchecked({ ...flags, kb: name }));
    },
    show: (page) => showList(page as never),
  });

  define(kb, "search <words...>", {
    description: "find documents, best first",
    flags: { ...kbFlag, limit: ["count", "how many to show, up to 50 (default: 10)"] },
    run: ({ client, flags }) => client.call("kb_search", unchecked({ ...flags, query: args.join(" ") })),
    show: ({ items, note }) =>
      [...items.map(({ path, snippet }) => `${path}\n  ${snippet}`), ...(note ? [note] : [])].join("\n\n"),
  });

  define(kb, "read <path>", {
    description: "print a document",
    flags: kbFlag,
    async run({ client, argument: path, flags }) {
      const page = (offset: number) => client.call("kb_read", { ...flags, path, offset });
      let whole = await page(0);
      while (whole.next_offset !== null) {
        const next = await page(whole.next_offset);
        whole = next.version === whole.version ? { ...next, text: whole.text + next.text } : await page(0);
      }
      return whole;
    },
    show: ({ text }) => text.replace(/\n$/, ""),
  });

  define(kb, "write <path> [text]", {
    description: "create a document, or replace its text",
    flags: {
      ...kbFlag,
      text: ["text", 'the text; "-" reads standard input'],
      file: ["file", "read the text from this file"],
      // --version is Rouse's own.
      if_version: ["version", "write only if it is still at this version; 0 if it must be new"],
    },
    async run({ client, argument: path, flags: { kb, team, file, if_version: version, text: given = args[1] } }) {
      if ((given === undefined) === (file === undefined)) {
        throw invalid("text", 'Give the text once: as an argument, with --file, or as "-" for standard input.');
      }
      const text = file !== undefined || given === "-" ? await readText(file ?? "-", "text") : given;
      return client.call("kb_write", unchecked({ kb, team, path, text, version }));
    },
    show: ({ path, version, changed }) => `${changed ? "Wrote" : "No change to"} ${path}, version ${version}.`,
  });

  define(kb, "delete [path]", {
    description: "delete a document, or a whole shared base",
    flags: { ...kbFlag, base: ["name", "delete this shared base, with all its documents"] },
    async run({ client, argument: path, flags: { kb, team, base } }) {
      if (path && base === undefined) return client.call("kb_delete", { kb, team, path });
      if (base && !path && !kb) return client.call("kb_delete_base", { name: base });
      throw invalid("path", "Give a document's path, or else --base NAME alone.");
    },
    show: (gone) =>
      "path" in gone ? `Deleted ${gone.path}.` : `Deleted the base ${gone.name}. Documents in it: ${gone.documents}.`,
  });

  define(kb, "ingest <name> <folder>", {
    description: "create or update a shared base from a folder's text files, and wait until they can be searched",
    flags: { prune: [null, "delete the ingested documents whose file is gone"] },
    async run({ client, argument: name, flags }) {
      const { ingestFolder } = await import("../knowledge/ingest.ts");
      const ingested = await ingestFolder(client, name, args[1] ?? "", flags.prune ?? false);
      if (ingested.status !== "finished") process.exitCode = 1;
      return ingested;
    },
    show: showIngest,
  });
}
