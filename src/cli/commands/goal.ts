/** `rouse goal`. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { invalid } from "../../base/errors.ts";
import { formatCount, headline } from "../../base/text.ts";
import type { Client, OutputOf } from "../../client/client.ts";
import { formatCost } from "../../engine/usage/token-text.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";
import { find } from "../find.ts";
import { readText } from "../input.ts";
import { details, table, time } from "../layout.ts";
import { note } from "../output.ts";
import { showApproval } from "../views.ts";
import { patiently } from "../wait.ts";

type Goal = OutputOf<"create_goal">;
type GoalDetails = OutputOf<"get_goal">;

const LOOK_AGAIN_MS = 500;
const waitFlag = { wait: [null, "follow it to its end, and exit with 0 only if it is achieved"] } as const;

function findGoal(client: Client, typed: string): Promise<string> {
  return find(typed, {
    thing: "goal",
    prefix: "goal_",
    list: (page) => client.call("list_goals", page),
    describe: ({ goal_id, title, objective, status }) => ({ id: goal_id, title, name: objective, status }),
  });
}

function statusOf({ status, reason, phase, waiting }: Goal): string {
  const more = status === "active" ? (waiting ? "waiting" : phase) : reason;
  return more ? `${status} (${more})` : status;
}

function progressOf({ item_counts }: Goal): string {
  return `${item_counts.done} of ${Object.values(item_counts).reduce((sum, count) => sum + count)}`;
}

function tokensOf({ tokens, token_budget }: Goal): string {
  return `${formatCount(tokens.total)} of ${formatCount(token_budget)}`;
}

function showGoal(goal: Goal | GoalDetails): string {
  const fields = details({
    goal: goal.goal_id,
    team: goal.team,
    objective: goal.objective,
    "done when": goal.done_when,
    status: statusOf(goal),
    waiting: goal.waiting,
    summary: goal.summary,
    round: goal.round,
    "items done": progressOf(goal),
    workers: goal.workers,
    profile: goal.access_profile,
    tokens: tokensOf(goal),
    cost: formatCost(goal.cost_usd),
    deadline: goal.deadline && time(goal.deadline),
    runs: `rouse run list ${goal.task_id}`,
  });
  if (!("items" in goal) || goal.items.length === 0) return fields;
  const items = table(goal.items, {
    "#": ({ number }) => number,
    status: ({ status }) => status,
    item: ({ text }) => text,
    run: ({ run_id }) => run_id,
  });
  return `${fields}\n\n${items}`;
}

/** Sets the exit code to the goal's result. */
async function waitForGoal(goal_id: string): Promise<GoalDetails> {
  const asked = new Set<string>();
  for (let shown = ""; ; await sleep(LOOK_AGAIN_MS)) {
    const goal = await patiently((client) => client.call("get_goal", { goal_id }));
    if (goal.finished_at !== null) {
      if (goal.status !== "achieved") process.exitCode = 1;
      return goal;
    }
    const state = `${goal_id} is ${statusOf(goal)}, in round ${goal.round}. ${goal.waiting ?? `Items done: ${progressOf(goal)}.`}`;
    if (state !== shown) note(state);
    shown = state;
    const runs = await patiently((client) =>
      client.call("list_task_runs", { task_id: goal.task_id, status: "running" }),
    );
    for (const { waiting_on: approval_id } of runs.items) {
      if (!approval_id || asked.has(approval_id)) continue;
      asked.add(approval_id);
      note(showApproval(await patiently((client) => client.call("get_approval", { approval_id }))));
    }
  }
}

export function goalCommands(program: Command): void {
  const goal = program.command("goal").description("set agents to work on something too big for one run");

  define(goal, "create [objective]", {
    description: 'start a goal; an objective of "-" reads standard input',
    flags: {
      objective: ["text", "what is to be achieved, if it is not given as the argument"],
      done_when: ["text", "what the judge must see to call it achieved"],
      workers: ["count", "how many runs work at once, up to 10 (default: 3)"],
      token_budget: ["tokens", "for all its runs together (default: what one run gets)"],
      deadline: ["time", 'when to give up: ISO 8601, "in 2h" or "tomorrow 9am"'],
      access_profile: ["name", "what its runs may do"],
      team: ["team", "the team of yours that is to own it"],
      ...waitFlag,
    },
    async run({ client, argument, flags: { wait, ...flags } }): Promise<Goal> {
      const given = flags.objective ?? argument;
      if (flags.objective && argument)
        throw invalid("objective", "Give the objective as an argument or as --objective, not both.");
      const objective = given === "-" ? await readText(given, "objective") : given;
      const created = await client.call("create_goal", unchecked({ ...flags, objective }));
      return wait ? waitForGoal(created.goal_id) : created;
    },
    show: showGoal,
  });

  define(goal, "list", {
    description: "list your goals, newest first",
    flags: pageFlags,
    run: ({ client, flags }) => client.call("list_goals", unchecked(flags)),
    show: showPage<Goal>("goals", {
      id: ({ goal_id }) => goal_id,
      objective: ({ objective }) => headline(objective, 32),
      status: statusOf,
      "items done": progressOf,
      tokens: tokensOf,
    }),
  });

  define(goal, "show <goal>", {
    description: "show a goal, with its work items",
    flags: waitFlag,
    async run({ client, argument, flags }) {
      const goal_id = await findGoal(client, argument);
      return flags.wait ? waitForGoal(goal_id) : client.call("get_goal", { goal_id });
    },
    show: showGoal,
  });

  for (const [verb, description] of [
    ["pause", "start no more of its runs; those at work finish"],
    ["resume", "go on with a paused goal"],
    ["cancel", "end a goal for good, and cancel its unfinished runs"],
  ] as const) {
    define(goal, `${verb} <goal>`, {
      description,
      run: async ({ client, argument }) => client.call(`${verb}_goal`, { goal_id: await findGoal(client, argument) }),
      show: (changed) => `${changed.title} (${changed.goal_id}) is ${statusOf(changed)}.`,
    });
  }
}
