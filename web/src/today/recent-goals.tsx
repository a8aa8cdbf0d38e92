import type { ReactNode } from "react";
import { Link } from "wouter";
import { DAY } from "../../../src/base/clock.ts";
import { useRead } from "../api/queries.ts";
import { GoalRow } from "../goals/goal-row.tsx";
import { Rows } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";

const SHOWN = 4;

/** A goal's last run says little of the goal, which can fail though every run succeeded. */
export function RecentGoals(): ReactNode {
  const goals = useRead("list_goals", {}).data?.items ?? [];
  const recent = goals.filter(({ finished_at }) => !finished_at || Date.parse(finished_at) > Date.now() - DAY);
  if (recent.length === 0) return null;
  return (
    <Section title="Goals" aside={<Link href="/goals">All goals</Link>}>
      <div className="roomy">
        <Rows>
          {recent.slice(0, SHOWN).map((goal) => (
            <GoalRow key={goal.goal_id} goal={goal} />
          ))}
        </Rows>
      </div>
    </Section>
  );
}
