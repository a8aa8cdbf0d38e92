import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../src/base/clock.ts";
import { startReceiver } from "../notices/support.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { startProxy } from "../support/proxy.ts";

const KEY = "5f0c2a9e-7b1d-4c3e-9a68-0d4e1f2b3c4d";

const resting = (rouse) => expect.poll(() => rouse.clock.timers).toContain(MINUTE);

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    test("the heartbeat is fetched each minute, but not while the scheduler fails", async () => {
      const monitor = await startReceiver((_, index) => ({ status: index === 0 ? 500 : 200 }));
      const heartbeat_url = `${monitor.url.replace("//", "//me:password@")}/ping/${KEY}`;
      const rouse = await startEngine({ database, config: { server: { heartbeat_url } } });
      expect((await monitor.got(1))[0]).toMatchObject({
        path: `/ping/${KEY}`,
        headers: { authorization: `Basic ${btoa("me:password")}` },
      });
      expect(rouse.engine.core.redact(`${heartbeat_url} ${KEY}`)).toBe("[redacted] [redacted]");
      await resting(rouse);
      rouse.advance(MINUTE);
      await monitor.got(2);
      await resting(rouse);

      const rename = (from, to) =>
        rouse.engine.core.store.write(({ db }) =>
          sql.raw(`alter table tasks rename column ${from} to ${to}`).execute(db),
        );
      await rename("next_fire_at", "broken");
      for (let minute = 0; minute < 3; minute++) {
        rouse.advance(MINUTE);
        await expect.poll(() => rouse.clock.timers).toContain(SECOND);
      }
      expect(monitor.requests).toHaveLength(2);
      await rename("broken", "next_fire_at");
      rouse.advance(SECOND);
      await monitor.got(3);
    });
  });
}

test("a monitor that hangs holds up neither the next beat nor a stop", async () => {
  const monitor = await startReceiver(() => "hang");
  const rouse = await startEngine({ config: { server: { heartbeat_url: monitor.url } } });
  await monitor.got(1);
  rouse.advance(MINUTE);
  await monitor.got(2);
  await rouse.stop();
});

test("the heartbeat goes through the proxy", async () => {
  const monitor = await startReceiver();
  const proxy = await startProxy({ hosts: { "monitor.test": monitor.url } });
  proxy.use();
  await startEngine({ config: { server: { heartbeat_url: "http://monitor.test/ping" } } });
  await monitor.got(1);
  expect(proxy.requests).toEqual(["GET http://monitor.test/ping"]);
});
