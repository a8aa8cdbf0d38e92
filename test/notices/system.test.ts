import { describe, expect, test } from "vitest";
import { clearProblem, tellAdmins } from "../../src/engine/notices/system.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { SECRET, startReceiver } from "./support.ts";

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    test("a problem of the server is told to admins once, until it is cleared", async () => {
      const [ops, bobs] = [await startReceiver(), await startReceiver()];
      const channels = { ops: ops.hook({ default_for: ["admin", "ann"] }), bobs: bobs.hook({ default_for: "bob" }) };
      const rouse = await startEngine({ database, config: { channels } });
      const [ann, bob] = [await rouse.addUser("ann", true), await rouse.addUser("bob")];
      const problem = { key: "provider:work", heading: "work refuses its key", text: `It said: ${SECRET}` };
      const tell = () => rouse.engine.core.store.write((tx) => tellAdmins(rouse.engine.core, tx, problem));
      const problemsOf = async (caller) => (await rouse.call("get_overview", {}, caller)).problems;

      expect((await Promise.all([tell(), tell()])).sort()).toEqual([false, true]);
      const shown = { heading: problem.heading, text: "It said: [redacted]" };
      expect((await ops.got(1))[0].json).toMatchObject({ type: "system", data: { ...shown, task_id: null } });
      await expect
        .poll(() => rouse.db.selectFrom("deliveries").select("status").execute())
        .toEqual([{ status: "delivered" }]);
      await rouse.restart();
      expect(await tell()).toBe(false);
      expect(await problemsOf(ann)).toMatchObject({ total: 1, items: [{ type: "system", ...shown }] });
      expect(await problemsOf(bob)).toEqual({ total: 0, items: [] });

      await rouse.engine.core.store.write((tx) => clearProblem(tx, problem.key));
      expect((await problemsOf(ann)).total).toBe(0);
      expect(await tell()).toBe(true);
      await ops.got(2);
      expect(bobs.requests).toEqual([]);
    });
  });
}
