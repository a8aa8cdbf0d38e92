import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { doctor } from "../doctor/support.ts";
import { startReceiver } from "../notices/support.ts";
import { postgres } from "../support/databases.ts";
import { prepareProgram } from "../support/program.ts";
import { listAll, logsOf } from "./support.ts";

const wrongBy = (ms) => ({
  NODE_OPTIONS: `--import=${new URL("wrong-clock.mjs", import.meta.url).href}`,
  CLOCK_SKEW_MS: String(ms),
});

describe.skipIf(postgres.skip)("machines whose clocks are five minutes fast and slow", () => {
  test("go by the database's time, and admins are told once of each, until it is set right", async () => {
    const receiver = await startReceiver();
    const declared = [{ name: "declared", prompt: "Later.", run_at: "in 2 minutes" }];
    const channels = { ops: receiver.hook({ default_for: ["admin"] }) };
    const fast = await prepareProgram({
      database: postgres,
      config: { channels, tasks: { min_interval_seconds: 1, declared } },
    });
    const slow = fast.addNode();
    const began = Date.now();
    await fast.start({ env: wrongBy(5 * MINUTE) });
    await slow.start({ env: wrongBy(-5 * MINUTE) });

    for (const node of [fast, slow]) await node.call("create_task", { prompt: "Later.", run_at: "in 2 minutes" });
    const { task_id } = await fast.call("create_task", { prompt: "Tick.", cron: "* * * * * *", mode: "parallel" });
    const problems = async () => (await slow.call("get_overview")).problems.items.map(({ text }) => text);
    const [AHEAD, BEHIND] = ["300 seconds ahead of", "300 seconds behind"].map((text) => expect.stringContaining(text));
    await expect.poll(problems).toEqual([BEHIND, AHEAD]);
    expect(logsOf(fast).filter(({ skew_ms }) => skew_ms)).toMatchObject([{ level: "warn", msg: AHEAD }]);

    fast.signal("SIGUSR2");
    await expect.poll(problems).toEqual([BEHIND]);
    // Now the clock jumps under a running server.
    fast.signal("SIGUSR2");
    await expect.poll(problems).toEqual([AHEAD, BEHIND]);
    const jumped = Date.now();
    const newest = async () => Date.parse((await listAll(slow, "list_task_runs", { task_id }))[0].scheduled_for);
    await expect.poll(newest).toBeGreaterThan(jumped);
    await fast.call("snooze_task", { task_id, until: "in 1 day" });

    const ended = async () => (await listAll(slow, "list_task_runs")).every(({ finished_at }) => finished_at);
    await expect.poll(ended).toBe(true);
    const runs = await listAll(slow, "list_task_runs");
    expect(runs.filter((run) => run.task_id !== task_id)).toEqual([]);
    const times = runs.flatMap((run) => [run.scheduled_for, run.finished_at]).map(Date.parse);
    expect(times.filter((time) => time < began || time > Date.now())).toEqual([]);
    const later = (await listAll(slow, "list_tasks")).filter(({ prompt }) => prompt === "Later.");
    const asked = later.map(({ next_fire_at }) => Date.parse(next_fire_at) - 2 * MINUTE);
    expect(asked.filter((time) => time > began - 1000 && time < Date.now())).toHaveLength(3);

    const sent = (text) => receiver.requests.filter(({ body }) => body.includes(text)).map(({ body }) => body);
    await expect.poll(() => sent("A clock is wrong")).toEqual([AHEAD, BEHIND, AHEAD]);
    const ids = receiver.requests.map(({ headers }) => headers["webhook-id"]);
    expect(new Set(ids).size).toBe(ids.length);

    await Promise.all([fast.stop(), slow.stop()]);
    const { database } = (await doctor(fast, wrongBy(5 * MINUTE))).checks;
    expect(database).toMatchObject({ ok: false, detail: AHEAD, advice: expect.stringContaining("NTP") });
  });
});
