/** Reading the ledger and the catalog. Everyone sees every event that is open to them, but only the decisions about their own tasks. */

import { type RawBuilder, sql } from "kysely";
import { z } from "zod";
import { PATH_KINDS } from "../../match/event-type.ts";
import { findType } from "../../match/paths.ts";
import { ofAnotherUser } from "../../match/trigger.ts";
import { parsePast } from "../../schedule/past.ts";
import { idPrefix, idStartsWith } from "../../store/id-prefix.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Db } from "../../store/store.ts";
import { SKIP_REASONS } from "../../vocabulary.ts";
import { operation } from "../core/operation.ts";
import { fitsPattern } from "../tasks/scope.ts";
import { ownersOf } from "../teams/acting.ts";
import { zoneOf } from "../users/zone.ts";
import { type Sight, sightOf } from "../webhooks/sight.ts";

const payloadView = z.record(z.string(), z.unknown());

const eventView = z
  .object({
    event_id: z.string(),
    type: z.string(),
    scope: z.string(),
    subject: z.string(),
    occurred_at: z.string(),
    payload: payloadView,
    caused_by: z.string().nullable().describe("The run that caused it"),
    pending: z.boolean().describe("Its decisions are still being made"),
    decisions: z.array(
      z.object({
        task_id: z.string(),
        task_title: z.string(),
        fired: z.boolean(),
        stage: z.string().nullable(),
        reason: z.string(),
        run_id: z.string().nullable(),
        skip_reason: z.enum(SKIP_REASONS).optional().describe("If its run was skipped"),
      }),
    ),
  })
  .meta({ id: "Event" });

export const listEvents = operation({
  name: "list_events",
  description: "Lists events, newest first, with why each task did or did not fire.",
  route: { method: "GET", path: "/v1/events" },
  audience: "tool",
  effect: "read",
  input: z.strictObject({
    type: z.string().trim().max(200).optional(),
    scope: z.string().trim().max(1000).optional(),
    since: z.string().optional().describe('ISO 8601 or "2h ago"'),
    event_id: z.string().trim().optional(),
    id_prefix: idPrefix,
    ...pageFields,
  }),
  output: pageOf(eventView),
  shortRows: {
    fields: ["event_id", "type", "scope", "subject", "occurred_at", "pending", "decisions"],
    more: "list_events with an event_id",
    unless: "event_id",
  },
  async handle({ type, scope, since, event_id, id_prefix, ...page }, context) {
    const { db } = context.store;
    // The indexes hold every column that is filtered on, so a search that finds little reads no payloads.
    const sight = await sightOf(context, db, context.caller.userId);
    let query = db.selectFrom("events").select("seq").where(sight.seen);
    if (type) query = query.where("type", "=", await storedType(db, sight, type));
    if (scope) query = query.where(await fitsScope(db, ownersOf(context.caller), scope));
    if (since) {
      const zone = await zoneOf(context, db, context.caller);
      query = query.where("created_at", ">=", await parsePast("since", since, zone, context.clock.now()));
    }
    if (event_id) query = query.where("id", "=", event_id);
    if (id_prefix) query = query.where(idStartsWith("events", id_prefix));
    return readPage(query, page, (found) => viewEvents(db, ownersOf(context.caller), found));
  },
});

/** As in a trigger, a declared task's name stands for its id. */
async function fitsScope(db: Db, owners: string[], pattern: string): Promise<RawBuilder<boolean>> {
  const declared = db.selectFrom("tasks").select("id").where("owner_id", "in", owners);
  if (pattern.includes("*")) {
    const named = declared.where(fitsPattern("declared_name", pattern));
    return sql`(${fitsPattern("scope", pattern)} or scope in ${named})`;
  }
  const named = await declared.where("declared_name", "=", pattern.toLowerCase()).execute();
  // Only equality can seek in the index on lower(scope).
  const scopes = [pattern, ...named.map(({ id }) => id)].map((scope) => sql`lower(${scope})`);
  return sql`lower(scope) in (${sql.join(scopes)})`;
}

/** The events of a webhook source stay in the ledger after the source has left the config. */
async function storedType(db: Db, { seen, catalog }: Sight, type: string): Promise<string> {
  const stored = await db.selectFrom("events").select("id").where("type", "=", type).where(seen).limit(1).execute();
  return stored.length > 0 ? type : findType(catalog, type, "type").type;
}

async function viewEvents(db: Db, owners: string[], found: { seq: number }[]): Promise<z.infer<typeof eventView>[]> {
  if (found.length === 0) return [];
  const seqs = found.map(({ seq }) => seq);
  const events = await db.selectFrom("events").selectAll().where("seq", "in", seqs).orderBy("seq", "desc").execute();
  if (events.length === 0) return [];
  const ids = events.map(({ id }) => id);
  const decisions = await db
    .selectFrom("decisions")
    .innerJoin("tasks", "tasks.id", "decisions.task_id")
    .leftJoin("runs", "runs.id", "decisions.run_id")
    .select(["decisions.event_id", "decisions.task_id", "tasks.title as task_title", "fired", "stage", "reason"])
    .select(["decisions.run_id", "runs.skip_reason"])
    .where("decisions.event_id", "in", ids)
    .where("decisions.owner_id", "in", owners)
    .orderBy("decisions.task_id")
    .execute();
  // Nothing is decided or stored about another user's event, but a person can still ask why their task kept still.
  const foreign = events.filter(({ owner_id }) => owner_id !== null && owners.some((id) => id !== owner_id));
  const types = [...new Set(foreign.map(({ type }) => type))];
  const own = db.selectFrom("tasks").where("owner_id", "in", owners).where("status", "!=", "cancelled");
  const columns = own
    .select(["id as task_id", "title as task_title", "on_type", "created_at", "owner_id"])
    .orderBy("id");
  const listeners = types.length > 0 ? await columns.where("on_type", "in", types).execute() : [];
  for (const event of foreign) {
    const decided = decisions.filter(({ event_id }) => event_id === event.id).map(({ task_id }) => task_id);
    const stopped = {
      event_id: event.id,
      stage: "scope",
      reason: ofAnotherUser(event.type),
      run_id: null,
      skip_reason: null,
    };
    for (const { on_type, created_at, owner_id, ...task } of listeners) {
      if (owner_id === event.owner_id || decided.includes(task.task_id)) continue;
      if (on_type === event.type && created_at <= event.created_at) decisions.push({ ...task, fired: 0, ...stopped });
    }
  }
  return events.map((event) => ({
    event_id: event.id,
    type: event.type,
    scope: event.scope,
    subject: event.subject,
    occurred_at: new Date(event.created_at).toISOString(),
    payload: JSON.parse(event.payload),
    caused_by: event.caused_by,
    pending: Boolean(event.pending),
    decisions: decisions
      .filter(({ event_id }) => event_id === event.id)
      .map(({ event_id: _, skip_reason, ...decision }) => ({
        ...decision,
        fired: Boolean(decision.fired),
        ...(skip_reason && { skip_reason }),
      })),
  }));
}

const eventTypeView = z
  .object({
    type: z.string(),
    description: z.string(),
    from: z.string(),
    listeners: z.enum(["any task", "declared tasks"]),
    scope: z.string(),
    subject: z.string(),
    dedupe_key: z.string(),
    when_paths: z.array(z.string()),
    bind_paths: z.array(z.string()),
    paths: z
      .array(
        z.object({
          path: z.string(),
          kind: z.enum(PATH_KINDS),
          required: z.boolean(),
          untrusted: z.boolean(),
          description: z.string().optional(),
        }),
      )
      .optional(),
    example: z.object({ type: z.string(), scope: z.string(), payload: payloadView }).optional(),
  })
  .meta({ id: "EventType" });

export const listEventTypes = operation({
  name: "list_event_types",
  description: "The event types for `on`, and their paths for `when` and `bind`. With type, adds kinds and an example.",
  route: { method: "GET", path: "/v1/event-types" },
  audience: "tool",
  effect: "read",
  input: z.strictObject({ type: z.string().optional() }),
  output: pageOf(eventTypeView),
  async handle({ type: asked }, context) {
    const { catalog } = await sightOf(context, context.store.db, context.caller.userId);
    const types = asked ? [findType(catalog, asked, "type")] : [...catalog.values()];
    const items = types.map(({ outside, dedupe, paths, example, ...words }) => ({
      ...words,
      listeners: outside ? ("declared tasks" as const) : ("any task" as const),
      dedupe_key: dedupe,
      when_paths: Object.keys(paths).filter((path) => !paths[path]?.bindOnly),
      bind_paths: Object.keys(paths),
      ...(asked && {
        paths: Object.entries(paths).map(([path, { bindOnly: _, ...info }]) => ({ path, ...info })),
        example: { type: words.type, ...example },
      }),
    }));
    return { items, next_cursor: null };
  },
});
