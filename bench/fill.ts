/** Writes admin a long history straight into a new database. Nothing in it falls due for a day. */
import { join } from "node:path";
import Database from "better-sqlite3";
import pg from "pg";

export interface Sizes {
  tasks: number;
  runs: number;
}

/** It has half of all runs, as a task that fires every few minutes soon does. */
export const BUSY_TASK = "task_1";
export const CALLS_PER_RUN = 3;
export const DAYS = 90;
const DAY = 86_400_000;
const HOUR = 3_600_000;

/**
 * `postgres` is the database's address. Without it, the database is SQLite in `home`. The calls of the last hour are
 * written only once `sweep` has resolved, so that the server is left as it is just before its next sweep.
 */
export async function fill(
  home: string,
  postgres: string | undefined,
  sizes: Sizes,
  sweep: () => Promise<void>,
): Promise<void> {
  const now = Date.now();
  // On PostgreSQL, autovacuum would have done its part as the history grew.
  const run = async (script: string, upkeep: string[] = []): Promise<void> =>
    postgres === undefined ? onSqlite(home, script) : onPostgres(postgres, [script, ...upkeep]);
  await run(`${scriptOf(sizes, now)} ${callsOf(`created_at < ${now - HOUR}`)}`, ["analyze"]);
  await sweep();
  await run(callsOf(`finished_at > ${now - HOUR} and created_at between ${now - HOUR} and ${now}`), ["vacuum analyze"]);
}

function onSqlite(home: string, script: string): void {
  new Database(join(home, "rouse.db")).exec(`pragma cache_size = -500000; pragma synchronous = off; ${script}`).close();
}

async function onPostgres(url: string, scripts: string[]): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  // It spares the check of each row's foreign keys.
  await client.query("set session_replication_role = replica");
  for (const script of scripts) await client.query(script);
  await client.end();
}

function upTo(count: number): string {
  return `with recursive n (i) as (select cast(1 as bigint) union all select i + 1 from n where i < ${count})`;
}

/** No task is disabled and no run is running, since a filter that finds nothing has the most to look through. */
function scriptOf({ tasks, runs }: Sizes, now: number): string {
  const start = now - DAYS * DAY;
  const admin = "(select id from users where name = 'admin')";
  const text = `'${"Read the builds of the last day, and say which failed. ".repeat(10)}'`;
  return `
    ${upTo(tasks)}, drawn as (
      select i, case i % 5 when 0 then 'once' when 2 then 'event' else 'cron' end as kind from n)
    insert into tasks (id, created_at, owner_id, title, folded_title, prompt, status, kind, run_at, cron, on_type,
      timezone, anchor_at, revision, next_fire_at, missed, access_profile, daily_cost_limit_usd,
      consecutive_failures, chain, ended_at)
    select 'task_' || i, ${start}, ${admin}, 'Report ' || i, 'REPORT ' || i, ${text},
      case when kind = 'once' then 'completed' when i % 20 = 3 then 'paused' when i % 20 = 4 then 'cancelled'
        else 'active' end,
      kind, case kind when 'once' then ${start} end, case kind when 'cron' then (i % 60) || ' 9 * * mon-fri' end,
      case kind when 'event' then 'task.disabled' end,
      'Europe/Berlin', ${start}, 1, case kind when 'cron' then ${now + DAY} + i * 1000 end, 'run_once', 'standard',
      case when i % 10 = 1 then 50 end, 0, '[]', case when kind = 'once' or i % 20 = 4 then ${now} end
    from drawn;

    ${upTo(runs)}, drawn as (
      select i, ${start} + i * ${Math.floor((DAYS * DAY - 60_000) / runs)} as at,
        case when i % 97 = 0 then 'failed' else 'succeeded' end as status from n)
    insert into runs (id, conversation_id, created_at, owner_id, task_id, status, blocked, fired_by, revision,
      scheduled_for, chain, model, started_at, finished_at, final_answer, error_kind, error)
    select 'run_' || i, 'conv_' || i, at, ${admin},
      case i % 2 when 0 then '${BUSY_TASK}' else 'task_' || (i / 2 % ${tasks} + 1) end,
      status, 0, 'schedule', 1, at, '[]', 'local/model-' || (i % 3), at, at + 9000,
      case status when 'succeeded' then ${text} end, case status when 'failed' then 'timeout' end,
      case status when 'failed' then 'It ran out of time.' end
    from drawn;

    insert into conversations (id, created_at, owner_id, run_id, title, wants_title)
    select conversation_id, created_at, owner_id, id, 'Report', 0 from runs order by seq;`;
}

function callsOf(runs: string): string {
  return `${upTo(CALLS_PER_RUN)}
    insert into usage (id, created_at, owner_id, task_id, run_id, turn_id, purpose, model,
      input, cached, cache_write, output, cost_nanos, estimated)
    select 'use_' || seq || '_' || i, created_at + i * 1000, owner_id, task_id, id, 'turn_' || seq, 'agent', model,
      4000 * i, 3000 * (i - 1), 0, 300, 1000000 * i + seq % 1009, 0
    from runs, n where ${runs} order by seq, i;`;
}
