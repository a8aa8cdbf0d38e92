import { expect, onTestFinished, test } from "vitest";
import { SECOND } from "../../src/base/clock.ts";
import { openEngine } from "../../src/rouse.ts";
import { postgres } from "../support/databases.ts";
import { scratchFolder } from "../support/engine.ts";
import { startOtherServer } from "../support/http.ts";
import { onEachApp, startWithApp } from "./support.ts";

/** Moves the clock on in steps of the bots' loop, and gives how long it took. */
async function secondsUntil({ clock }, isDone) {
  const start = clock.now();
  const asleep = () => clock.timers.filter((ms) => ms === 5 * SECOND).length;
  while (!(await isDone())) {
    const loops = asleep();
    expect(clock.now() - start).toBeLessThan(60 * SECOND);
    clock.advance(5 * SECOND);
    await expect.poll(asleep).toBeGreaterThanOrEqual(loops);
  }
  return (clock.now() - start) / SECOND;
}

onEachApp("an outage", (start) => {
  test.skipIf(postgres.skip)("of one machine: another takes over, and each message is handled once", async () => {
    const { rouse, app, link, say, redeliver } = await startWithApp(start, { database: postgres });
    await link("ops");
    const first = rouse.engine;
    const second = await openEngine({
      config: first.core.config,
      home: scratchFolder(),
      clock: rouse.clock,
      logLevel: "silent",
    });
    onTestFinished(() => first.close());
    await second.start();
    for (const text of ["One", "Two", "Three"]) await say("ops", text);
    await expect.poll(app.listeners).toBe(1);

    const lease = () => rouse.db.selectFrom("bot_leases").selectAll().executeTakeFirst();
    const held = await lease();
    await rouse.stop();
    rouse.engine = second;
    // A machine that is killed leaves its lease behind.
    const left = { ...held, expires_at: Math.max(held.expires_at, rouse.clock.now() + 20 * SECOND) };
    await second.core.store.write(({ db }) => db.insertInto("bot_leases").values(left).execute());
    app.redeliverLast();
    expect(await secondsUntil(rouse, async () => (await lease()).holder !== held.holder)).toBeLessThanOrEqual(30);
    await say("ops", "Four");
    await redeliver("ops");
    const words = app.told("ops").map((text) => /\w+\W*$/.exec(text)[0]);
    expect(words.slice(1)).toEqual(["One", "Two", "Three", "Four"]);
  });

  test("of the app delays no other channel, and what waited on both sides then arrives", async () => {
    let posts = 0;
    const url = await startOtherServer((_request, response) => response.end(String(++posts)));
    const config = { channels: { other: { kind: "ntfy", url: `${url}/topic` } } };
    const { rouse, app, link } = await startWithApp(start, { config });
    await link("ops");
    app.down(true);
    app.say("ops", "Anyone there");
    for (const prompt of ["First", "Second"]) await rouse.run({ prompt, notify: ["app", "other"] });
    await expect.poll(() => posts).toBe(2);
    expect(app.told("ops")).toHaveLength(1);

    app.down(false);
    await expect
      .poll(() => {
        rouse.advance(SECOND);
        return ["Anyone there", "First", "Second"].every((words) => app.told("ops").join().includes(words));
      })
      .toBe(true);
  });
});
