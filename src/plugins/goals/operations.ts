/** The operations on goals. Every run is sent these descriptions, so they are short. */
import { type Acting, defineOperation, type PluginOperation, pageFields, pageOf, teamField, z } from "../../plugin.ts";
import { type GoalDetails, type GoalView, goalDetails, goalView } from "./view.ts";

const newGoal = z.strictObject({
  objective: z
    .string()
    .trim()
    .max(10_000)
    .meta({ examples: ["Find out why the nightly build is slow."] }),
  done_when: z.string().trim().max(2000).optional(),
  workers: z.int().min(1).max(10).default(3),
  token_budget: z.int().min(1000).optional(),
  deadline: z.string().max(200).optional().describe("Like run_at"),
  access_profile: z.string().max(200).optional(),
  team: teamField,
});
export type NewGoal = z.output<typeof newGoal>;

const page = z.strictObject({ limit: pageFields.limit, cursor: z.string().optional(), team: teamField });
const byId = z.strictObject({ goal_id: z.string().trim() });

export interface Goals {
  create(goal: NewGoal, as: Acting): Promise<GoalView>;
  list(wanted: z.output<typeof page>, as: Acting): Promise<{ items: GoalView[]; next_cursor: string | null }>;
  ownerOf(input: z.output<typeof byId>): Promise<string | undefined>;
  get(id: string, as: Acting): Promise<GoalDetails>;
  change(verb: Verb, id: string, as: Acting): Promise<GoalView>;
}

type Verb = "pause" | "resume" | "cancel";
type At<Method, Path extends string> = { readonly method: Method; readonly path: `/v1/goals${Path}` };
type Change<V extends Verb> = PluginOperation<`${V}_goal`, typeof byId, typeof goalView, At<"POST", `/{goal_id}/${V}`>>;

export type GoalOperation =
  | PluginOperation<"create_goal", typeof newGoal, typeof goalView, At<"POST", "">>
  | PluginOperation<"list_goals", typeof page, ReturnType<typeof pageOf<typeof goalView>>, At<"GET", "">>
  | PluginOperation<"get_goal", typeof byId, typeof goalDetails, At<"GET", "/{goal_id}">>
  | { [V in Verb]: Change<V> }[Verb];

export function goalOperations(goals: Goals): GoalOperation[] {
  const change = <V extends Verb>(verb: V, description: string): Change<V> => ({
    name: `${verb}_goal`,
    description,
    route: { method: "POST", path: `/v1/goals/{goal_id}/${verb}` },
    audience: "tool",
    effect: "change",
    input: byId,
    output: goalView,
    ownerOf: goals.ownerOf,
    handle: ({ goal_id }, as) => goals.change(verb, goal_id, as),
  });
  return [
    defineOperation({
      name: "create_goal",
      description:
        "Starts work too big for one run. Agents plan and work in rounds, under one budget, until done_when holds.",
      route: { method: "POST", path: "/v1/goals" },
      audience: "tool",
      effect: "create",
      input: newGoal,
      output: goalView,
      handle: (goal, as) => goals.create(goal, as),
    }),
    defineOperation({
      name: "list_goals",
      description: "Lists goals, newest first.",
      route: { method: "GET", path: "/v1/goals" },
      audience: "tool",
      effect: "read",
      input: page,
      output: pageOf(goalView),
      shortRows: {
        fields: ["goal_id", "title", "status", "reason", "phase", "round", "tokens.total"],
        more: "get_goal",
      },
      handle: (wanted, as) => goals.list(wanted, as),
    }),
    defineOperation({
      name: "get_goal",
      description: "A goal and its items.",
      route: { method: "GET", path: "/v1/goals/{goal_id}" },
      audience: "tool",
      effect: "read",
      input: byId,
      output: goalDetails,
      ownerOf: goals.ownerOf,
      handle: ({ goal_id }, as) => goals.get(goal_id, as),
    }),
    change("pause", "Starts no more runs."),
    change("resume", "Undoes a pause."),
    change("cancel", "Ends it for good."),
  ];
}
