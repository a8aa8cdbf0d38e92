/** What an event task listens for, and what its runs are asked. */
import type { Core } from "../../base/core.ts";
import type { Db } from "../../base/store/store.ts";
import { eventPrompt } from "../../match/prompt.ts";
import type { Happening, Listener } from "../../match/trigger.ts";
import { happeningOf } from "../events/happening.ts";
import type { Run, Task } from "./runs.ts";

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

/** A run's answer and error are not in the ledger. They are read here, and only for that run's owner. */
export async function promptFor(
  { catalog }: Core,
  db: Db,
  task: Pick<Task, "owner_id" | "prompt" | "bind">,
  event: Happening,
): Promise<string> {
  const type = catalog.get(event.type);
  if (!type) throw new Error(`The event type ${event.type} is gone from this server.`);
  const bind: Listener["bind"] = JSON.parse(task.bind);
  const cause = Object.values(bind).some((path) => type.paths[path]?.bindOnly)
    ? await db
        .selectFrom("runs")
        .select(["final_answer", "error"])
        .where("id", "=", String(event.payload.run_id))
        .where("owner_id", "=", task.owner_id)
        .executeTakeFirst()
    : undefined;
  const extra = { answer: cause?.final_answer ?? undefined, error: cause?.error ?? undefined };
  return eventPrompt(type, task.prompt, bind, event, extra);
}

const NO_EVENT = "No event comes with this run, so any names in double braces above have no values.";

export async function promptOfRun(core: Core, db: Db, task: Task, run: Run): Promise<string> {
  if (run.prompt !== null) return run.prompt;
  if (run.event_id === null) return task.bind === "{}" ? task.prompt : `${task.prompt}\n\n${NO_EVENT}`;
  const event = await db.selectFrom("events").selectAll().where("id", "=", run.event_id).executeTakeFirstOrThrow();
  return promptFor(core, db, task, happeningOf(event));
}
