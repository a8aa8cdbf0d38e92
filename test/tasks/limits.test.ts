import { expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";
import { act, asRun, callTools, HOUR, hourly, refusal } from "./support.ts";

const forbidden = (words) => ({ code: "forbidden", message: expect.stringContaining(words) });

test.each([
  [{}, 13],
  [{ target_agents: "all" }, 13],
  [{ target_agents: "subagent" }, 0],
  [{ enabled: false }, 0],
])("with %j a stored task fires, and its run has %i task tools", async (args, count) => {
  const rouse = await startEngine({ args });
  expect((await rouse.run()).status).toBe("succeeded");
  expect(rouse.model.requests[0].tools.filter((name) => /task|run/.test(name))).toHaveLength(count);
});

test("an agent's token obeys enabled and allow_agent_created, and people do not", async () => {
  const rouse = await startEngine({ config: { tasks: { allow_agent_created: false } } });
  const agent = await rouse.callerOf((await rouse.call("create_token", { agent: true })).token);
  for (const caller of [agent, asRun(rouse)]) {
    expect(await refusal(hourly(rouse, {}, caller))).toMatchObject(forbidden("allow_agent_created"));
  }
  const task = await hourly(rouse);
  expect((await act(rouse, "pause", task, {}, agent)).status).toBe("paused");
  await rouse.restart({ args: { enabled: false } });
  expect(await refusal(act(rouse, "resume", task, {}, agent))).toMatchObject(forbidden("enabled"));
  expect((await act(rouse, "resume", task)).status).toBe("active");
});

test("allow_cron: false disables stored cron tasks, and leaves only run_at", async () => {
  const rouse = await startEngine();
  const [cron, once] = [await hourly(rouse), await hourly(rouse, { cron: null, run_at: "in 2h" })];
  await rouse.stop();
  rouse.clock.advance(HOUR);
  await rouse.start({ args: { allow_cron: false } });
  expect(await act(rouse, "get", cron)).toMatchObject({
    status: "disabled",
    disabled_reason: expect.stringContaining("allow_cron"),
    last_run: { status: "skipped" },
  });
  const refused = forbidden("allow_cron");
  expect(await refusal(hourly(rouse))).toMatchObject(refused);
  expect(await refusal(act(rouse, "resume", cron))).toMatchObject(refused);
  expect(await refusal(act(rouse, "update", once, { cron: "@daily" }))).toMatchObject(refused);
  await act(rouse, "update", cron, { run_at: "now" });
  await act(rouse, "resume", cron);
  await rouse.until(cron, "skipped", "succeeded");
});

test("max_per_user counts the tasks that can still fire", async () => {
  const rouse = await startEngine({ config: { tasks: { max_per_user: 1 } } });
  const completed = await rouse.run();
  const task = await act(rouse, "pause", await hourly(rouse));
  const refused = forbidden("max_per_user");
  expect(await refusal(hourly(rouse))).toMatchObject(refused);
  expect(await refusal(act(rouse, "update", completed, { run_at: "in 1h" }))).toMatchObject(refused);
  await hourly(rouse, {}, await rouse.addUser("other"));
  await act(rouse, "cancel", task);
  expect((await act(rouse, "update", completed, { run_at: "in 1h" })).status).toBe("active");
});

test.each([
  ["create_task", () => ({ prompt: "Again.", run_at: "now" })],
  ["run_task", (task_id) => ({ task_id })],
  ["update_task", (task_id) => ({ task_id, run_at: "now" })],
])("runs that each call %s end at max_chain_depth", async (name, argsFor) => {
  const rouse = await startEngine({
    config: { tasks: { max_chain_depth: 3 } },
    script: ({ step, briefing, messages }) =>
      step === 0 ? { calls: [{ name, args: argsFor(/task_\w+/.exec(briefing)[0]) }] } : { text: messages.at(-1).text },
  });
  await rouse.call("create_task", { prompt: "Again.", run_at: "now" });
  const runs = await rouse.until(undefined, "succeeded", "succeeded", "succeeded");
  expect((await rouse.output(runs[2])).final_answer).toContain("max_chain_depth");
});

test("a fire that a person asks for starts a new chain", async () => {
  const rouse = await startEngine({ config: { tasks: { max_chain_depth: 2 } } });
  const results = callTools(rouse, { name: "create_task", args: { prompt: "x", run_at: "in 1h" } });
  const last = await rouse.output(await rouse.fire({}, asRun(rouse)));
  expect(results()).toMatchObject([{ error: forbidden("max_chain_depth") }]);
  await act(rouse, "update", last, { run_at: "now" });
  await rouse.until(last, "succeeded", "succeeded");
  expect(results()).toMatchObject([{ status: "active" }]);
});

test("creating, running, resuming, snoozing and retiming count against a run; edits and refusals do not", async () => {
  const rouse = await startEngine();
  const run = asRun(rouse);
  const task = await hourly(rouse, {}, run);
  await refusal(act(rouse, "snooze", task, { until: "now" }, run));
  await act(rouse, "run", task, {}, run);
  await act(rouse, "pause", task, {}, run);
  await act(rouse, "resume", task, {}, run);
  await act(rouse, "snooze", task, { until: "in 2h" }, run);
  await act(rouse, "update", task, { timezone: "Europe/Berlin" }, run);
  const sixth = act(rouse, "update", task, { prompt: "New.", cron: "@daily" }, run);
  expect(await refusal(sixth)).toMatchObject(forbidden("max_scheduled_per_run"));
  expect(await act(rouse, "update", task, { title: "New" }, run)).toMatchObject({ prompt: "Work.", cron: task.cron });
});

test("a user's runs together may schedule 100 times an hour", async () => {
  const rouse = await startEngine();
  const task = await hourly(rouse, { cron: "@yearly" });
  const snooze = (n) => act(rouse, "snooze", task, { until: `in ${400 + n} days` }, asRun(rouse, { id: `run_${n}` }));
  for (let n = 0; n < 100; n++) await snooze(n);
  expect(await refusal(snooze(100))).toMatchObject(forbidden("100"));
  rouse.advance(HOUR);
  await snooze(100);
});

test.each([null, 5000])("a run cannot give a higher budget than its own, under a cap of %s", async (cap) => {
  const rouse = await startEngine({ config: { tasks: { max_run_token_budget: cap } } });
  const run = asRun(rouse, { tokenBudget: 5000 });
  const refused = { ...forbidden("5000"), field: "token_budget" };
  const task = await hourly(rouse, {}, run);
  expect(task.token_budget).toBe(cap ? null : 5000);
  expect(await refusal(hourly(rouse, { token_budget: 5001 }, run))).toMatchObject(refused);
  expect(await refusal(act(rouse, "update", task, { token_budget: 5001 }, run))).toMatchObject(refused);
  if (!cap) expect(await refusal(act(rouse, "update", task, { token_budget: null }, run))).toMatchObject(refused);
  expect((await act(rouse, "update", task, { token_budget: 4000 }, run)).token_budget).toBe(4000);
});

test("list_task_options gives the time and the caller's own limits", async () => {
  const rouse = await startEngine({ args: { default_timezone: "Asia/Tokyo" } });
  expect(await rouse.call("list_task_options")).toMatchObject({
    now: "2027-03-01T08:00:00.000Z",
    now_local: expect.stringMatching(/Mon.*17:00/),
    profiles: [{ name: "read-only" }, { name: "standard" }],
    models: ["local/test"],
    limits: { default_run_token_budget: 2_000_000, max_run_token_budget: null },
  });
  const results = callTools(rouse, { name: "list_task_options" });
  await rouse.run({ token_budget: 5000 });
  expect(results()).toMatchObject([{ limits: { default_run_token_budget: 5000, max_run_token_budget: 5000 } }]);
});
