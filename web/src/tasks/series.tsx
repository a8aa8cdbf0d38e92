/** A series is a task whose runs a plugin starts, as a goal's are. It can only be paused, resumed or cancelled. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";

/** Every other one-off has a time. */
export function isSeries({ kind, run_at }: Task): boolean {
  return kind === "once" && run_at === null;
}

export function GoalOf({ task }: { task: Task }): ReactNode {
  const goal = useRead("get_goal", { goal_id: task.task_id }).data;
  return (
    goal && (
      <p className="note">
        This task holds the runs of a goal. <Link href={`/goals/${goal.goal_id}`}>Open the goal</Link>
      </p>
    )
  );
}
