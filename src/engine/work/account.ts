/** The limits that are looked at before each model call of a turn. */
import type { Account } from "../../agent/types.ts";
import { prepared } from "../../store/prepared.ts";
import type { Core } from "../core/core.ts";
import type { Hold } from "../core/operation.ts";
import { TurnLost } from "../turns/turns.ts";
import { costRefusal } from "../usage/cost-limits.ts";
import { type Payer, spentByTask, sumOf } from "../usage/usage.ts";
import type { HeldTurn } from "./claim.ts";

const spentIfHeld = prepared((db, { id, attempt }: Hold) =>
  db
    .selectFrom("turns")
    .select(db.selectFrom("usage").select(sumOf("input + output").as("total")).where("turn_id", "=", id).as("spent"))
    .where("id", "=", id)
    .where("attempt", "=", attempt),
);

export function accountOf(core: Core, turn: HeldTurn, payer: Omit<Payer, "turn_id" | "purpose">): Account {
  const { row } = turn;
  const spender = { ...payer, daily_cost_limit_usd: row.daily_cost_limit_usd };
  return {
    budget: row.token_budget,
    // Asked before each model call, so this is also where a worker that lost its turn is kept from making one.
    spent: () =>
      turn.read(async (db) => {
        const [held] = await spentIfHeld(db, { id: row.id, attempt: row.attempt });
        if (!held) throw new TurnLost();
        return held.spent ?? 0;
      }),
    ...(row.shared_token_budget !== null && {
      shared: { budget: row.shared_token_budget, spent: () => turn.read((db) => spentByTask(db, payer.task_id ?? "")) },
    }),
    costRefusal: () => turn.read((db) => costRefusal(core, db, spender, row.model)),
  };
}
