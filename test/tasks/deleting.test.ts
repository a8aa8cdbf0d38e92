import { expect, test } from "vitest";
import { DAY } from "../../src/base/clock.ts";
import { sweep } from "../../src/engine/maintenance/sweep.ts";
import { onEachDatabase, say } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { create, start, when } from "../waits/support.ts";

const script = ({ messages }) => (messages.at(-1).text.startsWith("Hang") ? { hang: true } : { text: "Done." });
const refusal = (call) =>
  call.then(
    () => "none",
    ({ code }) => code,
  );

onEachDatabase("deleting", (database) => {
  test("takes only what is over, leaves none of its text, and keeps the totals", async () => {
    const rouse = await startEngine({
      database,
      script,
      config: { tasks: { declared: [{ name: "own", run_at: "now", prompt: "Own." }] } },
    });
    const [declared] = (await rouse.call("list_tasks")).items;
    await rouse.until(declared, "succeeded");
    const { task_id } = await create(rouse, { prompt: "Private." });
    const [first, second] = [
      await rouse.output(await start(rouse, { task_id })),
      await rouse.output(await start(rouse, { task_id })),
    ];
    const { conversation_id } = await rouse.call("create_conversation", { title: "Chat" });
    await say(rouse, { conversation_id }, "Private.");
    const spent = (await rouse.call("get_usage")).total;
    await rouse.call("post_message", { conversation_id: second.conversation_id, text: "Hang" });
    const hanging = await when(rouse, await rouse.fire({ prompt: "Hang" }), { status: "running" });

    for (const [name, input] of [
      ["delete_task", { task_id }],
      ["delete_task", { task_id: declared.task_id }],
      ["delete_task", { task_id: hanging.task_id }],
      ["delete_run", { run_id: hanging.run_id }],
      ["delete_run", { run_id: second.run_id }],
      ["delete_conversation", { conversation_id: first.conversation_id }],
    ]) {
      expect(await refusal(rouse.call(name, input)), `${name} ${JSON.stringify(input)}`).toBe("conflict");
    }

    expect((await rouse.call("update_conversation", { conversation_id, title: " New " })).title).toBe("New");
    await rouse.call("delete_conversation", { conversation_id });
    await rouse.call("delete_run", { run_id: first.run_id });
    expect(await rouse.runs({ task_id })).toHaveLength(1);
    await rouse.call("cancel_turn", { conversation_id: second.conversation_id });
    await rouse.call("cancel_task", { task_id });
    await rouse.call("delete_task", { task_id });
    expect(await refusal(rouse.call("get_task", { task_id }))).toBe("not_found");
    for (const table of ["tasks", "runs", "messages", "conversations"]) {
      expect(JSON.stringify(await rouse.db.selectFrom(table).selectAll().execute())).not.toContain("Private");
    }
    expect((await rouse.call("get_usage")).total.total).toBeGreaterThanOrEqual(spent.total);
  });

  test("a task leaves no event pending on a match that waited for a forge", async () => {
    const rouse = await startEngine({ database });
    const { task_id } = await create(rouse);
    await rouse.run();
    await rouse.call("cancel_task", { task_id });
    const pending = () => rouse.db.selectFrom("events").select("id").where("pending", "=", 1).execute();
    await expect.poll(pending).toEqual([]);
    await rouse.engine.core.store.write(async ({ db }) => {
      const { seq } = await db.selectFrom("events").select("seq").executeTakeFirstOrThrow();
      await db.updateTable("events").set({ pending: 1 }).where("seq", "=", seq).execute();
      await db.insertInto("undecided").values({ task_id, event_seq: seq, matched: 1 }).execute();
    });
    await rouse.call("delete_task", { task_id });
    expect([await pending(), await rouse.db.selectFrom("undecided").selectAll().execute()]).toEqual([[], []]);
  });

  test("by the sweep takes a task that ended long ago, and not one that was made long ago", async () => {
    const rouse = await startEngine({ database, args: { run_history_retention_days: 10 } });
    const [late] = [await create(rouse), await rouse.run()];
    rouse.advance(9 * DAY);
    await rouse.call("cancel_task", { task_id: late.task_id });
    rouse.advance(2 * DAY);
    await sweep(rouse.engine.core);
    expect((await rouse.call("list_tasks")).items).toMatchObject([{ task_id: late.task_id }]);
  });
});
