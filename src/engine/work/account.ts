/** The limits that are looked at before each model call of a turn. */

import { failure } from "../../agent/ending.ts";
import type { Account } from "../../agent/types.ts";
import { SECOND } from "../../base/clock.ts";
import { prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { TurnAttempt } from "../core/operation.ts";
import { type CostedCall, type Crowded, withinCostLimits } from "../model-calls/in-flight.ts";
import { type Turn, TurnLost } from "../turns/turns.ts";
import { costRefusal } from "../usage/cost-limits.ts";
import { spentByTask, sumOf } from "../usage/usage.ts";
import { waitUntil } from "../waits/waits.ts";
import type { Work } from "./work.ts";

const LOOK_AGAIN = 30 * SECOND;

const spentIfClaimed = prepared((db, { id, attempt }: TurnAttempt) =>
  db
    .selectFrom("turns")
    .select(db.selectFrom("usage").select(sumOf("input + output").as("total")).where("turn_id", "=", id).as("spent"))
    .where("id", "=", id)
    .where("attempt", "=", attempt),
);

export function accountOf({ core, models, claim, payer }: Work): Account {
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
    async withinCostLimits(model, request, call) {
      const costed: CostedCall = {
        spender,
        model,
        request,
        signal: claim.signal,
        write: (work) => claim.write(work),
        park: (tx, crowded) => claim.saveTimes(tx).then(() => waitForCalls(core, tx, turn, crowded)),
      };
      const result = await withinCostLimits(core, models, costed, call);
      return typeof result === "object" && "refusal" in result ? failure("cost_limit", result.refusal) : result;
    },
  };
}

/** The end of a call wakes it. The time is for a wake that was lost, or a call whose machine died. */
function waitForCalls(core: Core, tx: Tx, turn: Turn, crowded: Crowded): Promise<unknown> {
  const until = tx.now + Math.round(LOOK_AGAIN * (1 + Math.random()));
  return waitUntil(core, tx, turn, { kind: "cost_limit", until, ...crowded });
}
