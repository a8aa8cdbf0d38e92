import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { purgeRuns } from "../../src/engine/maintenance/retention.ts";
import { calling, onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";

const prices = { "local/test": { input: 10, output: 10 }, "local/cheap": { input: 1, output: 1 } };

/** A task with three runs behind it, an hour apart. Each had another output from its precheck. */
async function start({ config = {}, ...options } = {}) {
  const profile = { allow: ["shell", "kb_write"], shell: { sandbox: "none" } };
  const script = ({ step, prompt, model }) => {
    if (prompt.startsWith("Hang")) return { hang: true };
    const usage = { input: 900, output: 100 };
    return step === 0
      ? { ...calling("kb_write", { path: "a.md", text: model }), usage }
      : { text: prompt.slice(0, 4), usage };
  };
  const rouse = await startEngine({
    script,
    config: { prices, access_profiles: { noting: profile }, ...config },
    ...options,
  });
  const precheck = 'echo tick >> "$ROUSE_STATE/log"; echo "count $(wc -l < "$ROUSE_STATE/log")"';
  const task = await rouse.call("create_task", {
    prompt: "Old.",
    run_at: "in 900 days",
    access_profile: "noting",
    precheck,
  });
  const { task_id } = task;
  const runs = [];
  for (let count = 0; count < 3; count++) {
    runs.push(await rouse.output(await rouse.call("run_task", { task_id })));
    rouse.advance(HOUR);
  }
  const read = ({ trial_id }) => rouse.call("get_trial", { trial_id });
  async function ended(trial) {
    await expect.poll(async () => (await read(trial)).status).not.toBe("running");
    return read(trial);
  }
  return {
    rouse,
    task,
    task_id,
    runs,
    read,
    ended,
    begin: (fields) => rouse.call("create_trial", { task_id, ...fields }),
  };
}

const statusesOf = ({ pairs }) => pairs.map(({ after }) => after.status);

onEachDatabase("a trial", (database) => {
  test("repeats each run with its first input, across a restart, and goes with its runs", async () => {
    const { rouse, task_id, runs, begin, ended } = await start({ database });
    const briefings = rouse.model.requests.filter(({ step }) => step === 0).map(({ briefing }) => briefing);
    const change = { prompt: "New.", model: "local/cheap", runs: 2 };
    const estimate = { runs: 2, model: "local/cheap", tokens: 4000, cost_usd: 0.004 };
    expect(await begin({ ...change, estimate_only: true })).toMatchObject({ trial_id: null, estimate, pairs: [] });
    const before = await rouse.call("get_task", { task_id });

    const { script } = rouse.model;
    rouse.model.script = (request) => (request.step === 1 ? { hang: true } : script(request));
    const begun = await begin(change);
    await expect.poll(() => rouse.model.requests.length).toBe(8);
    await rouse.stop();
    rouse.model.script = script;
    await rouse.start();
    const trial = await ended(begun);

    const wrote = (text) => [{ tool: "kb_write", arguments: { path: "a.md", text } }];
    expect(trial).toMatchObject({
      status: "finished",
      pairs: runs.slice(1).map(({ run_id }) => ({
        before: { run_id, final_answer: "Old.", did: wrote("test") },
        after: {
          dry_run: true,
          trial_id: trial.trial_id,
          model: "local/cheap",
          final_answer: "New.",
          would_do: wrote("cheap"),
        },
      })),
      totals: {
        before: { runs: 2, outcomes: { done: 2, failed: 0 }, tokens: 4000, cost_usd: 0.04 },
        after: { runs: 2, outcomes: { done: 2, failed: 0 } },
      },
    });
    // The call that the restart cut off is charged too.
    const [cutOff, whole] = trial.pairs.map(({ after }) => after.tokens);
    expect(whole).toMatchObject({ total: 2000, cost_usd: 0.002 });
    expect(trial.totals.after.tokens).toBe(cutOff.total + 2000);
    const replayed = rouse.model.requests.slice(6).filter(({ step }) => step === 0);
    expect(replayed.map(({ prompt }) => prompt)).toEqual(
      runs.slice(1).map(({ prompt }) => prompt.replace("Old.", "New.")),
    );
    expect(replayed[1].prompt).toContain("count 3");
    expect(replayed.map(({ briefing }) => briefing.replace(/\nThis is a dry run.*/, ""))).toEqual(briefings.slice(1));
    expect(await rouse.call("get_task", { task_id })).toEqual(before);
    expect((await rouse.call("list_trials", { task_id })).items).toMatchObject([
      { trial_id: trial.trial_id, totals: trial.totals },
    ]);
    await expect(rouse.call("cancel_trial", { trial_id: trial.trial_id })).rejects.toThrow("already finished");

    await rouse.call("delete_run", { run_id: runs[1].run_id });
    expect((await ended(trial)).pairs).toHaveLength(1);
    rouse.advance(366 * DAY);
    await purgeRuns(rouse.engine.core, 100);
    expect((await rouse.call("list_trials", { task_id })).items).toEqual([]);
  });
});

test("a trial takes no real run's slot, outlasts a pause, and can be cancelled", async () => {
  const { rouse, task_id, runs, begin, read } = await start({ config: { jobs: { concurrency: 1 } } });
  const trial = await begin({ prompt: "Hang." });
  await expect.poll(async () => statusesOf(await read(trial))).toEqual(["running", "queued", "queued"]);
  expect(await rouse.output(await rouse.call("run_task", { task_id }))).toMatchObject({ status: "succeeded" });
  await rouse.call("pause_task", { task_id });
  await expect(rouse.call("delete_run", { run_id: runs[2].run_id })).rejects.toThrow("has yet to repeat");
  await rouse.call("cancel_run", { run_id: trial.pairs[0].after.run_id });
  await expect.poll(async () => statusesOf(await read(trial))).toEqual(["cancelled", "running", "queued"]);
  const cancelled = await rouse.call("cancel_trial", { trial_id: trial.trial_id });
  expect([cancelled.status, ...statusesOf(cancelled)]).toEqual(Array(4).fill("cancelled"));

  const second = await begin({ prompt: "Hang." });
  await rouse.call("cancel_task", { task_id });
  expect((await read(second)).status).toBe("cancelled");
  await rouse.call("delete_task", { task_id });
  await expect(read(second)).rejects.toMatchObject({ code: "not_found" });
});

test('the model "default" is the configured one, whatever the task has', async () => {
  const { rouse, task_id, begin, ended } = await start();
  await rouse.call("update_task", { task_id, model: "local/cheap" });
  const { model, estimate, pairs } = await ended(await begin({ model: "default", runs: 1 }));
  expect([model, estimate.model, pairs[0].after.model]).toEqual(Array(3).fill("local/test"));
});

test("token_budget bounds the whole trial", async () => {
  const { begin, ended } = await start();
  const trial = await ended(await begin({ token_budget: 3000 }));
  expect(statusesOf(trial)).toEqual(["succeeded", "failed", "cancelled"]);
  expect(trial).toMatchObject({
    status: "finished",
    estimate: { tokens: 3000 },
    totals: { before: { runs: 2 }, after: { tokens: 3000 } },
  });
  expect(trial.pairs.map(({ after }) => after.error)[2]).toContain("token_budget is spent");
});

test("a trial that cannot be made is refused, with the cause", async () => {
  const { rouse, begin } = await start();
  await expect(begin({ runs: 21 })).rejects.toMatchObject({ code: "invalid", field: "runs" });
  await expect(begin({ model: "nowhere/x" })).rejects.toMatchObject({ code: "invalid", field: "model" });
  const { task_id } = await rouse.call("create_task", { prompt: "New.", cron: "@yearly" });
  await rouse.output(await rouse.call("run_task", { task_id, dry_run: true }));
  await expect(begin({ task_id })).rejects.toThrow("no run to repeat");
  for (let count = 0; count < 5; count++) await begin({ prompt: "Hang.", runs: 1 });
  await expect(begin({})).rejects.toThrow("5 trials running");
});
