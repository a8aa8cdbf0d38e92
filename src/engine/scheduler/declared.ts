/** Checks the entries of `tasks.declared` and the task files, as `create_task` would but with no database. */

import { z } from "zod";
import { hasCode, invalid, RouseError } from "../../base/errors.ts";
import { nameOf, type Path } from "../../base/input/schema.ts";
import { type Problem, validate } from "../../base/input/validate.ts";
import { shownSafely } from "../../config/secrets.ts";
import type { Rules } from "../core/core.ts";
import { operatorAsAuthor } from "../tasks/author.ts";
import { storedTexts } from "../tasks/declared-text.ts";
import { type Draft, draftTask } from "../tasks/draft.ts";
import { TASK_NAME } from "../tasks/folder.ts";
import { createFields } from "../tasks/schemas.ts";
import type { Task } from "../tasks/task.ts";
import { ADMIN } from "../users/users.ts";

export const entrySchema = createFields.extend({
  name: z
    .string()
    .toLowerCase()
    .regex(TASK_NAME, { error: "must be up to 64 letters, digits, _ . or -" })
    .meta({ examples: ["nightly-report"] }),
  owner: z.string().toLowerCase().normalize().default(ADMIN),
  team: z.string().trim().toLowerCase().normalize().optional(),
  auto_disable_after: z.int32().min(0).optional(),
});

export interface DeclaredTask extends Draft {
  name: string;
  owner: string;
  /** It owns the task in place of `owner`. */
  team?: string | undefined;
  /** With their variables filled in. These are never stored. */
  filled: { prompt: string; precheck?: string | undefined };
  settings: Draft["settings"] & Pick<Task, "declared_run_at" | "auto_disable_after">;
}

/** Throws `invalid`, with a line for each problem. */
export async function readDeclared(rules: Rules): Promise<DeclaredTask[]> {
  const tasks: DeclaredTask[] = [];
  const problems: Problem[] = [];
  const taken = new Map<string, Path>();
  for (const [index, fields] of rules.config.tasks.declared.entries()) {
    const at = ["tasks", "declared", index];
    const { value, problems: found } = validate(entrySchema, fields, { at, show: shownSafely });
    problems.push(...found);
    try {
      if (value) {
        const twin = taken.get(value.name);
        if (twin) throw invalid("name", `${nameOf(twin)} is named ${value.name} too. Give each its own name.`);
        taken.set(value.name, at);
        tasks.push(await readEntry(rules, value, index));
      }
    } catch (error) {
      if (!hasCode(error, "invalid")) throw error;
      problems.push(problemOf(error, at));
    }
  }
  if (problems.length > 0) throw new RouseError("invalid", rules.config.report(problems));
  return tasks;
}

function problemOf({ field, message }: RouseError, at: Path): Problem {
  const path = field ? [...at, field] : at;
  // A message about one clause starts with its place in the list, which may be a line of its own.
  const [, item] = /^\w+\[(\d+)\]/.exec(message) ?? [];
  return { path: item ? [...path, Number(item)] : path, message: `${nameOf(path)}: ${message}` };
}

async function readEntry(rules: Rules, entry: z.output<typeof entrySchema>, index: number): Promise<DeclaredTask> {
  const { name, owner, team, auto_disable_after = null, ...fields } = entry;
  const texts = storedTexts(rules.config, index, fields) as Partial<typeof fields>;
  const { schedule, settings } = await draftTask(operatorAsAuthor(rules), { title: name, ...fields, ...texts });
  const declared_run_at = fields.run_at ?? null;
  return {
    name,
    owner,
    team,
    filled: fields,
    schedule,
    settings: { ...settings, declared_run_at, auto_disable_after },
  };
}
