import { describe, expect, test } from "vitest";
import { postgres } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";

describe.skipIf(postgres.skip)("a reload on two machines", () => {
  test("reaches both, writes the declared tasks of the one that was asked, and reports the other", async () => {
    const first = await startEngine({ database: postgres });
    const { url } = first.engine.core.config.database;
    const second = await startEngine({ database: { create: async () => ({ url, drop() {} }) } });
    const configOf = (secret, ...names) => ({
      providers: { local: first.model.provider() },
      webhooks: { ci: { kind: "token", secret } },
      tasks: { declared: names.map((name) => ({ name, prompt: "Work.", cron: "@daily" })) },
    });
    const active = async () => (await first.call("list_tasks", { status: "active" })).items.map(({ title }) => title);
    const problems = () => first.db.selectFrom("problems").selectAll().where("type", "=", "system").execute();
    async function reload(own, other) {
      second.write(other);
      return (await first.reload(own)).machines.map(({ status, detail }) => [status, detail]);
    }

    const same = { ...configOf("second-secret", "a"), jobs: { concurrency: 1 } };
    expect(await reload(configOf("first-secret", "a"), same)).toEqual([["reloaded", null]]);
    expect(second.engine.core.config.webhooks.ci).toBeDefined();
    expect(await problems()).toEqual([]);

    expect(await reload(configOf("secret-one", "a"), configOf("secret-one", "b"))).toEqual([
      ["differs", "tasks.declared"],
    ]);
    expect(await active()).toEqual(["a"]);
    expect(await problems()).toMatchObject([{ heading: expect.stringContaining("has another config") }]);

    expect(await reload(configOf("secret-one", "a"), { modle: "x" })).toEqual([
      ["failed", expect.stringContaining("modle")],
    ]);
    expect(second.engine.core.config.webhooks.ci).toBeDefined();
    expect(await problems()).toMatchObject([{ heading: expect.stringContaining("could not reload") }]);

    // Asked at once, they take turns, so the tasks are all of one machine's and none of the other's.
    await Promise.all([
      first.reload(configOf("secret-one", "c", "d")),
      second.reload(configOf("secret-one", "e", "f")),
    ]);
    expect(["c,d", "e,f"]).toContain((await active()).sort().join());

    expect(await reload(same, same)).toEqual([["reloaded", null]]);
    expect(await problems()).toEqual([]);
    await second.stop();
    expect(await reload(same, same)).toEqual([]);
  });
});
