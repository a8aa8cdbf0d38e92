/** A plugin's handle on the database. */
import { randomUUID } from "node:crypto";
import type { Kysely } from "kysely";
import type { Core } from "../engine/core/core.ts";
import { type Cause, causeOf } from "../engine/core/operation.ts";
import { sendPluginJob } from "../engine/core/plugin-jobs.ts";
import { recordEvent } from "../engine/events/record.ts";
import { clearProblem, tellAdmins } from "../engine/notices/system.ts";
import { whileClaimed } from "../engine/turns/turns.ts";
import { findUser } from "../engine/users/users.ts";
import type { PluginData, PluginTx } from "../plugin-api/data.ts";
import type { Origin } from "../plugin-api/origin.ts";
import type { Tx } from "../store/store.ts";
import type { Additions, Owner } from "./additions.ts";
import { assertJobInHand, type SentJob } from "./jobs.ts";
import { runsInTx } from "./runs.ts";

const MAX_PAYLOAD_LENGTH = 100_000;

export function causeOfOrigin({ caller, cause = null }: Origin): Cause | null {
  return (caller && causeOf(caller)) ?? cause;
}

export function dataOf<Tables>(owner: Owner, additions: Additions, opened: () => Core): PluginData<Tables> {
  return {
    get kind() {
      return opened().store.kind;
    },
    get db() {
      return opened().store.db as unknown as Kysely<Tables>;
    },
    write(origin, work) {
      const core = opened();
      return core.store.write(async (tx) => {
        await assertJobInHand(core, tx, origin);
        const result = await whileClaimed(tx, origin.caller?.agent?.turn, () => work(txOf(core, tx, origin)));
        if (!origin.prepares) await origin.caller?.withWrite?.(tx, result);
        return result;
      });
    },
  };

  function txOf(core: Core, tx: Tx, origin: Origin): PluginTx<Tables> {
    const cause = causeOfOrigin(origin);
    const user = origin.owner === undefined ? origin.caller?.userId : origin.owner;
    return {
      db: tx.db as unknown as Kysely<Tables>,
      now: tx.now,
      runs: runsInTx(core, tx, origin, owner.id),
      async tellAdmins(problem) {
        await tellAdmins(core, tx, { ...problem, key: `plugin:${owner.id}:${problem.key}` });
      },
      clearProblem: (key) => clearProblem(tx, `plugin:${owner.id}:${key}`),
      async emit(type, { scope = owner.id, subject, key = randomUUID(), owner: named, payload }) {
        if (!additions.emits(owner, type)) throw new Error(`The plugin ${owner.id} has not added the type ${type}.`);
        const text = core.redact(JSON.stringify(payload));
        if (text.length > MAX_PAYLOAD_LENGTH) {
          throw new Error(`A payload is up to ${MAX_PAYLOAD_LENGTH} characters of JSON; ${type} has ${text.length}.`);
        }
        const about = { scope: core.redact(scope), subject: subject && core.redact(subject) };
        const once = { source: "rouse", dedupeKey: `${type}:${key}` };
        await recordEvent(core, tx, {
          type,
          ...about,
          ...once,
          payload: JSON.parse(text),
          ownerId: named === undefined ? (user ?? null) : named && (await findUser(tx.db, named)).id,
          causedBy: cause,
        });
      },
      async send(name, subject, at) {
        const kind = `${owner.id}.${name}`;
        if (!additions.jobs.has(kind)) throw new Error(`The plugin ${owner.id} has not added the job ${name}.`);
        const job: SentJob = { kind, subject, cause, owner: user, at };
        await sendPluginJob(core, tx, job, at);
      },
    };
  }
}
