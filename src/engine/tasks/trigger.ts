/** What an event task listens for: reading it from the fields that a caller gave. */

import { invalid } from "../../base/errors.ts";
import { checkTrigger, type Listener } from "../../match/trigger.ts";
import type { Rules } from "../core/core.ts";
import type { TaskFields } from "./fields.ts";
import type { Task } from "./task.ts";

export type Filters = Pick<Task, "scope" | "when_clauses" | "bind" | "debounce_seconds">;

export const NO_FILTERS: Filters = { scope: null, when_clauses: "[]", bind: "{}", debounce_seconds: null };

/** The filters that result from laying the fields over a task's own, checked against its type and prompt. */
export function readFilters(
  { catalog }: Rules,
  fields: TaskFields,
  task: Filters & Pick<Task, "on_type" | "prompt">,
): Filters {
  const given = {
    scope: fields.scope,
    when: fields.when,
    // Models fill in an empty mapping for one that they do not mean to give.
    bind: Object.keys(fields.bind ?? {}).length > 0 ? fields.bind : undefined,
    debounce_seconds: fields.debounce_seconds,
  };
  if (task.on_type === null) {
    const [stray] = Object.entries(given).find(([, value]) => value) ?? [];
    if (stray) throw invalid(stray, `${stray} applies only to a task that fires on events. Give on, or leave it out.`);
    return NO_FILTERS;
  }
  const clear: string[] = fields.clear ?? [];
  const [both] = Object.entries(given).find(([name, value]) => value && clear.includes(name)) ?? [];
  if (both) throw invalid("clear", `${both} is both given and cleared. To replace it, only give it.`);
  const kept = <T>(name: keyof typeof given, read: () => T): T | undefined =>
    clear.includes(name) ? undefined : read();
  const { scope, when, bind } = checkTrigger(
    catalog,
    {
      on: task.on_type,
      scope: given.scope ?? kept("scope", () => task.scope) ?? null,
      when: given.when ?? kept("when", () => JSON.parse(task.when_clauses)) ?? [],
      bind: given.bind ?? kept("bind", () => JSON.parse(task.bind)) ?? {},
    },
    task.prompt,
  );
  const debounce_seconds = (given.debounce_seconds ?? kept("debounce_seconds", () => task.debounce_seconds)) || null;
  return { scope, when_clauses: JSON.stringify(when), bind: JSON.stringify(bind), debounce_seconds };
}

export function listenerOf(task: Task): Listener {
  return {
    id: task.id,
    ownerId: task.owner_id,
    paused: task.status !== "active",
    on: task.on_type ?? "",
    scope: task.scope,
    when: JSON.parse(task.when_clauses),
    bind: JSON.parse(task.bind),
  };
}
