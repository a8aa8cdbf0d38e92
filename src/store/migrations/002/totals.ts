/** Totals of the usage rows, for reports over long periods, and the indexes that keep a long history quick to read. */

const SUMS = `input bigint not null, cached bigint not null, cache_write bigint not null, output bigint not null,
  cost_nanos bigint not null, estimated_calls bigint not null, unpriced_calls bigint not null`;

const START_OVER = `
  delete from spend_by_model;
  delete from spend_by_task;
  delete from task_spend;
  update spend_mark set seq = 0, generation = generation + 1;`;

const MOVED = "create trigger usage_moved after update of owner_id, created_at on usage for each row";

/** A row that is in the totals seldom moves, as when its task is given to a team. They are then added up anew. */
const ON_A_MOVE = {
  sqlite: [`${MOVED} when old.seq <= (select seq from spend_mark) begin ${START_OVER} end`],
  postgres: [
    // The lock waits for a sweep that is adding the row, and keeps the next one back until the move has committed.
    `create function usage_moved() returns trigger language plpgsql as $$ begin
       if old.seq <= (select seq from spend_mark for update) then ${START_OVER} end if;
       return null;
     end $$`,
    `${MOVED} execute function usage_moved()`,
  ],
};

export function totals(kind: "sqlite" | "postgres"): string[] {
  const inKeyOrder = kind === "sqlite" ? "without rowid" : "";
  return [
    "create table spend_mark (id integer primary key, seq bigint not null, generation bigint not null)",
    "insert into spend_mark values (1, 0, 0)",

    `create table spend_by_model (owner_id text not null, starts_at bigint not null, kind text not null,
       model text not null, ${SUMS}, primary key (owner_id, starts_at, kind, model)) ${inKeyOrder}`,
    "create index spend_by_model_in_time on spend_by_model (starts_at)",

    `create table spend_by_task (task_id text not null, starts_at bigint not null, owner_id text not null,
       kind text not null, ${SUMS}, primary key (task_id, starts_at, owner_id, kind)) ${inKeyOrder}`,
    "create index spend_by_task_in_time on spend_by_task (starts_at, owner_id, kind, task_id, cost_nanos, input, output)",

    `create table task_spend (task_id text primary key, owner_id text, cost bigint not null, tokens bigint not null,
       first_at bigint not null, last_at bigint not null) ${inKeyOrder}`,
    "create index task_spend_in_order on task_spend (cost, tokens, owner_id, first_at, last_at)",

    ...ON_A_MOVE[kind],

    // These two spare a look at each task's row, which is long with its prompt.
    "drop index tasks_by_owner",
    "create index tasks_by_owner on tasks (owner_id, seq, declared_name, folded_title)",
    `create index tasks_limited on tasks (owner_id, seq, id, status, daily_cost_limit_usd, title)
       where daily_cost_limit_usd is not null`,
  ];
}
