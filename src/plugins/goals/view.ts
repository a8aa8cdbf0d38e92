/** A goal as callers see it. */
import { teamView, tokensView, z } from "../../plugin.ts";

const GOAL_STATUSES = ["active", "paused", "achieved", "failed", "cancelled"] as const;

export const goalView = z
  .object({
    goal_id: z.string(),
    task_id: z.string().describe("The task that its runs belong to"),
    title: z.string(),
    team: teamView,
    objective: z.string(),
    done_when: z.string().nullable(),
    status: z.enum(GOAL_STATUSES),
    reason: z.enum(["budget", "deadline", "no_progress", "provider"]).nullable().describe("Why it failed"),
    summary: z.string().nullable().describe("What the judge last said, or how it ended"),
    phase: z.enum(["planning", "working", "judging"]).nullable().describe("Null once it has ended"),
    waiting: z.string().nullable().describe("The cost limit that holds it up"),
    round: z.int().describe("Each round is one plan, its items and a verdict"),
    planner_run_id: z.string().nullable().describe("Set while the planner is at work"),
    workers: z.int(),
    item_counts: z.object({ open: z.int(), working: z.int(), done: z.int(), failed: z.int(), dropped: z.int() }),
    access_profile: z.string(),
    token_budget: z.int().describe("For all its runs together"),
    tokens: tokensView,
    cost_usd: z.number().nullable().describe("Of its runs and its judge. Null if any call had no price"),
    deadline: z.string().nullable(),
    created_at: z.string(),
    finished_at: z.string().nullable(),
  })
  .meta({ id: "Goal" });
export type GoalView = z.infer<typeof goalView>;

const itemView = z.object({
  number: z.int(),
  round: z.int(),
  text: z.string(),
  status: goalView.shape.item_counts.keyof().describe("dropped: the goal ended first"),
  run_id: z.string().nullable(),
  result: z.string().nullable().describe("The start of its findings, or why it failed"),
  path: z.string().describe("In the owner's private knowledge base: its findings once it is done, and else the item"),
});

export const goalDetails = goalView.extend({ items: z.array(itemView).describe("Oldest first") });
export type GoalDetails = z.infer<typeof goalDetails>;
