import { expect, test } from "vitest";
import { calling, conversationOf, say } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { cast, ended, plan, requestsOf, startGoal } from "./support.ts";

const objective = "Find them all.";
const callsThenDone = (calls) => (request) => (request.step === 0 ? { calls } : { text: "Done." });
const resultsOf = (request) => request.messages.filter(({ role }) => role === "tool").map(({ text }) => text);

/** Has an ordinary run make these calls, and gives their results. */
async function asRun(rouse, calls, fields = {}, roles = {}) {
  rouse.model.script = cast({ planner: () => ({ hang: true }), other: callsThenDone(calls), ...roles });
  await rouse.run(fields);
  return resultsOf(requestsOf(rouse, "other").at(-1));
}

const creating = (args = {}) => ({ name: "create_goal", args: { objective, ...args } });

test("a run's goal is bound by that run's profile, budget, cost limit and count of schedulings", async () => {
  const config = {
    prices: { "local/test": { input: 1, output: 1 } },
    tasks: { max_scheduled_per_run: 1, max_run_token_budget: 50_000 },
    access_profiles: { narrow: { allow: ["create_goal", "resume_goal"] } },
  };
  const rouse = await startEngine({ config, script: () => ({ hang: true }) });
  const { goal_id } = await startGoal(rouse, { access_profile: "narrow", token_budget: 60_000 });
  await rouse.call("pause_goal", { goal_id });
  const calls = [
    { name: "resume_goal", args: { goal_id } },
    creating({ token_budget: 50_001 }),
    creating(),
    creating(),
  ];
  const [resumed, greedy, made, second] = await asRun(rouse, calls, {
    access_profile: "narrow",
    daily_cost_limit_usd: 2,
  });

  expect(resumed).toContain("cannot resume work that has more tokens left");
  expect(greedy).toContain("higher token budget");
  expect(second).toContain("max_scheduled_per_run");
  const goal = JSON.parse(made);
  expect(goal).toMatchObject({ access_profile: "narrow", token_budget: 50_000 });
  expect(await rouse.call("get_task", { task_id: goal.task_id })).toMatchObject({ daily_cost_limit_usd: 2 });
  const { chain } = await rouse.db
    .selectFrom("runs")
    .select("chain")
    .where("id", "=", goal.planner_run_id)
    .executeTakeFirst();
  expect(JSON.parse(chain)).toHaveLength(2);

  rouse.model.script = cast({ other: () => ({ calls: [creating({ access_profile: "standard" })] }) });
  await rouse.fire({ access_profile: "narrow" });
  await expect.poll(async () => (await rouse.call("list_approvals")).items).toMatchObject([{ tool: "create_goal" }]);
  expect((await rouse.call("list_goals")).items).toHaveLength(2);
});

test.each([
  [{ allow_agent_created: false }, "allow_agent_created"],
  [{ max_chain_depth: 1 }, "max_chain_depth"],
])("with %o a run can neither create nor resume a goal", async (tasks, why) => {
  const rouse = await startEngine({ config: { tasks }, script: () => ({ hang: true }) });
  const { goal_id, task_id } = await startGoal(rouse);
  await rouse.call("pause_goal", { goal_id });
  const calls = [creating(), { name: "resume_goal", args: { goal_id } }, { name: "resume_task", args: { task_id } }];
  expect(await asRun(rouse, calls)).toEqual(calls.map(() => expect.stringContaining(why)));
});

test("a goal's runs set no other work going, and its task cannot be used around it", async () => {
  const rouse = await startEngine();
  const { task_id } = await rouse.call("create_task", { prompt: "Idle.", cron: "@daily" });
  const calls = [
    creating(),
    { name: "create_task", args: { prompt: "More.", run_at: "now" } },
    { name: "run_task", args: { task_id } },
    { name: "update_task", args: { task_id, prompt: "More." } },
  ];
  rouse.model.script = cast({ planner: () => plan("only"), worker: callsThenDone(calls) });
  const goal = await ended(rouse, await startGoal(rouse));
  const results = resultsOf(requestsOf(rouse, "worker").at(-1));
  expect(results).toEqual(calls.map(() => expect.stringContaining("outside that budget")));
  expect((await rouse.call("list_tasks")).items).toHaveLength(2);
  for (const [name, more] of [["run_task"], ["update_task", { run_at: "now" }], ["snooze_task", { until: "in 1h" }]]) {
    await expect(rouse.call(name, { task_id: goal.task_id, ...more })).rejects.toThrow("The goals plugin starts");
  }
});

test("the chat that began a goal sees its questions and its end, and not each answer", async () => {
  const worker = (request) => (request.step === 0 ? calling("list_tasks") : { text: "Found." });
  const rouse = await startEngine({
    config: { access_profiles: { standard: { allow: ["create_goal"], ask: ["list_tasks"] } } },
    script: cast({ planner: () => plan("only"), worker, other: callsThenDone([creating()]) }),
  });
  const chat = await say(rouse, await rouse.call("create_conversation"), "Go.");
  const approvals = async () => (await rouse.call("list_approvals")).items;
  await expect.poll(approvals).toHaveLength(1);
  await rouse.call("decide_approval", { approval_id: (await approvals())[0].approval_id, decision: "deny" });
  await ended(rouse, (await rouse.call("list_goals")).items[0]);
  expect((await conversationOf(rouse, chat)).cards).toMatchObject([
    { phase: "waiting" },
    { phase: "ended", text: "Goal achieved: Find them all.\n\nAll is found." },
  ]);
});

test("the tools are small, and are offered as the task tools are", async () => {
  const rouse = await startEngine();
  async function goalTools() {
    await rouse.run();
    return rouse.model.requests.at(-1).body.tools.filter((tool) => /_goals?$/.test(tool.function.name));
  }
  const tools = await goalTools();
  expect(tools).toHaveLength(6);
  expect(JSON.stringify(tools).length).toBeLessThan(1600);
  for (const args of [{ enabled: false }, { target_agents: "subagent" }]) {
    await rouse.restart({ args });
    expect(await goalTools()).toEqual([]);
  }
});

test.each([
  [{ objective: "  " }, "objective"],
  [{ workers: 11 }, "workers"],
  [{ deadline: "now" }, "deadline"],
  [{ deadline: "yesterday 9am" }, "deadline"],
  [{ access_profile: "standrad" }, "access_profile"],
])("%o is refused, and leaves nothing behind", async (fields, field) => {
  const rouse = await startEngine();
  await expect(startGoal(rouse, fields)).rejects.toMatchObject({ code: "invalid", field });
  expect((await rouse.call("list_tasks")).items).toEqual([]);
});
