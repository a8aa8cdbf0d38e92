import { describe, expect, test } from "vitest";
import { DAY, SECOND } from "../../src/base/clock.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { checkDeadlines, rowsOf } from "./support.ts";

const args = { stale_run_threshold_seconds: 100, retention_sweep_interval_seconds: 1000 };
const config = { jobs: { concurrency: 1, timeout_seconds: 21_600 } };
const hang = () => ({ hang: true });

const asked = (rouse, times) => expect.poll(() => rouse.model.requests.length).toBe(times);

/** Lets time pass in a worker's hands, until its heartbeat has saved how long the turn has been idle. */
async function idle(rouse, seconds, total = seconds) {
  await expect.poll(() => rouse.clock.timers).toContain(3 * SECOND);
  rouse.advance(seconds * SECOND);
  await expect.poll(async () => (await rowsOf(rouse, "turns")).at(-1).idle_ms).toBe(total * SECOND);
}

describe.for(databases)("stale work on $kind", (database) => {
  const it = test.skipIf(database.skip);

  it("fails a run at the threshold, drops its request, and starts the run that waited for its slot", async () => {
    const rouse = await startEngine({ database, config, args, script: hang });
    const run = await rouse.fire();
    await asked(rouse, 1);
    const waiting = await rouse.fire();
    await idle(rouse, 97);
    await checkDeadlines(rouse);
    await rouse.until(run, "running");

    await idle(rouse, 3, 100);
    await Promise.all([checkDeadlines(rouse), checkDeadlines(rouse)]);
    expect(await rouse.output(run)).toMatchObject({ status: "failed", error_kind: "stale" });
    expect((await rouse.call("get_task", { task_id: run.task_id })).consecutive_failures).toBe(1);
    await expect.poll(() => rouse.model.requests[0].closed).toBe(true);
    await asked(rouse, 2);
    await checkDeadlines(rouse);
    await rouse.until(waiting, "running");
  });

  it("counts idle time across a restart, but not the time that the server was down or asleep", async () => {
    const rouse = await startEngine({ database, config, args, script: hang });
    const run = await rouse.fire();
    await asked(rouse, 1);
    await idle(rouse, 60);
    await rouse.stop();
    rouse.clock.advance(30 * DAY);
    await rouse.start();
    await asked(rouse, 2);
    rouse.clock.jump(DAY);
    await idle(rouse, 37, 97);
    await checkDeadlines(rouse);
    await rouse.until(run, "running");

    await idle(rouse, 3, 100);
    await rouse.restart();
    expect((await rouse.output(run)).error_kind).toBe("stale");
  });

  it("starts counting again at each step", async () => {
    const answers = [];
    const script = () => new Promise((answer) => answers.push(answer));
    const rouse = await startEngine({ database, config, args, script });
    const run = await rouse.fire();
    await asked(rouse, 1);
    await idle(rouse, 90);
    answers[0]({ calls: [{ name: "list_tasks" }] });
    await asked(rouse, 2);
    await idle(rouse, 90);
    await checkDeadlines(rouse);
    answers[1]({ text: "Done." });
    expect((await rouse.output(run)).status).toBe("succeeded");
  });

  it("ends a chat turn too", async () => {
    const rouse = await startEngine({ database, config, args, script: hang });
    const { conversation_id } = await rouse.call("create_conversation");
    await rouse.call("post_message", { conversation_id, text: "Hello" });
    await asked(rouse, 1);
    await idle(rouse, 100);
    await checkDeadlines(rouse);
    expect(await rowsOf(rouse, "turns")).toMatchObject([{ ending: "failed", error_kind: "stale" }]);
  });
});
