/** The limits that are looked at before each model call of a turn. */

import type { Account } from "../../agent/types.ts";
import { prepared } from "../../store/prepared.ts";
import type { TurnAttempt } from "../core/operation.ts";
import { TurnLost } from "../turns/turns.ts";
import { costRefusal } from "../usage/cost-limits.ts";
import { spentByTask, sumOf } from "../usage/usage.ts";
import type { Work } from "./work.ts";

const spentIfClaimed = prepared((db, { id, attempt }: TurnAttempt) =>
  db
    .selectFrom("turns")
    .select(db.selectFrom("usage").select(sumOf("input + output").as("total")).where("turn_id", "=", id).as("spent"))
    .where("id", "=", id)
    .where("attempt", "=", attempt),
);

export function accountOf({ core, claim, payer }: Work): Account {
  const { turn } = claim;
  const spender = { ...payer, daily_cost_limit_usd: turn.daily_cost_limit_usd };
  return {
    budget: turn.token_budget,
    // Asked before each model call, so this is also where a worker that lost its turn is kept from making one.
    spent: () =>
      claim.read(async (db) => {
        const [claimed] = await spentIfClaimed(db, { id: turn.id, attempt: turn.attempt });
        if (!claimed) throw new TurnLost();
        return claimed.spent ?? 0;
      }),
    ...(turn.shared_token_budget !== null && {
      shared: {
        budget: turn.shared_token_budget,
        spent: () => claim.read((db) => spentByTask(db, payer.task_id ?? "")),
      },
    }),
    costRefusal: () => claim.read((db) => costRefusal(core, db, spender, turn.model)),
  };
}
