import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useList, useLookAgain } from "../api/queries.ts";
import { List } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { GoalRow } from "./goal-row.tsx";

export function GoalList(): ReactNode {
  const goals = useList("list_goals", {});
  useLookAgain("list_goals", goals.data?.some(({ finished_at }) => !finished_at) ?? false);
  const empty = (
    <Empty title="No goals yet">
      A goal is for work too big for one run: agents plan and work in rounds until it is done, under one budget.{" "}
      <Link href="/goals/new">Start one</Link>, or <Link href="/chat">ask in the chat</Link>.
    </Empty>
  );
  return (
    <Page
      title="Goals"
      actions={
        <Link className="button primary" href="/goals/new">
          <Plus aria-hidden /> New goal
        </Link>
      }
    >
      <div className="roomy">
        <List list={goals} empty={empty}>
          {(goal) => <GoalRow key={goal.goal_id} goal={goal} />}
        </List>
      </div>
    </Page>
  );
}
