import { expect, test } from "vitest";
import { DAY } from "../../src/base/clock.ts";
import { startEngine } from "../support/engine.ts";
import { onEachDatabase } from "./support.ts";

onEachDatabase("lists of runs", (database) => {
  test("take since, until and error_kind, in the caller's zone", async () => {
    const script = ({ prompt }) => (prompt.startsWith("Fail") ? { status: 400 } : { text: "Done." });
    const rouse = await startEngine({ database, script, at: "2027-03-01T20:00:00Z" });
    await rouse.call("update_me", { timezone: "Asia/Tokyo" });
    const runs = [];
    for (const prompt of ["Work.", "Fail.", "Work."]) {
      runs.push(await rouse.run({ prompt }));
      rouse.advance(DAY);
    }
    const cases = [
      [{ since: "2027-03-03" }, [2, 1]],
      [{ until: "2027-03-03" }, [1, 0]],
      [{ since: runs[1].scheduled_for, until: runs[1].scheduled_for }, [1]],
      [{ since: "Yesterday", until: "today" }, [2]],
      [{ since: "25h", status: "failed" }, []],
      [{ since: "2030-01-01" }, []],
      [{ error_kind: runs[1].error_kind }, [1]],
      [{ error_kind: runs[1].error_kind, task_id: runs[0].task_id }, []],
    ];
    for (const name of ["list_task_runs", "admin_list_runs"]) {
      for (const [input, found] of cases) {
        const { items } = await rouse.call(name, input);
        expect(
          items.map(({ run_id }) => runs.findIndex((run) => run.run_id === run_id)),
          JSON.stringify(input),
        ).toEqual(found);
      }
      await expect(rouse.call(name, { since: "1h", until: "2h" })).rejects.toMatchObject({ field: "since" });
      await expect(rouse.call(name, { until: "soon" })).rejects.toMatchObject({ field: "until" });
    }
  });
});

test("Rouse's own agent gets short rows, and an outside one whole rows", async () => {
  const calls = ["list_tasks", "list_task_runs", "list_events"].map((name) => ({ name }));
  const rouse = await startEngine({ script: ({ step }) => (step === 0 ? { calls } : { text: "Done." }) });
  const { task_id, run_id } = await rouse.run();
  const results = rouse.model.requests.at(-1).body.messages.filter(({ role }) => role === "tool");
  const [tasks, runs, events] = results.map(({ content }) => JSON.parse(content));
  expect(tasks).toMatchObject({
    items: [{ task_id, last_run: { run_id } }],
    note: expect.stringContaining("get_task"),
  });
  expect(runs.items).toMatchObject([{ run_id, status: "running", tokens: { total: expect.any(Number) } }]);
  expect([tasks.items[0].prompt, runs.items[0].deliveries, events.items[0].payload].filter(Boolean)).toEqual([]);
  expect((await rouse.call("call_tool", { name: "list_tasks" })).items[0].prompt).toBe("Do the work.");
});
