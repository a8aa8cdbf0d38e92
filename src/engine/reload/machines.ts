/**
 * A reload on several machines. The one that was asked leads: it takes the one row of `reloads`, and puts an id there.
 * Each other machine sees the new id, reads its own files, and answers in its row of `machines`.
 */
import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { MINUTE, SECOND, sleep, systemClock } from "../../base/clock.ts";
import { hasCode, messageOf, RouseError } from "../../base/errors.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import { cut } from "../../base/text.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import type { MachineReport, Reloaded } from "../core/reloading.ts";
import { clearProblem, tellAdmins } from "../notices/system.ts";
import { type Fingerprint, keysThatDiffer } from "./changes.ts";

/** A signal may be lost. Each look also shows that this machine is alive. */
const LOOK_AGAIN = 15 * SECOND;
const TAKEN_FOR_DEAD = 3 * LOOK_AGAIN;
/** After this, a leader is taken to have died. */
const LEASE = MINUTE;
const WAIT_FOR_ANSWERS = 5 * SECOND;
const WAIT_FOR_LEADER = 15 * SECOND;

/** Reloads this machine. It calls `answer` once the new settings are in force, and starts no run until that is over. */
type Follow = (answer: (own: Fingerprint) => Promise<void>) => Promise<void>;
type AskOthers = (own: () => Fingerprint) => Promise<MachineReport[]>;

export class Machines {
  readonly #core: Core;
  readonly #id = randomUUID();
  readonly #name = `${hostname()}, process ${process.pid}`;
  readonly #loop: Repeating;
  readonly #stopListening: () => void;
  /** The last reload that this machine led or followed, or that came before its start. */
  #done: string | null;

  static async join(core: Core, follow: Follow): Promise<Machines> {
    const machines = new Machines(core, follow, (await latest(core))?.reload_id ?? null);
    await core.store
      .write((tx) => machines.#save(tx))
      .catch(async (error: unknown) => {
        await machines.leave();
        throw error;
      });
    return machines;
  }

  private constructor(core: Core, follow: Follow, done: string | null) {
    this.#core = core;
    this.#done = done;
    this.#loop = repeat(core, "following other machines' reloads", () => this.#look(follow));
    this.#stopListening = core.store.signals.on("reload", this.#loop.wake);
  }

  async lead(reload: (askOthers: AskOthers) => Promise<Reloaded>): Promise<Reloaded> {
    const { store } = this.#core;
    if (!(await waitUntil(() => this.#takeLead(), WAIT_FOR_LEADER))) {
      throw new RouseError("conflict", "Another machine is reloading. Try again in a minute.");
    }
    try {
      return await reload((own) => this.#askOthers(own()));
    } finally {
      // If this fails, the lease runs out.
      await store
        .write(({ db }) => db.updateTable("reloads").set({ leader: null }).where("leader", "=", this.#id).execute())
        .catch(() => {});
    }
  }

  async leave(): Promise<void> {
    this.#stopListening();
    await this.#loop.stop();
    // If this fails, the others take it for dead.
    await this.#core.store.write((tx) => forget(tx, this.#id)).catch(() => {});
  }

  async #takeLead(): Promise<boolean> {
    const taken = await this.#core.store.write(({ db, now }) => {
      const lease = { leader: this.#id, expires_at: now + LEASE };
      return db
        .insertInto("reloads")
        .values({ id: 1, ...lease, reload_id: null, fingerprint: "{}" })
        .onConflict((conflict) =>
          conflict
            .column("id")
            .doUpdateSet(lease)
            .where((eb) =>
              eb(eb.fn.coalesce("reloads.leader", eb.val(this.#id)), "=", this.#id).or("reloads.expires_at", "<=", now),
            ),
        )
        .returning("id")
        .executeTakeFirst();
    });
    return taken !== undefined;
  }

  async #askOthers(own: Fingerprint): Promise<MachineReport[]> {
    const { store, clock } = this.#core;
    const reload_id = randomUUID();
    await store.write(async (tx) => {
      await tx.db
        .updateTable("reloads")
        .set({ reload_id, fingerprint: JSON.stringify(own) })
        .execute();
      await clearProblem(tx, problemOf(this.#id));
      tx.signal("reload");
    });
    this.#done = reload_id;
    const others = store.db
      .selectFrom("machines")
      .selectAll()
      .where("id", "!=", this.#id)
      .where("seen_at", ">", clock.now() - TAKEN_FOR_DEAD)
      .orderBy("name");
    let rows: RowOf<"machines">[] = [];
    await waitUntil(async () => {
      rows = await others.execute();
      return rows.every((row) => row.reload_id === reload_id);
    }, WAIT_FOR_ANSWERS);
    return rows.map(({ name, status, detail, ...row }) =>
      row.reload_id === reload_id && status ? { name, status, detail } : { name, status: "silent", detail: null },
    );
  }

  async #look(follow: Follow): Promise<number> {
    const { store, redact } = this.#core;
    const reload = await latest(this.#core);
    if (reload && reload.reload_id !== this.#done && reload.leader !== this.#id) {
      const { reload_id } = reload;
      await follow(async (own) => {
        const keys = keysThatDiffer(own, JSON.parse(reload.fingerprint));
        await this.#answer(reload_id, keys.length > 0 ? "differs" : "reloaded", keys.join(", "));
        await waitUntil(async () => {
          const now = await latest(this.#core);
          return now?.leader !== reload.leader || now.leader === null || now.reload_id !== reload_id;
        }, WAIT_FOR_LEADER);
      }).catch((error: unknown) => {
        if (hasCode(error, "unavailable")) throw error;
        return this.#answer(reload_id, "failed", redact(messageOf(error)));
      });
      this.#done = reload_id;
    }
    await store.write(async (tx) => {
      await this.#save(tx);
      const dead = tx.db
        .selectFrom("machines")
        .select("id")
        .where("seen_at", "<=", tx.now - TAKEN_FOR_DEAD);
      for (const { id } of await dead.forUpdate().skipLocked().execute()) await forget(tx, id);
    });
    return LOOK_AGAIN;
  }

  /** Each machine tells the admins of itself, since its answer may come after the leader has replied. */
  async #answer(reload_id: string | null, status: "reloaded" | "differs" | "failed", words: string): Promise<void> {
    const detail = words ? cut(words, 2000) : null;
    const [heading, advice] =
      status === "failed"
        ? ["could not reload", "It goes on with the config that it had. Mend its files, and run rouse reload."]
        : ["has another config", "Give every machine the same files, and run rouse reload. These keys differ:"];
    const key = problemOf(this.#id);
    const problem = { key, heading: `A machine ${heading}: ${this.#name}`, text: `${advice}\n\n${detail}` };
    await this.#core.store.write(async (tx) => {
      const before = await tx.db.selectFrom("machines").select("detail").where("id", "=", this.#id).executeTakeFirst();
      await this.#save(tx, { reload_id, status, detail });
      if (detail === null || before?.detail !== detail) await clearProblem(tx, key);
      if (detail !== null) await tellAdmins(this.#core, tx, problem);
    });
    if (detail !== null) this.#core.log.warn({ detail }, `this machine ${heading}`);
  }

  async #save({ db, now }: Tx, answer: Partial<RowOf<"machines">> = {}): Promise<void> {
    const change = { ...answer, seen_at: now };
    await db
      .insertInto("machines")
      .values({ id: this.#id, name: this.#name, ...change })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(change))
      .execute();
  }
}

function latest({ store }: Core): Promise<RowOf<"reloads"> | undefined> {
  return store.db.selectFrom("reloads").selectAll().executeTakeFirst();
}

function problemOf(machineId: string): string {
  return `machine:${machineId}`;
}

async function forget(tx: Tx, machineId: string): Promise<void> {
  await tx.db.deleteFrom("machines").where("id", "=", machineId).execute();
  await clearProblem(tx, problemOf(machineId));
}

/** Not on the engine's clock: other machines work in real time, even while that clock stands still. */
async function waitUntil(holds: () => Promise<boolean>, longest: number): Promise<boolean> {
  const began = systemClock.elapsed();
  for (let pause = 5; !(await holds()); pause = Math.min(2 * pause, 100)) {
    if (systemClock.elapsed() - began >= longest) return false;
    await sleep(systemClock, pause);
  }
  return true;
}
