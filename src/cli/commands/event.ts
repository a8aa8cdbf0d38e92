/** `rouse event` and `rouse trigger`. */
import type { Command } from "commander";
import { formatCount } from "../../base/text.ts";
import type { OutputOf } from "../../client/client.ts";
import { formatCost } from "../../engine/usage/token-text.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";
import { findEvent, findScope, findTask } from "../find.ts";
import { readText } from "../input.ts";
import { card, details, table, time } from "../layout.ts";
import { listOf, taskFlags } from "./task-flags.ts";

type Event = OutputOf<"list_events">["items"][number];
type EventType = OutputOf<"list_event_types">["items"][number];

const showEventTable = showPage<Event>("events", {
  id: ({ event_id }) => event_id,
  type: ({ type }) => type,
  scope: ({ scope }) => scope,
  at: ({ occurred_at }) => time(occurred_at),
  fired: ({ pending, decisions }) =>
    pending ? "pending" : `${decisions.filter(({ fired }) => fired).length} of ${decisions.length}`,
});

function showEvent(event: Event): string {
  const lines = event.pending ? ["Some are still pending."] : [];
  for (const { task_title, stage, reason, run_id } of event.decisions) {
    lines.push(`${task_title}: ${stage ? `stopped at ${stage}. ` : ""}${reason}${run_id ? ` (${run_id})` : ""}`);
  }
  return details({
    Event: event.event_id,
    Type: event.type,
    Scope: event.scope,
    Subject: event.subject,
    At: time(event.occurred_at),
    "Caused by": event.caused_by,
    Payload: JSON.stringify(event.payload, null, 2),
    Decisions: lines.join("\n") || "None of your tasks was listening to this type.",
  });
}

function showTypes({ items }: { items: EventType[] }): string {
  const [type] = items;
  if (!type?.paths) {
    return table(items, { type: (t) => t.type, listeners: (t) => t.listeners, description: (t) => t.description });
  }
  const about = details({
    Type: type.type,
    Meaning: type.description,
    From: type.from,
    Listeners: type.listeners,
    Scope: type.scope,
    Subject: type.subject,
    "Dedupe key": type.dedupe_key,
    Example: JSON.stringify(type.example),
  });
  const paths = table(type.paths, {
    path: ({ path }) => path,
    kind: ({ kind }) => kind,
    required: ({ required }) => required,
    untrusted: ({ untrusted }) => untrusted,
    for: ({ path }) => (type.when_paths.includes(path) ? "when, bind" : "bind"),
    description: ({ description }) => description,
  });
  return `${about}\n\n${paths}`;
}

function showVerdict(verdict: OutputOf<"test_trigger">): string {
  const { estimate, prompt, stages = {} } = verdict;
  const summary = details({
    Outcome: verdict.outcome,
    Stage: verdict.stage,
    Reason: `${verdict.reason}${verdict.truncated ? " Older ones were not tried." : ""}`,
    Stopped: Object.entries(stages)
      .map(([stage, count]) => `${count} at ${stage}`)
      .join(", "),
    Newest: verdict.event_ids?.join("\n"),
    Estimate:
      estimate &&
      `${formatCount(estimate.tokens)} tokens, cost ${formatCost(estimate.cost_usd)} (past runs: ${estimate.based_on_runs})`,
  });
  return prompt ? `${summary}\n\n${card(`Prompt\n${prompt}`)}` : summary;
}

export function eventCommands(program: Command): void {
  const event = program.command("event").description("see what has happened, and what tasks can listen to");
  let inFull = false;

  define(event, "list", {
    description: "list events, newest first",
    flags: {
      type: ["type", "only this type"],
      scope: ["pattern", "only this scope; * is any characters"],
      since: ["time", 'a date, a time or "2h"'],
      event_id: ["event", "show this one in full, with why each of your tasks did or did not fire"],
      ...pageFlags,
    },
    async run({ client, flags }) {
      inFull = Boolean(flags.event_id);
      const event_id = flags.event_id && (await findEvent(client, flags.event_id));
      const scope = await findScope(client, flags.type, flags.scope);
      return client.call("list_events", unchecked({ ...flags, scope, event_id }));
    },
    show: (page) => (inFull && page.items[0] ? showEvent(page.items[0]) : showEventTable(page)),
  });

  define(event, "types [type]", {
    description: "list the types of event, or show one's paths and an example",
    flags: { type: ["type", "only this type"] },
    run: ({ client, argument, flags }) => client.call("list_event_types", { type: flags.type ?? argument }),
    show: showTypes,
  });

  define(program.command("trigger").description("try a trigger out"), "test [task]", {
    description: "say whether and why an event would fire a task, or a trigger given with --on; it changes nothing",
    flags: {
      task_id: ["task", "the task to test"],
      on: taskFlags.on,
      scope: taskFlags.scope,
      when: taskFlags.when,
      event_id: ["event", "a stored event"],
      event: ["json", 'a made-up event, with type, scope and payload; "-" reads standard input'],
      replay_days: ["days", "every stored event of this many days"],
    },
    async run({ client, argument, flags }) {
      const task = flags.task_id ?? argument;
      const fields = {
        ...flags,
        task_id: task && (await findTask(client, task)),
        // A made-up event may be about a made-up task.
        scope: flags.event ? flags.scope : await findScope(client, flags.on, flags.scope),
        when: flags.when && listOf(flags.when),
        event_id: flags.event_id && (await findEvent(client, flags.event_id)),
        event: flags.event === "-" ? await readText("-", "event") : flags.event,
      };
      const verdict = await client.call("test_trigger", unchecked(fields));
      if (verdict.outcome === "invalid") process.exitCode = 1;
      return verdict;
    },
    show: showVerdict,
  });
}
