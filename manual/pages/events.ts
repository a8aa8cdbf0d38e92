/** From the catalog of event types, which `rouse event types` shows too. */
import type { EventType, PathInfo } from "../../src/match/event-type.ts";
import { code, contents, escaped, type Groups, grouped, linkTo, sentence, table } from "../markdown.ts";
import type { Page } from "../page.ts";

const GROUPS: Groups = {
  "Tasks and runs": /^task\./,
  "Code hosts": /^(repo|scm)\./,
  "Knowledge and goals": /^(kb|plugin\.goals)\./,
  "Other webhooks": /^webhook\./,
  "The server": /^(job\.|plugin\.loaded)/,
};

const KINDS: Record<PathInfo["kind"], string> = {
  string: "text",
  number: "number",
  boolean: "`true`, `false`",
  list: "list",
  any: "any",
};

const NOTES = [
  ["optional", "The field may be missing or null."],
  ["untrusted", "An outsider or a model may have written it."],
  ["bind only", "It is not in the ledger. `bind` can use it, and `when` cannot."],
];

export const events: Page = {
  file: "events.md",
  title: "Event types",
  blocks({ engine }) {
    const groups = grouped([...engine.core.catalog.values()], ({ type }) => type, GROUPS);
    return [
      "Every built-in type of event that a task can name in `on`, with the fields for its `when` and `bind`.\n" +
        "[Events](../events.md) explains triggers. Your own [webhooks](../webhooks.md) add `webhook.NAME`, such as `webhook.example` below.\nPlugins add `plugin.ID.EVENT`.\n" +
        "`rouse event types` lists all that your server has.",
      contents(Object.keys(GROUPS)),
      "A task's `scope` pattern is matched against an event's scope. Overlap and debouncing apply to events with the same subject.",
      table(["A field marked", "Means"], NOTES),
      ...groups.flatMap(([heading, types]) => [
        `## ${heading}`,
        types.every(({ outside }) => outside) ? "Only [declared tasks](../declared-tasks.md) can listen to these." : "",
        table(
          ["Type", "When"],
          types.map(({ type, description }) => [linkTo(type, code(type)), escaped(description)]),
        ),
        ...types.flatMap(typeBlocks),
      ]),
    ];
  },
};

function typeBlocks({ type, scope, subject, dedupe, paths }: EventType): string[] {
  const rows = Object.entries(paths).map(([path, { kind, required, untrusted, bindOnly, description = "" }]) => {
    const notes = [!required && "optional", untrusted && "untrusted", bindOnly && "bind only"].filter(Boolean);
    return [code(path), KINDS[kind], notes.join(", "), sentence(description)];
  });
  const facts = { Scope: scope, Subject: subject, "A repeat is known by": dedupe };
  return [
    `### ${type}`,
    Object.entries(facts)
      .map(([label, text]) => `- **${label}:** ${sentence(text)}`)
      .join("\n"),
    table(["Field", "Type", "Notes", "Meaning"], rows),
  ];
}
