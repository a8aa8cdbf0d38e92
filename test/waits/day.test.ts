/** A day of 200 tasks and five users, with two outages and a dead channel. The clock is moved. */
import { sql } from "kysely";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/base/clock.ts";
import { QUEUE_NAMES } from "../../src/queue/queue.ts";
import { startReceiver } from "../notices/support.ts";
import { calling, onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { busyFor, DOWN } from "./support.ts";

const MIDNIGHT = Date.parse("2027-03-01T00:00:00Z");
const USERS = ["ann", "bob", "cai", "dee", "eve"];
const OUTAGES = [
  { from: 3 * HOUR, reply: { ...DOWN, headers: { "retry-after": "0" } } },
  { from: 15 * HOUR, reply: busyFor(120) },
];

/** Forty tasks, each with the times at which it is due. The first has nothing to say, and the rest answer. */
function tasksOf(user) {
  const every = (step, first) => Array.from({ length: DAY / step }, (_, count) => MIDNIGHT + first + count * step);
  const watch = { prompt: "Watch.", cron: "*/20 * * * *", expect_success_within_seconds: 26 * 60 };
  const several = (length, make) => Array.from({ length }, (_, index) => make(index));
  return [
    { fields: watch, due: every(20 * MINUTE, 20 * MINUTE) },
    ...several(3, (index) => ({
      fields: { cron: `${index * 10} 3,9,15,21 * * *`, mode: ["skip", "queue", "replace"][index] },
      due: every(6 * HOUR, 3 * HOUR + index * 10 * MINUTE),
    })),
    ...several(22, (index) => ({
      fields: { cron: `10 ${index + 1} * * *` },
      due: [MIDNIGHT + (index + 1) * HOUR + 10 * MINUTE],
    })),
    ...several(14, (index) => {
      const at = MIDNIGHT + OUTAGES[index % 2].from + (index >> 1) * 10 * MINUTE;
      return { fields: { run_at: new Date(at).toISOString() }, due: [at] };
    }),
  ].map(({ fields, due }) => ({ fields: { prompt: `Report to ${user}.`, timezone: "UTC", ...fields }, due }));
}

/** Waits until all that is due by now has been done. */
async function settle({ engine: { core }, clock, db }) {
  const now = clock.now();
  const busy = sql`
    select 1 from tasks where status = 'active' and next_fire_at <= ${now}
    union all select 1 from tasks where overdue_at is null and silent_since + expect_success_within_seconds * 1000 <= ${now}
    union all select 1 from runs where finished_at is null and status = 'queued' and blocked = 0
    union all select 1 from turns where status <> 'ended' and (status <> 'waiting' or resume_at <= ${now})
    union all select 1 from deliveries where due_at is not null and channel <> 'eve'`;
  const look = async () => {
    // A loop that was setting its timer while the clock moved would sleep on.
    for (const queue of QUEUE_NAMES) core.store.signals.deliver("queue", queue);
    core.store.signals.deliver("schedule", "");
    return (await busy.execute(db)).rows.length;
  };
  await expect.poll(look, { interval: 5, timeout: 60_000 }).toBe(0);
}

onEachDatabase("a day", (database) => {
  test("ends with no task disabled, every fire accounted for, and each problem told once", {
    timeout: 10 * MINUTE,
  }, async () => {
    const inbox = await startReceiver(({ path }) => (path === "/eve" ? { status: 503 } : {}));
    const hook = (name, user) => [
      name,
      inbox.hook({ url: `${inbox.url}/${name}`, users: [user], default_for: name === user ? user : [] }),
    ];
    const channels = Object.fromEntries([...USERS.map((user) => hook(user, user)), hook("spare", "eve")]);
    const rouse = await startEngine({ database, at: new Date(MIDNIGHT).toISOString(), config: { channels } });
    const outage = () => OUTAGES.find(({ from }) => (rouse.clock.now() - MIDNIGHT - from + DAY) % DAY < 30 * MINUTE);
    rouse.model.script = ({ prompt }) => {
      rouse.model.requests.length = 0;
      return (
        outage()?.reply ??
        (prompt === "Watch." ? calling("finish", { outcome: "nothing_to_report" }) : { text: "Done." })
      );
    };
    const owners = new Map();
    const tasks = [];
    for (const user of USERS) {
      owners.set(user, await rouse.addUser(user));
      for (const { fields, due } of tasksOf(user)) {
        tasks.push({ ...(await rouse.call("create_task", fields, owners.get(user))), user, due });
      }
    }
    expect(tasks).toHaveLength(200);

    let mostWaiting = 0;
    while (rouse.clock.now() < MIDNIGHT + DAY) {
      const waiting = await rouse.db.selectFrom("turns").select("id").where("waiting_for", "=", "provider").execute();
      mostWaiting = Math.max(mostWaiting, waiting.length);
      rouse.advance(waiting.length > 0 || rouse.clock.now() % (10 * MINUTE) > 0 ? 2 * MINUTE : 10 * MINUTE);
      await settle(rouse);
    }
    expect(mostWaiting).toBeGreaterThanOrEqual(40);

    const runs = await rouse.db.selectFrom("runs").selectAll().orderBy("seq").execute();
    for (const { task_id, due } of tasks) {
      expect(runs.filter((run) => run.task_id === task_id).map((run) => run.scheduled_for)).toEqual(due);
    }
    // A fire is skipped only where its task's last run was still waiting for the provider.
    expect(new Set(runs.map((run) => run.skip_reason ?? run.status))).toEqual(new Set(["succeeded", "overlap"]));
    expect(runs.filter((run) => run.skip_reason)).toHaveLength(USERS.length * OUTAGES.length);
    const stored = await rouse.db
      .selectFrom("tasks")
      .select(["status", "consecutive_failures"])
      .distinct()
      .orderBy("status")
      .execute();
    expect(stored).toEqual(["active", "completed"].map((status) => ({ status, consecutive_failures: 0 })));

    const told = (name) => inbox.requests.filter(({ path }) => path === `/${name}`).map(({ json }) => json.type);
    for (const user of USERS.slice(0, -1)) {
      const answers = tasks
        .filter((task) => task.user === user)
        .slice(1)
        .flatMap(({ due }) => due);
      expect(told(user).filter((type) => type === "answer")).toHaveLength(answers.length);
      expect(told(user).filter((type) => type !== "answer")).toEqual(["overdue", "recovered", "overdue", "recovered"]);
      expect((await rouse.call("get_overview", {}, owners.get(user))).problems.total).toBe(0);
    }
    const { problems } = await rouse.call("get_overview", {}, owners.get("eve"));
    expect(problems.items).toMatchObject([{ heading: expect.stringContaining("eve") }]);
    // The day passed faster than the dead channel's notices could be tried, so they get time to catch up.
    const undelivered = async () => {
      rouse.advance(100);
      return (await rouse.call("list_tasks", { health: "undelivered", limit: 200 }, owners.get("eve"))).items;
    };
    await expect.poll(undelivered, { timeout: MINUTE }).toHaveLength(40);
    expect(told("spare")).toEqual(["undelivered"]);
  });
});
