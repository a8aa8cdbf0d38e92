import type { ReactNode } from "react";
import { formatCount, headline } from "../../../src/base/text.ts";
import { tokensText } from "../../../src/base/token-text.ts";
import type { Goal } from "../api/client.ts";
import { Row } from "../ui/list.tsx";
import { Mark } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { progressOf, standingOf } from "./words.ts";

export function GoalRow({ goal }: { goal: Goal }): ReactNode {
  return (
    <Row
      href={`/goals/${goal.goal_id}`}
      mark={<Mark status={goal.status} />}
      title={headline(goal.objective, 120)}
      detail={`${standingOf(goal)} · ${progressOf(goal)}`}
      aside={
        <>
          <Relative at={goal.finished_at ?? goal.created_at} />
          <span>
            {tokensText(goal.tokens)} of {formatCount(goal.token_budget)} tokens
          </span>
        </>
      }
    />
  );
}
