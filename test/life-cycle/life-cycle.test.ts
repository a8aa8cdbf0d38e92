/**
 * Plays random histories on the engine and on a reference, and compares them after every step.
 * ROUSE_TEST_CASES sets how many there are, and ROUSE_TEST_SEED which.
 */
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { DISABLE_AFTER, ReferenceTask } from "./reference.ts";
import { disabledWithQueue, histories } from "./steps.ts";

const START = Date.parse("2027-03-01T08:03:00Z");
const CASES = { sqlite: 25, postgres: 8 };
const seed = Number(process.env.ROUSE_TEST_SEED ?? 1);

const iso = (time) => new Date(time).toISOString();
const eventually = (check) => vi.waitFor(check, { timeout: 10_000, interval: 5 });

async function play(rouse, history) {
  const { clock } = rouse;
  const tasks = [];
  // The model answers only when a step says so.
  const asked = new Map();
  rouse.model.script = (request) => new Promise((answer) => asked.set(request, answer));
  const requestsOf = ({ task_id }) =>
    [...asked.keys()].filter((seen) => !seen.closed && seen.briefing.includes(task_id));

  /** Only the wall clock moves, so that no run times out. */
  function jump(ms) {
    clock.jump(ms);
    rouse.advance(0);
  }

  async function call(name, input, refusal) {
    const code = await rouse.call(name, input).then(
      () => undefined,
      (error) => error.code ?? error,
    );
    expect(code, name).toBe(refusal);
  }

  function fieldsOf({ timing: { cron, runIn } = {}, mode, missed, timezone }) {
    const runAt = runIn === undefined ? undefined : clock.now() + runIn * 1000;
    const shared = { cron, mode, missed, timezone };
    return { input: { ...shared, run_at: runAt && iso(runAt) }, fields: { ...shared, runAt } };
  }

  const moves = {
    async create(_task, step) {
      const { input, fields } = fieldsOf(step);
      const { task_id } = await rouse.call("create_task", { prompt: "Work.", ...input });
      tasks.push({ task_id, reference: new ReferenceTask(fields, clock.now()) });
    },
    update({ task_id, reference }, step) {
      const { input, fields } = fieldsOf(step);
      return call("update_task", { task_id, prompt: "Work on.", ...input }, reference.update(fields, clock.now()));
    },
    pause: ({ task_id, reference }) => call("pause_task", { task_id }, reference.pause()),
    resume: ({ task_id, reference }) => call("resume_task", { task_id }, reference.resume(clock.now())),
    cancel: ({ task_id, reference }) => call("cancel_task", { task_id }, reference.cancel()),
    run: ({ task_id, reference }) => call("run_task", { task_id }, reference.runNow(clock.now())),
    snooze({ task_id, reference }, { by }) {
      const until = clock.now() + by * 1000;
      return call("snooze_task", { task_id, until: iso(until) }, reference.snooze(until));
    },
    async cancelRun(task, { run }) {
      const runs = await rouse.runs(task);
      if (runs.length === 0) return;
      const index = runs.length - 1 - (run % runs.length);
      await call("cancel_run", { run_id: runs[index].run_id }, task.reference.cancelRun(task.reference.runs[index]));
    },
    async answer(task, { run, status }) {
      const { reference } = task;
      const open = requestsOf(task);
      if (open.length === 0) return;
      const request = open[run % open.length];
      asked.get(request)(status === "failed" ? { status: 400 } : { text: "Done." });
      asked.delete(request);
      // Parallel runs send the same request, so the engine may say which of them this was.
      const ended = await eventually(async () => {
        const runs = await rouse.runs(task);
        const found = reference.runs.find((run, i) => run.status === "running" && runs[i].status !== "running");
        expect(found, "the run that was answered").toBeDefined();
        return found;
      });
      reference.end(ended, status);
    },
    reach: ({ reference }, { by }) => jump(reference.next + by * 1000 - clock.now()),
    jump: (_task, { by }) => jump(by * 1000),
    async restart(_task, { by }) {
      await rouse.stop();
      asked.clear();
      clock.jump(by * 1000);
      await rouse.start();
    },
  };

  async function compare(task) {
    const { task_id, reference } = task;
    expect({ ...(await rouse.call("get_task", { task_id })), runs: await rouse.runs(task) }).toMatchObject({
      status: reference.status,
      next_fire_at: reference.status === "active" ? iso(reference.next) : null,
      consecutive_failures: reference.failures,
      runs: reference.runs,
    });
    expect(requestsOf(task).length, "open requests to the model").toBe(reference.having("running").length);
  }

  jump(START - clock.now());
  try {
    for (const step of history) {
      const alive = tasks.filter(({ reference }) => reference.status !== "cancelled");
      // A cancelled task refuses everything, so it gets few of the steps.
      const among = alive.length > 0 && step.task < 5 ? alive : tasks;
      await moves[step.op](among[step.task % among.length], step);
      for (const task of tasks) {
        task.reference.look(clock.now());
        await eventually(() => compare(task));
      }
    }
  } finally {
    for (const { task_id } of tasks) await rouse.call("cancel_task", { task_id });
  }
}

describe.each(databases)("on $kind", (database) => {
  const numRuns = Number(process.env.ROUSE_TEST_CASES ?? CASES[database.kind]);

  test.skipIf(database.skip)(
    "tasks and runs do as the reference does, through any operations, clock jumps and restarts",
    { timeout: 120_000 + numRuns * 10_000 },
    async () => {
      const config = { jobs: { concurrency: 50 }, tasks: { auto_disable_after: DISABLE_AFTER } };
      const rouse = await startEngine({ database, config });
      // Each failing try waits out its timeout, which makes shrinking too slow.
      await fc.assert(
        fc.asyncProperty(histories, (history) => play(rouse, history)),
        { seed, numRuns, examples: [[disabledWithQueue]], endOnFailure: true },
      );
    },
  );
});
