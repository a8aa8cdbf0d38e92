import { expect, test } from "vitest";
import { addMember, createTeam } from "../../src/engine/teams/teams.ts";
import { findUser } from "../../src/engine/users/users.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { checkConfig } from "../../src/sections.ts";
import { databases } from "../support/databases.ts";
import { PUSH, SECRET, SOURCES, startHooks } from "./support.ts";

test("any listed secret lets a delivery in, and a mapped field is its subject", async () => {
  const hooks = await startHooks({
    webhooks: { token: { ...SOURCES.token, secret: ["a-newer-secret", SECRET], subject: "status" } },
  });
  const send = (status, secret = SECRET) => hooks.token({ status }, { authorization: `Bearer ${secret}` });
  expect((await send("disk", "a-newer-secret")).subject).toBe("token:token:disk");
  expect((await send("a-newer-secret")).subject).toBe("token:token:[redacted]");
  expect((await send(undefined)).subject).toBe("token:token");
  const long = [await send(`${"x".repeat(9000)}a`), await send(`${"x".repeat(9000)}b`)];
  expect(new Set(long.map(({ subject }) => subject.slice(0, 100))).size).toBe(2);
  expect((await send("disk", "another")).status).toBe(401);
});

test.each([
  [{ secret: [SECRET, ""] }, /secret\[1].*none of them empty/],
  [{ secret: [] }, /secret/],
  [{ subject: "statos" }, /Did you mean status/],
  [{ kind: "github", fields: {}, subject: "status" }, /fixed subjects/],
])("%j is refused", (change, message) => {
  const webhooks = { a: { ...SOURCES.token, ...change } };
  expect(() => checkConfig({ webhooks }, { env: {}, plugins: builtInPlugins })).toThrow(message);
});

for (const database of databases) {
  test.skipIf(database.skip)(`only its users see and hear a source's events, on ${database.kind}`, async () => {
    const hooks = await startHooks({ database });
    const { rouse } = hooks;
    const [ops, dev] = [await rouse.addUser("ops"), await rouse.addUser("dev")];
    const { admin } = rouse.engine;
    await rouse.engine.core.store.write(async (tx) =>
      addMember(tx, await createTeam(tx, "platform"), await findUser(tx.db, "dev")),
    );
    const earlier = await hooks.github("push", PUSH);
    const users = ["Ops", "platform"];
    const webhooks = { token: { ...SOURCES.token, users }, github: { ...SOURCES.github, users } };
    const listener = { on: "webhook.token", prompt: "Look." };
    const declared = [
      { ...listener, name: "shut-out" },
      { ...listener, name: "of-team", team: "platform" },
    ];
    await hooks.close();
    await rouse.restart({ config: { webhooks, tasks: { declared } } });
    await hooks.reopen();
    const { event_id } = await hooks.token({ status: "firing" });
    const decisions = rouse.db.selectFrom("decisions").innerJoin("tasks", "tasks.id", "task_id");
    await expect
      .poll(() => decisions.select(["declared_name", "fired"]).orderBy("declared_name").execute())
      .toMatchObject([{ fired: 1 }, { declared_name: "shut-out", fired: 0 }]);

    const works = (...call) => rouse.call(...call).then(Boolean, () => false);
    const sight = async (who) => [
      (await rouse.call("list_events", { event_id }, who)).items.length === 1,
      (await rouse.call("list_events", { type: "repo.push" }, who)).items.length === 1,
      (await rouse.call("list_event_types", {}, who)).items.some(({ type }) => type === "webhook.token"),
      (await rouse.call("test_trigger", { on: "repo.push", replay_days: 1 }, who)).events === 1,
      await works("test_trigger", { on: "repo.push", event_id: earlier.event_id }, who),
      await works("list_events", { type: "webhook.token" }, who),
    ];
    for (const who of [ops, dev]) expect(await sight(who)).not.toContain(false);
    expect(await sight(admin)).not.toContain(true);
    const [{ task_id }] = (await rouse.call("list_tasks")).items;
    await expect(rouse.call("run_task", { task_id, event_id })).rejects.toMatchObject({ code: "not_found" });

    for (const webhooks of [{}, { token: { ...SOURCES.token, users: [] } }]) {
      rouse.swap({ webhooks });
      expect((await rouse.call("list_events", { event_id }, ops)).items).toEqual([]);
    }
  });
}
