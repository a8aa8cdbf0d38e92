/** Rouse and the baseline behind one interface, so that one piece of code measures both. */
import { fileURLToPath } from "node:url";
import pg from "pg";
import { PgBoss } from "pg-boss";
import { launch, type Program } from "../program.ts";
import { Server } from "../server.ts";
import type { Model } from "./model.ts";

const CONCURRENCY = 50;
const PROMPT = "Check that all is well.";

export interface Subject {
  /** The process that is running now. */
  readonly program: Program;
  /** How many milliseconds it may need to schedule a burst. */
  readonly burstLead: number;
  /** One run for each time, in epoch milliseconds. */
  schedule(times: readonly number[]): Promise<void>;
  /** Whether every run so far has its answer stored. It throws if one has failed. */
  isDone(): Promise<boolean>;
  restart(): Promise<void>;
  close(): Promise<void>;
}

export interface RouseSubject extends Subject {
  readonly server: Server;
}

/** Without a `url`, it is on SQLite. */
export async function startRouse(model: Model, url: string | null, more: object = {}): Promise<RouseSubject> {
  const server = await Server.start({
    model: "local/bench",
    providers: { local: { kind: "openai-compatible", base_url: model.url } },
    prices: { "local/bench": { input: 1, output: 2 } },
    database: { url },
    jobs: { concurrency: CONCURRENCY },
    tasks: { max_per_user: 1_000_000 },
    ...more,
  });
  const newest = async (status: string): Promise<{ error: string; error_kind: string } | undefined> =>
    (await server.call<{ items: { error: string; error_kind: string }[] }>(`/v1/runs?limit=1&status=${status}`))
      .items[0];
  let failedBefore: unknown;
  return {
    server,
    burstLead: url ? 12_000 : 5000,
    get program() {
      return server.program;
    },
    async schedule(times) {
      failedBefore = JSON.stringify(await newest("failed"));
      const bodies = times.map((time) => JSON.stringify({ prompt: PROMPT, run_at: new Date(time).toISOString() }));
      await Promise.all(bodies.map((body) => server.call("/v1/tasks", body)));
    },
    async isDone() {
      if ((await newest("queued")) || (await newest("running"))) return false;
      const failed = JSON.stringify(await newest("failed"));
      if (failed !== failedBefore) throw new Error(`A run failed: ${failed}`);
      return true;
    },
    restart: () => server.restart(),
    close: () => server.close(),
  };
}

export async function startBaseline(model: Model, url: string): Promise<Subject> {
  const worker = fileURLToPath(new URL("baseline-worker.js", import.meta.url));
  const env = { DATABASE_URL: url, MODEL_URL: model.url, CONCURRENCY: String(CONCURRENCY) };
  let program = await launch([worker], env, "ready");
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  const db = { executeSql: (text: string, values?: unknown[]) => pool.query(text, values) };
  const boss = await new PgBoss({ db, supervise: false, schedule: false }).start();
  let sent = 0;
  return {
    burstLead: 2000,
    get program() {
      return program;
    },
    async schedule(times) {
      sent += times.length;
      await boss.insert(
        "runs",
        times.map((time) => ({ data: { prompt: PROMPT }, startAfter: new Date(time) })),
      );
    },
    isDone: async () => Number((await pool.query("select count(*) from results")).rows[0].count) === sent,
    async restart() {
      await program.stop();
      program = await launch([worker], env, "ready");
    },
    async close() {
      await program.stop();
      await boss.stop({ graceful: false });
      await pool.end();
    },
  };
}
