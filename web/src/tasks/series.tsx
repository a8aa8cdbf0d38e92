/** A series is a task whose runs a plugin starts, as a goal's are. It can only be paused, resumed or cancelled. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";

export function isSeries({ kind, run_at }: Task): boolean {
  return kind === "once" && run_at === null;
}

export function GoalOf({ task }: { task: Task }): ReactNode {
  const goal = useRead("list_goals", { limit: 200 }).data?.items.find(({ task_id }) => task_id === task.task_id);
  return (
    goal && (
      <p className="note">
        This task holds the runs of a goal. <Link href={`/goals/${goal.goal_id}`}>Open the goal</Link>
      </p>
    )
  );
}
