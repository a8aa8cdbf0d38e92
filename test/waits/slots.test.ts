import { expect, test } from "vitest";
import { SECOND } from "../../src/base/clock.ts";
import { fire } from "../../src/engine/runs/fire.ts";
import { lockTaskRow } from "../../src/engine/tasks/task.ts";
import { calling, onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { byHand, create, read, start, when } from "./support.ts";

async function pileUp(rouse, prompt, count) {
  const { core } = rouse.engine;
  const { task_id } = await create(rouse, { prompt, mode: "parallel" });
  await core.store.write(async (tx) => {
    const task = await lockTaskRow(tx, task_id);
    for (let made = 0; made < count; made++)
      await fire(core, tx, task, { by: "manual", scheduledFor: tx.now, chain: [] });
  });
}

onEachDatabase("a free slot", (database) => {
  test.for([
    [8, 2000],
    [1, 20],
  ])("of %i goes to another user's one run, ahead of %i", async ([concurrency, count]) => {
    const model = byHand();
    const rouse = await startEngine({ database, script: model.script, config: { jobs: { concurrency } } });
    await pileUp(rouse, "many", count);
    await model.has(concurrency);
    const ann = await rouse.addUser("ann");
    const run = await start(rouse, await create(rouse, { prompt: "one" }, ann), ann);
    expect(run).toMatchObject({ status: "queued", waiting_for: "slot", resume_at: null });
    model.answer("many");
    expect((await model.has(concurrency)).at(-1)).toBe("one");
    expect((await read(rouse, run, ann)).waiting_for).toBeNull();
  });

  test("goes to the owner's task with the fewest at work, and then to the oldest run", async () => {
    const model = byHand();
    const rouse = await startEngine({ database, script: model.script, config: { jobs: { concurrency: 4 } } });
    await pileUp(rouse, "a", 30);
    await model.has(4);
    await pileUp(rouse, "b", 30);
    for (const next of ["b", "b", "a"]) {
      model.answer("a");
      expect((await model.has(4)).at(-1)).toBe(next);
    }
  });

  test("stays free rather than go to an owner who has concurrency_per_user at work", async () => {
    const model = byHand();
    const rouse = await startEngine({ database, script: model.script, config: { jobs: { concurrency_per_user: 2 } } });
    await pileUp(rouse, "many", 3);
    await model.has(2);
    const ann = await rouse.addUser("ann");
    await start(rouse, await create(rouse, { prompt: "one" }, ann), ann);
    expect(await model.has(3)).toEqual(["many", "many", "one"]);
    model.answer("many");
    expect(await model.has(3)).toEqual(["many", "one", "many"]);
  });

  test("is not what a run behind an earlier one waits for", async () => {
    const rouse = await startEngine({ database, script: () => ({ hang: true }) });
    const task = await create(rouse, { mode: "queue" });
    await start(rouse, task);
    expect(await start(rouse, task)).toMatchObject({ waiting_for: "earlier_run" });
  });
});

onEachDatabase("a run that waits for another", (database) => {
  const parent = ({ prompt, step, messages }) => {
    if (step === 0) return calling("run_task", { task_id: prompt });
    const last = JSON.parse(messages.at(-1).text);
    return step === 1
      ? calling("get_task_run_output", { run_id: last.run_id, wait_seconds: 50 })
      : { text: last.status };
  };

  test("gives up its slot, so that eight of them all finish with no time passing", async () => {
    let arrive = (_) => {};
    const allIn = new Promise((resolve) => (arrive = resolve));
    const rouse = await startEngine({ database });
    rouse.model.script = async (request) => {
      if (rouse.model.requests.length === 8) arrive();
      await allIn;
      return request.prompt === "child" ? { text: "Done." } : parent(request);
    };
    const child = await create(rouse, { prompt: "child", mode: "parallel" });
    const task = await create(rouse, { prompt: child.task_id, mode: "parallel" });
    const runs = await Promise.all(Array.from({ length: 8 }, () => start(rouse, task)));
    for (const run of runs) expect((await rouse.output(run)).final_answer).toBe("succeeded");
  });

  test("says so, across a restart, and is given the other as it stands when its time is up", async () => {
    const rouse = await startEngine({
      database,
      script: (one) => (one.prompt === "child" ? { hang: true } : parent(one)),
    });
    const child = await create(rouse, { prompt: "child" });
    const run = await start(rouse, await create(rouse, { prompt: child.task_id, timeout_seconds: 10 }));
    const waiting = await when(rouse, run, {
      waiting_for: "run",
      resume_at: "2027-03-01T08:00:50.000Z",
      waiting_on: null,
    });
    expect(waiting.waiting_detail).toBe((await rouse.until(child, "running"))[0].run_id);
    await rouse.restart();
    rouse.advance(50 * SECOND);
    expect((await rouse.output(run)).final_answer).toBe("running");
  });
});
