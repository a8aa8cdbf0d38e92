/** Totals of the usage rows up to a mark. `engine/usage/roll-up.ts` writes them, and only reports read them. */

/** The sums of a quarter of an hour. */
interface Quarter {
  owner_id: string;
  starts_at: number;
  kind: string;
  input: number;
  cached: number;
  cache_write: number;
  output: number;
  cost_nanos: number;
  estimated_calls: number;
  unpriced_calls: number;
}

export interface SpendTables {
  /** One row: the last usage row that is in the totals, and how often a trigger has emptied them. */
  spend_mark: { id: number; seq: number; generation: number };
  spend_by_model: Quarter & { model: string };
  spend_by_task: Quarter & { task_id: string };
  /** All that a task's runs have ever spent, and the first and last quarter of that. It has no owner if several paid. */
  task_spend: {
    task_id: string;
    owner_id: string | null;
    cost: number;
    tokens: number;
    first_at: number;
    last_at: number;
  };
}
