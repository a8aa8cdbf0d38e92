/** From the list of a task's fields. A field's `description` is kept short for models, so people get its doc comment. */
import { z } from "zod";
import { fields, type NamedField } from "../../src/engine/tasks/fields.ts";
import { code, codes, type Groups, grouped, table } from "../markdown.ts";
import type { Page } from "../page.ts";
import { blockOf } from "../source.ts";
import { splitDefault, typeOf } from "../values.ts";

const GROUPS: Groups = {
  "What it does": /^(prompt|title|model|fallback_models|access_profile)$/,
  "When it fires": /^(run_at|cron|timezone|starts_at|ends_at|max_runs|jitter_seconds|skip_on|mode|missed)$/,
  "Firing on events": /^(on|scope|when|bind|debounce_seconds|actors)$/,
  "What it may spend": /^(timeout_seconds|token_budget|daily_cost_limit_usd|retries|precheck)$/,
  "What you hear": /^(notify|expect_success_within_seconds|question_timeout_seconds)$/,
  "Working on code": /^(repo|ref|setup|verify)$/,
};

export const taskFields: Page = {
  file: "task-fields.md",
  title: "Task fields",
  blocks() {
    const { members } = blockOf("engine/tasks/fields.ts", "const FIELDS");
    const rowOf = ({ name, input }: NamedField): string[] => {
      const doc = members.find((member) => member.name === name)?.doc;
      if (!doc) throw new Error(`The task field ${name} needs a doc comment.`);
      const { meaning, byDefault = "none" } = splitDefault(doc);
      return [code(name), typeOf(z.toJSONSchema(input(z), { io: "input" })), byDefault, meaning];
    };
    const namesOf = (has: keyof NamedField): string =>
      codes(fields.filter((field) => field[has]).map(({ name }) => name));
    return [
      "A task needs a `prompt`, and exactly one of `run_at`, `cron` and `on`. [Tasks](../tasks.md) shows how to create one.\n" +
        "The fields are the same in the API, the tools and task files. On the command line, `token_budget` is `--token-budget`.",
      ...grouped(fields, ({ name }) => name, GROUPS).flatMap(([heading, members]) => [
        `## ${heading}`,
        table(["Field", "Type", "Default", "Meaning"], members.map(rowOf)),
      ]),
      "## Changing a field",
      table(
        ["In an update", "Fields"],
        [
          ["Naming it in `clear` restores its default", namesOf("clear")],
          ["`null` restores its default", namesOf("onNull")],
          ["A change ends the task's remembered approvals", namesOf("endsApprovals")],
        ],
      ),
    ];
  },
};
