import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../src/base/clock.ts";
import { advance, backoffAfter, startReceiver, until } from "../notices/support.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { helpersOf, script } from "./support.ts";

async function start(database = undefined) {
  const state = { answer: {} };
  const [team, phone] = [await startReceiver(() => state.answer), await startReceiver()];
  const channels = { team: team.hook({ users: "*", default_for: "bob" }), phone: phone.hook({ default_for: "admin" }) };
  return { ...helpersOf(await startEngine({ database, script, config: { channels } })), state, phone };
}

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    test("a channel that keeps failing is told once to each owner, and heals when it takes a notice", async () => {
      const { rouse, state, phone, create, run, health, becomes, told, problems } = await start(database);
      const bob = await rouse.addUser("bob");
      const [first, second, bobs] = [
        await create({ notify: ["team"] }),
        await create({ notify: ["team"] }),
        await create({}, bob),
      ];
      state.answer = { status: 503, body: "down" };
      await run(first);
      advance(rouse, await backoffAfter(rouse, 1), "team");
      await backoffAfter(rouse, 2);
      expect(await health(first)).toBe("ok");
      await Promise.all([run(second), run(bobs, bob)]);
      const retrying = rouse.db.selectFrom("deliveries").select("id").where("error", "is not", null);
      await expect.poll(() => retrying.execute()).toHaveLength(3);

      advance(rouse, 5 * MINUTE, "team");
      await Promise.all([
        becomes(first, "undelivered"),
        becomes(second, "undelivered"),
        becomes(bobs, "undelivered", bob),
      ]);
      const heading = "Notices are not reaching the channel team";
      expect((await phone.got(1))[0].json).toMatchObject({
        type: "undelivered",
        data: { heading, text: expect.stringContaining("HTTP 503: down") },
      });
      await rouse.restart();
      advance(rouse, MINUTE, "team");
      await backoffAfter(rouse, 4);
      expect([await problems(), await problems(bob)]).toMatchObject([[{ heading }], [{ heading }]]);
      expect(await told("undelivered")).toEqual(["phone"]);

      state.answer = {};
      await expect
        .poll(async () => {
          advance(rouse, 30 * SECOND, "team");
          return [await health(first), await health(bobs, bob), await problems(), await problems(bob)];
        })
        .toEqual(["ok", "ok", [], []]);
    });
  });
}

test("a refusal counts at once, and a test of the channel or another notify mends it", async () => {
  const { rouse, state, create, run, health, told, problems } = await start();
  const task = await create({ notify: ["team"] });
  async function refuse() {
    state.answer = { status: 404 };
    await until(rouse, await run(task), { status: "failed" });
    expect([await health(task), (await problems()).length]).toEqual(["undelivered", 1]);
    state.answer = {};
  }
  await refuse();
  await rouse.call("test_channel", { channel: "team" });
  expect([await health(task), await problems()]).toEqual(["ok", []]);
  await refuse();
  await rouse.call("update_task", { task_id: task.task_id, notify: ["phone"] });
  expect([await health(task), await problems(), await told("undelivered")]).toEqual(["ok", [], ["phone"]]);
});

test("a task is undelivered while its notice waits behind a long Retry-After", async () => {
  const { rouse, state, create, run, becomes } = await start();
  const [first, second] = [await create({ notify: ["team"] }), await create({ notify: ["team"] })];
  state.answer = { status: 429, headers: { "retry-after": "3600" } };
  await run(first);
  await becomes(first, "undelivered");
  await run(second);
  advance(rouse, 60 * MINUTE, "team");
  await becomes(second, "undelivered");
});
