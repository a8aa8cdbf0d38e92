/** Says what an event would do to a trigger, and changes nothing. */
import { z } from "zod";
import { invalid, notFound } from "../../base/errors.ts";
import { paced } from "../../base/pace.ts";
import type { Payload } from "../../match/event-type.ts";
import { findType } from "../../match/paths.ts";
import {
  checkSize,
  type Happening,
  judgeFor,
  LIGHT,
  type Listener,
  type Verdict,
  weightOf,
} from "../../match/trigger.ts";
import { admitsOnlyWriters, LookUps } from "../access/outsiders.ts";
import { type Context, operation } from "../core/operation.ts";
import { reaches } from "../events/audience.ts";
import { forgeEventOf, isForgeType } from "../events/forge-event.ts";
import { happeningOf } from "../events/happening.ts";
import { promptFor } from "../runs/event-prompt.ts";
import { scopeWarnings } from "../tasks/scope.ts";
import { ownTask, type Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { listenerOf } from "../tasks/trigger.ts";
import { teamField } from "../teams/acting.ts";
import { type Sight, sightOf } from "../webhooks/sight.ts";
import { replay, replayView } from "./replay.ts";

/**
 * A replay must not use up what the forge allows Rouse.
 * @limit Repositories: Look-ups of who can write, in one replay of a trigger (count)
 */
const MOST_LOOK_UPS = 100;

const inlineEvent = z.strictObject({
  type: z.string(),
  scope: z.string().trim().max(1000).optional(),
  payload: z.record(z.string(), z.unknown()).optional(),
});

const input = z.strictObject({
  task_id: z.string().trim().optional(),
  on: z.string().optional(),
  scope: z.string().trim().optional(),
  when: z.array(z.string()).optional(),
  event_id: z.string().trim().optional(),
  event: inlineEvent.optional(),
  replay_days: z.number().positive().max(3650).optional(),
  team: teamField,
});
type Input = z.infer<typeof input>;

export const testTrigger = operation({
  name: "test_trigger",
  description:
    "Says whether and why a trigger (task_id, or on/scope/when) fires on event_id, a made-up event, or the last replay_days. Changes nothing.",
  route: { method: "POST", path: "/v1/triggers/test" },
  audience: "tool",
  effect: "read",
  input,
  output: z.object({
    outcome: z.enum(["match", "no_match", "invalid"]),
    stage: z.string().nullable().describe("The stage that decided, such as when[1]"),
    reason: z.string(),
    path: z.string().optional(),
    found: z.unknown().optional().describe("The value at the path, or null if there is none"),
    prompt: z.string().optional().describe("What a run of the task would be sent"),
    warnings: z.array(z.string()).optional().describe("If the scope fits nothing"),
    ...replayView.partial().shape,
  }),
  async handle(fields, context) {
    const { config, store, caller } = context;
    const sight = await sightOf(context, store.db, caller.userId);
    const { catalog, seen } = sight;
    const { listener, task } = await triggerOf(context, fields);
    const inTurn = async <T>(payloadLength: number, work: () => T): Promise<T> =>
      weightOf(listener.when, payloadLength) > LIGHT ? paced(work) : work();
    const verdictOn = await inTurn(0, () => judgeFor(catalog, listener, config.tasks.max_chain_depth));
    if (typeof verdictOn !== "function") return verdictOn;
    const { type } = findType(catalog, listener.on, "on");
    const warnings = await scopeWarnings(store.db, { ...listener, on: type });
    const warned = warnings.length > 0 && { warnings };
    const lookUps = task && admitsOnlyWriters(config, task) ? new LookUps(context, context.signal) : undefined;
    let unasked = 0;
    const judge = async (event: Happening, length: number): Promise<Verdict> => {
      const verdict = await inTurn(length, () => verdictOn(event));
      const where =
        lookUps &&
        verdict.outcome === "match" &&
        forgeEventOf(config, { ...event, payload: JSON.stringify(event.payload) });
      if (!where) return verdict;
      if (lookUps.asked >= MOST_LOOK_UPS) unasked++;
      const refusal = unasked === 0 && (await lookUps.refusalOf(where));
      return refusal ? { outcome: "no_match", stage: "actor", reason: refusal.reason } : verdict;
    };

    const { event_id, event, replay_days: days } = fields;
    const given = [event_id, event, days].filter((field) => field !== undefined).length;
    if (given === 1 && days) {
      const found = await replay(context, { type, taskId: listener.id, days, seen, judge });
      const reason = `${found.matches} of ${found.events} ${type} events would match.${unasked > 0 ? ` For the oldest ${unasked} of those, the forge was not asked who can write.` : ""}`;
      const outcome = found.matches > 0 ? ("match" as const) : ("no_match" as const);
      return { outcome, stage: null, reason, ...found, ...warned };
    }
    const happening =
      given === 1 && (event ? await imagine(context, sight, event) : await recall(context, event_id ?? ""));
    if (!happening) {
      const example = '{"event": {"type": "task.run_failed", "payload": {"error_kind": "timeout"}}}';
      throw invalid("event", `Give exactly one of event_id, event and replay_days. Example: ${example}`);
    }
    const verdict = { ...(await judge(happening, JSON.stringify(happening.payload).length)), ...warned };
    if (verdict.outcome !== "match" || !task) return verdict;
    return { ...verdict, prompt: await promptFor(context, store.db, task, happening) };
  },
});

async function triggerOf(
  { store, caller, clock }: Context,
  { task_id, on, scope, when, replay_days }: Input,
): Promise<{ listener: Listener; task?: Task }> {
  if (on && !task_id) {
    const listener = {
      id: null,
      ownerId: caller.userId,
      paused: false,
      on,
      scope: scope ?? null,
      when: when ?? [],
      bind: {},
    };
    checkSize(listener);
    return { listener };
  }
  if (!task_id || on || scope || when) {
    const example = '{"on": "task.run_failed", "when": ["error_kind == timeout"], "replay_days": 7}';
    throw invalid("task_id", `Give either task_id, or on with any scope and when. Example: ${example}`);
  }
  const task = await ownTask(store.db, caller.userId, task_id);
  if (!timingOf(task).hearsEvents)
    throw invalid("task_id", "This task fires by the clock, so it has no trigger to test.");
  return { listener: listenerOf(task, replay_days ? undefined : clock.now()), task };
}

async function recall(context: Context, id: string): Promise<Happening> {
  const { store, caller } = context;
  const row = await store.db.selectFrom("events").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row || !(await reaches(context, store.db, row, caller.userId))) throw notFound("event", id, "list_events");
  return happeningOf(row);
}

/** Fills in what a real event of this type would have. One about a task is taken to be about a task of the caller's. */
async function imagine(
  { store, caller }: Context,
  { catalog, webhooks }: Sight,
  event: z.infer<typeof inlineEvent>,
): Promise<Happening> {
  const { type, example } = findType(catalog, event.type, "event");
  const hosts = Object.entries(webhooks).filter(([, { behaviour }]) => behaviour.read);
  const source = isForgeType(type) && hosts.length === 1 ? hosts[0]?.[0] : undefined;
  const payload = { ...(source && { source }), ...event.payload } as Payload;
  const implied = type.startsWith("webhook.")
    ? example.scope
    : (payload.task_id ?? payload.repo ?? payload.kind ?? payload.plugin);
  const scope = event.scope ?? (typeof implied === "string" ? implied : "");
  const happening = { id: null, type, scope, payload, ownerId: null, chain: [], aliases: [], ignoredActor: false };
  if (!type.startsWith("task.")) return happening;
  const about = await store.db
    .selectFrom("tasks")
    .select(["id", "declared_name"])
    .where("owner_id", "=", caller.userId)
    .where((eb) => eb.or([eb("id", "=", scope), eb("declared_name", "=", scope)]))
    .executeTakeFirst();
  const aliases = about?.declared_name ? [about.declared_name] : [];
  return { ...happening, ownerId: caller.userId, ...(about && { scope: about.id, chain: [about.id], aliases }) };
}
