/** What the runs of an event task are asked. */

import { eventPrompt } from "../../match/prompt.ts";
import type { Happening, Listener } from "../../match/trigger.ts";
import type { Db } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { happeningOf } from "../events/happening.ts";
import type { Task } from "../tasks/task.ts";
import type { Run } from "./runs.ts";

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
