/** Wires everything together, once. */

import { Models } from "./agent/models/models.ts";
import { type Clock, SECOND, systemClock } from "./base/clock.ts";
import { RouseError } from "./base/errors.ts";
import type { LogLevel } from "./base/log.ts";
import type { Config } from "./config/config.ts";
import { Monitor } from "./engine/admin/monitor.ts";
import { stopWorkOf } from "./engine/admin/users.ts";
import { type Calendars, keepCalendars } from "./engine/calendars/refresh.ts";
import { listenToBots } from "./engine/chat-apps/connections.ts";
import { followForApps } from "./engine/chat-apps/follow.ts";
import { writeTitle } from "./engine/chats/title.ts";
import { workBackground } from "./engine/core/background.ts";
import type { Core } from "./engine/core/core.ts";
import type { Caller, Operation } from "./engine/core/operation.ts";
import { startDelivering } from "./engine/delivery/deliver.ts";
import { recordPluginsLoaded } from "./engine/events/server-events.ts";
import { watchHealth } from "./engine/health/watch.ts";
import { watchClocks } from "./engine/maintenance/clocks.ts";
import { keepDeadlines } from "./engine/maintenance/deadlines.ts";
import { startSweep } from "./engine/maintenance/sweep.ts";
import { watchWorkspaces } from "./engine/maintenance/workspaces.ts";
import { ownTools } from "./engine/models/tools.ts";
import { callOperation } from "./engine/operations.ts";
import { Reloader } from "./engine/reload/reloader.ts";
import { readDeclared } from "./engine/scheduler/declared.ts";
import { startHeartbeat } from "./engine/scheduler/heartbeat.ts";
import { startScheduler } from "./engine/scheduler/scheduler.ts";
import { applyConfig } from "./engine/scheduler/start-up.ts";
import { syncDeclared } from "./engine/scheduler/sync.ts";
import { workActors } from "./engine/triggers/admitting.ts";
import { workEvents } from "./engine/triggers/deciding.ts";
import { observed } from "./engine/usage/activity.ts";
import { assertConfigPriced } from "./engine/usage/cost-limits.ts";
import { ADMIN, addUser, findUser } from "./engine/users/users.ts";
import { ArrivalCounts } from "./engine/webhooks/counts.ts";
import { Worker } from "./engine/work/worker.ts";
import { loadPlugins, type Plugins } from "./plugin-host/host.ts";
import { openQueue } from "./queue/open.ts";
import type { Job } from "./queue/queue.ts";
import { SHARED } from "./queue/queue.ts";
import { openStore } from "./store/open.ts";
import { DatabaseClock } from "./store/postgres/clock.ts";

/** How long the steps in progress get to end at a shutdown. */
const GRACE = 10 * SECOND;
/** How long a shutdown waits for PostgreSQL, in real time. What it could not record by then counts as after a crash. */
const PATIENCE = 20 * SECOND;

export interface EngineOptions {
  config: Config;
  /** Reads it again, for a reload. Default: it stays as it is. */
  readConfig?(): Config;
  home: string;
  logLevel: LogLevel;
  /** Takes each line of the log, as JSON. Default: standard error. */
  writeLog?(line: string): void;
  /** Default: the machine's, or with PostgreSQL the database's. */
  clock?: Clock;
}

export interface Engine extends Pick<Plugins, "settings" | "settingsFor"> {
  readonly core: Core;
  readonly monitor: Monitor;
  readonly operations: readonly Operation[];
  /** The user `admin`, and whether it was created just now. */
  readonly admin: Caller;
  readonly firstStart: boolean;
  call(name: string, input: unknown, caller: Caller, signal?: AbortSignal): Promise<unknown>;
  /** Begins to fire tasks and work turns. Operations can be called before this. */
  start(): Promise<void>;
  /** Begins the time that a shutdown may take, for a caller that has more to wait for before `stop`. */
  expectStop(): void;
  /** Stops claiming work, and hands back the turns in progress. Operations can still be called. */
  stop(): Promise<void>;
  /** Stops, if it has not, and closes the database. */
  close(): Promise<void>;
}

interface Declared {
  declared: Awaited<ReturnType<typeof readDeclared>>;
  readAt: number;
}

async function declaredNow({ settings, clock }: Plugins): Promise<Declared> {
  const readAt = clock.now();
  return { readAt, declared: await readDeclared({ ...settings, clock }) };
}

/** All that a start does before it opens the database. */
async function prepare({ clock = systemClock, ...options }: EngineOptions): Promise<Plugins> {
  const plugins = await loadPlugins({ ...options, clock });
  await assertConfigPriced({ ...plugins.settings, clock });
  await declaredNow(plugins);
  return plugins;
}

/** Refuses what a start would, without opening the database. */
export async function checkEngine(options: EngineOptions): Promise<void> {
  await prepare(options);
}

export async function openEngine(options: EngineOptions): Promise<Engine> {
  const databaseClock = options.config.database.url && !options.clock ? new DatabaseClock() : undefined;
  const plugins = await prepare({ ...options, clock: options.clock ?? databaseClock });
  const { settings, settingsFor, home, clock, log, operations, eventJobs } = plugins;
  const byName = new Map(operations.map((operation) => [operation.name, operation]));
  const call: Engine["call"] = async (name, input, caller, signal = new AbortController().signal) => {
    const operation = byName.get(name);
    if (!operation) throw new RouseError("not_found", `There is no operation named ${JSON.stringify(name)}.`);
    return callOperation(core, operation, input, caller, signal);
  };

  const { url } = settings.config.database;
  const abandon = new AbortController();
  const abandoned = abandon.signal;
  const store = await openStore({ home, url, clock, log, abandoned, plugins: plugins.migrations });
  const queue = await openQueue({ store, url, clock, log, abandoned }).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const monitor = new Monitor(log);
  const monitored = observed(store, (activity) => monitor.hear(activity));
  const arrivals = new ArrivalCounts(store, clock, log);
  const listening = { url: `http://localhost:${settings.config.server.port}` };
  const core: Core = {
    get config() {
      return settings.config;
    },
    get policy() {
      return settings.policy;
    },
    get catalog() {
      return settings.catalog;
    },
    redact: settings.redact,
    home,
    clock,
    log,
    eventJobs,
    ownTools: () => ownTools(plugins.toolsFor),
    pluginChecks: plugins.checks,
    reload: (how) => reloader.reload(how),
    store: monitored,
    queue,
    arrivals,
    listening,
  };
  const models = new Models(settings, clock);
  plugins.attach({ core, models, call });
  const worker = new Worker({ core, models, toolsFor: plugins.toolsFor });
  const stopping = new AbortController();
  const graceOver = new AbortController();
  const sleepers: { wake(): void }[] = [];
  const readConfig = options.readConfig ?? ((): Config => options.config);
  const reloader = new Reloader(core, { settings, settingsFor, readConfig, wake });
  const loops: { stop(): Promise<void> }[] = [reloader];
  let calendars: Calendars | undefined;
  let stopped: Promise<void> | undefined;
  let closed: Promise<void> | undefined;

  async function start(): Promise<void> {
    await applyConfig(core);
    await plugins.start(stopping.signal);
    await recordPluginsLoaded(core);
    const talking = [await startDelivering(core, graceOver.signal), listenToBots(core, call), followForApps(core)];
    loops.push(...talking);
    const chats = (): { total: number } => ({ total: core.config.jobs.concurrency });
    const runs = (): { total: number; perOwner: number | null } => ({
      ...chats(),
      perOwner: core.config.jobs.concurrency_per_user,
    });
    const workOnRun = async (job: Job): Promise<void> => {
      while (reloader.applying) await reloader.applying;
      await worker.work("runs", job);
    };
    queue.work("runs", runs, workOnRun);
    // Slots of their own, so that no real run ever waits for a trial.
    queue.work("trials", () => ({ total: Math.min(2, chats().total) }), workOnRun);
    queue.work("chats", chats, (job) => worker.work("chats", job));
    workEvents(core);
    workActors(core, stopping.signal);
    workBackground(
      core,
      { title: (id, signal) => writeTitle(core, models, id, signal), stop_user: (id) => stopWorkOf(core, id) },
      stopping.signal,
    );
    // Before the first fire, which may fall on a holiday.
    calendars = await keepCalendars(core);
    if (stopped) return calendars.stop();
    loops.push(calendars);
    const scheduler = startScheduler(core);
    const watching = [startHeartbeat(core, scheduler), keepDeadlines(core)];
    loops.push(scheduler, ...watching, watchHealth(core), startSweep(core), watchWorkspaces(core));
    sleepers.push(...talking, ...watching);
    // Last, so that the start does not wait behind it.
    void models.warm(core.config.model);
  }

  async function wake(): Promise<void> {
    if (stopped) return;
    for (const sleeper of sleepers) sleeper.wake();
    // There may be more slots now. A lost signal costs a few seconds.
    await store.write(async (tx) => SHARED.forEach((name) => void tx.signal("queue", name))).catch(() => {});
    await Promise.all([plugins.reloaded(), calendars?.refresh()]);
  }

  function expectStop(): void {
    setTimeout(() => abandon.abort(), PATIENCE).unref();
  }

  async function drain(): Promise<void> {
    expectStop();
    const drained = Promise.all([queue.stop(), ...loops.map((loop) => loop.stop())]);
    worker.stopSoon();
    stopping.abort();
    const cancelGrace = clock.after(GRACE, () => {
      worker.stop();
      graceOver.abort();
    });
    await drained.finally(cancelGrace).finally(plugins.stop);
  }

  const stop = (): Promise<void> => (stopped ??= drain());
  const close = (): Promise<void> => (closed ??= stop().finally(() => arrivals.close().then(() => store.close())));
  void store.outdated
    ?.then((err) => {
      log.error({ err }, "stopping, because the database is newer than this Rouse");
      return stop();
    })
    // Whoever closes the engine meets the same failure.
    .catch(() => {});
  try {
    await databaseClock?.follow(store.db);
    const firstStart = (await store.write((tx) => addUser(tx, ADMIN, true))) !== undefined;
    const admin = { userId: (await findUser(store.db, ADMIN)).id, admin: true, agent: null };
    const unmoved = url && firstStart && (await import("./store/move/unmoved.ts")).describeUnmoved(home);
    if (unmoved)
      log.warn(`${unmoved} To bring them, stop Rouse and run \`rouse database move URL\` on a new database.`);
    if (databaseClock) loops.push(watchClocks(core, databaseClock));
    // Read again, now that the time is known.
    const { declared, readAt } = await declaredNow(plugins);
    // Before any request, so that the first webhook already has its listeners.
    await syncDeclared(core, declared, readAt);
    await reloader.open(declared);
    return {
      settings,
      settingsFor,
      core,
      monitor,
      operations,
      admin,
      firstStart,
      call,
      start,
      expectStop,
      stop,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
