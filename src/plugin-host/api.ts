/** The API as one plugin sees it. */

import { messageOf, RouseError } from "../base/errors.ts";
import type { Core } from "../engine/core/core.ts";
import type { CurrentSettings } from "../engine/core/settings.ts";
import { auxiliaryCall } from "../engine/model-calls/auxiliary.ts";
import { operations } from "../engine/operations.ts";
import { ownTask } from "../engine/tasks/task.ts";
import { findUser } from "../engine/users/users.ts";
import { zoneOf } from "../engine/users/zone.ts";
import type { PluginApi } from "../plugin-api/api.ts";
import type { HeardEvent } from "../plugin-api/events.ts";
import { toolOf } from "../plugin-api/operations.ts";
import { type Additions, addKind, type Owner } from "./additions.ts";
import { guardedCheck } from "./checks.ts";
import { causeOfOrigin, dataOf } from "./data.ts";
import {
  assertFits,
  CHANNEL_KIND,
  CHECK,
  EVENT_PATH,
  EVENT_TYPE,
  FUNCTION,
  JOB,
  LIST,
  OPERATION,
  PROVIDER_KIND,
  WEBHOOK_KIND,
} from "./declarations.ts";
import { guardedChannel, guardedProvider } from "./kinds.ts";
import type { Running } from "./running.ts";
import { guardedSource } from "./tools.ts";

export interface Surroundings extends Pick<PluginApi, "home" | "log" | "clock"> {
  readonly settings: CurrentSettings;
}

const ANSWER_TOKENS = 1000;

export function apiOf(owner: Owner, around: Surroundings, additions: Additions, running: () => Running): PluginApi {
  const { settings, home, log, clock } = around;
  const api: PluginApi = {
    get config() {
      return settings.config;
    },
    redact: settings.redact,
    home,
    log,
    clock,
    operations,
    onStart(start) {
      additions.starts.push(async (signal) => {
        try {
          await start({ signal });
        } catch (cause) {
          throw new RouseError("unavailable", `The plugin ${owner.module} failed to start: ${messageOf(cause)}`, {
            cause,
          });
        }
      });
    },
    onReload(follow) {
      assertFits("The argument of onReload", follow, FUNCTION);
      additions.reloads.push(async () => {
        try {
          await follow();
        } catch (err) {
          log.error({ err, plugin: owner.module }, "a plugin failed to follow a reload");
        }
      });
    },
    onStop(stop) {
      additions.stops.push(async () => {
        try {
          await stop();
        } catch (err) {
          log.error({ err, plugin: owner.module }, "a plugin failed to stop");
        }
      });
    },
    addTools(source) {
      assertFits("The argument of addTools", source, FUNCTION);
      additions.sources.push(guardedSource(owner, source, log));
    },
    addOperations(declared, offer = () => true) {
      assertFits("The argument of addOperations", declared, LIST);
      for (const operation of declared) {
        assertFits(operation?.name ?? "An operation", operation, OPERATION);
        additions.addOperation(owner, operation);
      }
      const tools = declared.filter(({ audience }) => audience === "tool").map((operation) => toolOf(api, operation));
      api.addTools((agent) => (offer(agent) ? tools : []));
    },
    addEventType(declared) {
      assertFits("An event type", declared, EVENT_TYPE);
      for (const [path, info] of Object.entries(declared.paths)) assertFits(`paths.${path}`, info, EVENT_PATH);
      additions.addEventType(owner, declared);
    },
    addJob(declared) {
      assertFits("A job", declared, JOB);
      additions.addJob(owner, declared.kind, declared);
    },
    addCheck(check) {
      assertFits("A check", check, CHECK);
      additions.checks.push(owner.builtIn ? check : guardedCheck(owner, check));
    },
    addChannelKind(name, kind) {
      assertFits(name, kind, CHANNEL_KIND);
      addKind(owner, additions.kinds.channels, name, guardedChannel(name, kind));
    },
    addWebhookKind(name, kind) {
      assertFits(name, kind, WEBHOOK_KIND);
      addKind(owner, additions.kinds.webhooks, name, kind);
    },
    addProviderKind(name, kind) {
      assertFits(name, kind, PROVIDER_KIND);
      addKind(owner, additions.kinds.providers, name, guardedProvider(name, kind));
    },
    on(type, hear) {
      assertFits(`The listener to ${type}`, hear, FUNCTION);
      additions.addJob(owner, `on:${type}`, {
        hears: type,
        async run(eventId, context) {
          const event = await readEvent(running().core, eventId);
          if (event) await hear(event, context);
        },
      });
    },
    data(migrations = []) {
      if (additions.migrations.has(owner.id)) throw new Error("data is called twice. Keep what the first call gave.");
      assertFits("The argument of data", migrations, LIST);
      for (const migration of migrations) assertFits("A migration", migration, FUNCTION);
      additions.migrations.set(owner.id, migrations);
      return dataOf(owner, additions, () => running().core);
    },
    onMove(fill) {
      assertFits("The argument of onMove", fill, FUNCTION);
      additions.afterMove.push(async (db) => {
        try {
          await fill(db);
        } catch (cause) {
          const message = `The plugin ${owner.module} failed, so nothing was moved: ${messageOf(cause)}`;
          throw new RouseError("unavailable", message, { cause });
        }
      });
    },
    setTaskPolicy(policy) {
      if (!owner.builtIn) throw new Error("Only rouse/task-tools sets the rules for tasks.");
      additions.policy = policy;
    },
    taskPolicy: () => settings.policy,
    call: (name, input, { caller, signal }) => running().call(name, input, caller, signal),
    zoneOf: ({ caller }) => zoneOf(running().core, running().core.store.db, caller),
    async actFor(idOrName, origin) {
      const user = await findUser(running().core.store.db, idOrName);
      if (user.disabled_at !== null) throw new RouseError("forbidden", `The user ${user.name} is disabled.`);
      const cause = causeOfOrigin(origin);
      return { signal: origin.signal, cause, caller: { userId: user.id, admin: user.admin === 1, agent: null, cause } };
    },
    async auxiliary({ maxOutputTokens = ANSWER_TOKENS, taskId, ...question }, { caller, signal }) {
      const { core, models } = running();
      const run = caller.agent?.run;
      const task = taskId === undefined ? undefined : await ownTask(core.store.db, caller.userId, taskId);
      const payer = { owner_id: caller.userId, task_id: task?.id ?? run?.taskId ?? null, run_id: run?.id ?? null };
      const taskCostLimit = task ? task.daily_cost_limit_usd : run?.costLimit;
      const paid = { payer: { ...payer, purpose: `plugin:${owner.id}` }, taskCostLimit };
      return auxiliaryCall(core, models, { ...question, ...paid, maxOutputTokens, signal });
    },
  };
  return api;
}

/** Nothing, if the ledger has let it go since. */
async function readEvent({ store }: Core, id: string): Promise<HeardEvent | undefined> {
  const query = store.db.selectFrom("events").select(["type", "scope", "payload"]).where("id", "=", id);
  const row = await query.executeTakeFirst();
  return row && { ...row, event_id: id, payload: JSON.parse(row.payload) };
}
