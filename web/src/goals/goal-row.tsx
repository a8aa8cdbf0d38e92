import type { ReactNode } from "react";
import { headline } from "../../../src/base/text.ts";
import type { Goal } from "../api/client.ts";
import { Row } from "../ui/list.tsx";
import { inWords, Mark } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { progressOf, standingOf } from "./words.ts";

export function GoalRow({ goal }: { goal: Goal }): ReactNode {
  return (
    <Row
      href={`/goals/${goal.goal_id}`}
      mark={<Mark status={goal.status} />}
      title={headline(goal.objective, 120)}
      detail={`${inWords(goal.status)} ${standingOf(goal)} · ${progressOf(goal)}${goal.team ? ` · ${goal.team}` : ""}`}
      aside={
        <>
          <Relative at={goal.finished_at ?? goal.created_at} />
          <span>{Math.floor((100 * goal.tokens.total) / goal.token_budget)}% of budget</span>
        </>
      }
    />
  );
}
