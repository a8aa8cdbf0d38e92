/** What an event task listens for: reading it from the fields that a caller gave. */

import { invalid } from "../../base/errors.ts";
import { isBlank } from "../../base/input/schema.ts";
import { checkTrigger, type Listener } from "../../match/trigger.ts";
import type { Rules } from "../core/core.ts";
import { outOfBounds } from "./bounds.ts";
import type { TaskFields } from "./schemas.ts";
import type { Task } from "./task.ts";

type Filters = Pick<Task, "scope" | "when_clauses" | "bind" | "debounce_seconds">;

/** The filters of a task that has the given fields laid over it, checked together against its type and prompt. */
export function checkFilters(
  { catalog }: Rules,
  given: TaskFields,
  task: Filters & Pick<Task, "on_type" | "prompt">,
): Filters {
  const { on_type, prompt, debounce_seconds } = task;
  if (on_type === null) {
    const stray = (["scope", "when", "bind", "debounce_seconds"] as const).find(
      (name) => given[name] && !isBlank(given[name]),
    );
    if (stray) throw invalid(stray, `${stray} applies only to a task that fires on events. Give on, or leave it out.`);
    return { scope: null, when_clauses: "[]", bind: "{}", debounce_seconds: null };
  }
  const trigger = { on: on_type, scope: task.scope, when: JSON.parse(task.when_clauses), bind: JSON.parse(task.bind) };
  const { scope, when, bind } = checkTrigger(catalog, trigger, prompt);
  return { scope, when_clauses: JSON.stringify(when), bind: JSON.stringify(bind), debounce_seconds };
}

/** `time` is that of the event which it is to judge. */
export function listenerOf(task: Task, time?: number): Listener {
  return {
    id: task.id,
    ownerId: task.owner_id,
    paused: task.status !== "active",
    outOfBounds: time !== undefined && outOfBounds(task, time),
    on: task.on_type ?? "",
    scope: task.scope,
    when: JSON.parse(task.when_clauses),
    bind: JSON.parse(task.bind),
  };
}
