/** Keeps a copy of each calendar's `ics` in the database. Every machine does, and a copy is replaced only by a good one. */
import { createHash } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { HOUR, MINUTE, SECOND } from "../../base/clock.ts";
import { repeat } from "../../base/repeat.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { clearProblem, tellAdmins } from "../notices/system.ts";
import type { Span } from "./ics.ts";
import { loadCalendar } from "./load.ts";

const EVERY = HOUR;
/** @limit Tasks and schedules: The pause before a calendar that failed is read again (ms) */
const AFTER_FAILURE = 5 * MINUTE;
/** How long a calendar that has a copy may fail before the admins hear of it. */
const TOLERATED = 6 * HOUR;
/**
 * In real time. A slow feed holds up a start or a reload no longer than this.
 * @limit Tasks and schedules: How long a start or a reload waits for a slow calendar (ms)
 */
const PATIENCE = 5 * SECOND;
const ROWS_AT_ONCE = 1000;

export interface Calendars {
  /** Reads them all again, and waits a little for that. */
  refresh(): Promise<void>;
  stop(): Promise<void>;
}

export async function keepCalendars(core: Core): Promise<Calendars> {
  const passes = new EventEmitter().setMaxListeners(0);
  let begun = 0;
  const loop = repeat(core, "refreshing the calendars", async (stopping) => {
    const pass = `pass ${++begun}`;
    return refreshAll(core, stopping).finally(() => passes.emit(pass));
  });
  async function waitFor(pass: number): Promise<void> {
    if (sourcesOf(core).size === 0) return;
    await once(passes, `pass ${pass}`, { signal: AbortSignal.timeout(PATIENCE) }).catch(() => {});
  }
  await waitFor(begun);
  return {
    refresh() {
      loop.wake();
      return waitFor(begun + 1);
    },
    stop: loop.stop,
  };
}

function sourcesOf({ config }: Core): Map<string, string> {
  return new Map(Object.entries(config.calendars).flatMap(([name, { ics }]) => (ics ? [[name, ics]] : [])));
}

/** Returns how long it is until the next time. */
async function refreshAll(core: Core, stopping: AbortSignal): Promise<number> {
  const { store, clock } = core;
  const sources = sourcesOf(core);
  for (const { name } of await store.db.selectFrom("calendars").select("name").execute()) {
    if (!sources.has(name)) await store.write((tx) => forget(tx, name));
  }
  const loaded = await Promise.all(
    [...sources].map(async ([name, ics]) => {
      const result = await loadCalendar(ics, clock, stopping);
      if (stopping.aborted) return true;
      await store.write(async (tx) => {
        const copy = await lockCopy(tx, name);
        if ("fault" in result) await noteFailure(core, tx, copy, hashOf(ics), result.fault);
        else await replace(tx, copy, hashOf(ics), result.spans);
      });
      return "spans" in result;
    }),
  );
  return loaded.every(Boolean) ? EVERY : AFTER_FAILURE;
}

function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url");
}

function lockCopy({ db }: Tx, name: string): Promise<RowOf<"calendars">> {
  return db
    .insertInto("calendars")
    .values({ name })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ name }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function replace(tx: Tx, copy: RowOf<"calendars">, source: string, spans: Span[]): Promise<void> {
  const { name } = copy;
  const digest = hashOf(spans);
  await tx.db.updateTable("calendars").set({ source, digest, failing_since: null }).where("name", "=", name).execute();
  await clearProblem(tx, `calendar:${name}`);
  if (digest === copy.digest) return;
  await tx.db.deleteFrom("calendar_spans").where("calendar", "=", name).execute();
  for (let at = 0; at < spans.length; at += ROWS_AT_ONCE) {
    const rows = spans.slice(at, at + ROWS_AT_ONCE).map((span) => ({ ...span, calendar: name }));
    await tx.db.insertInto("calendar_spans").values(rows).execute();
  }
}

async function noteFailure(core: Core, tx: Tx, copy: RowOf<"calendars">, source: string, fault: string): Promise<void> {
  const { name, failing_since } = copy;
  if (failing_since === null) {
    core.log.warn(`The calendar ${name} cannot be read. ${fault}`);
    await tx.db.updateTable("calendars").set({ failing_since: tx.now }).where("name", "=", name).execute();
  }
  if (copy.source === source && tx.now - (failing_since ?? tx.now) < TOLERATED) return;
  const meanwhile = copy.digest ? "Its last good copy holds." : "It has never loaded, so its events skip no fires.";
  await tellAdmins(core, tx, {
    key: `calendar:${name}`,
    heading: `The calendar ${name} cannot be read`,
    text: `${fault} ${meanwhile} Check calendars.${name}.ics, and then run \`rouse reload\`.`,
  });
}

async function forget(tx: Tx, name: string): Promise<void> {
  await tx.db.deleteFrom("calendars").where("name", "=", name).execute();
  await tx.db.deleteFrom("calendar_spans").where("calendar", "=", name).execute();
  await clearProblem(tx, `calendar:${name}`);
}
