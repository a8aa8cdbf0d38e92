import { expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";
import { DUMMY_KEY } from "../support/model-server.ts";
import { calling, conversationOf, inOrder, onEachDatabase, requested, say } from "./support.ts";

const hang = { hang: true };

test("each run starts blank, and is told the times in its task's zone", async () => {
  const rouse = await startEngine();
  const task = await rouse.call("create_task", { prompt: "Report.", cron: "0 1 * * *", timezone: "Asia/Shanghai" });
  rouse.advanceTo("2027-03-01T17:00:00Z");
  await rouse.until(task, "succeeded");
  rouse.advanceTo("2027-03-02T17:20:00Z");
  const runs = await rouse.until(task, "succeeded", "succeeded");

  const [first, second] = rouse.model.requests;
  expect(runs[0].conversation_id).not.toBe(runs[1].conversation_id);
  expect(second.messages).toMatchObject([{ role: "user", text: "Report." }]);
  expect(first.system).toMatch(/unattended.*do not schedule it again/s);
  expect(first.briefing).toContain("this is the first");
  expect(first.briefing).not.toContain("late,");
  expect(second.briefing.split("\n").slice(2, 7)).toEqual([
    "Scheduled for: Wednesday 2027-03-03 01:00 Asia/Shanghai (UTC+08:00)",
    "Time now: Wednesday 2027-03-03 01:20 Asia/Shanghai (UTC+08:00)",
    "The owner's time zone: Asia/Shanghai",
    "This run is late, by 20m.",
    "Last run: Tuesday 2027-03-02 01:00 Asia/Shanghai (UTC+08:00) (succeeded)",
  ]);
});

onEachDatabase("a run", (database) => {
  test("times out on a silent provider, hangs up, counts an estimate, and the next time fires", async () => {
    const rouse = await startEngine({ database, script: inOrder(hang, { text: "Back." }) });
    const task = await rouse.call("create_task", { prompt: "Work.", cron: "0 * * * *", timeout_seconds: 30 });
    rouse.advanceTo("2027-03-01T09:00:00Z");
    await requested(rouse, 1);
    rouse.advance(30_000);

    const [run] = await rouse.until(task, "failed");
    expect(run).toMatchObject({ error_kind: "timeout", duration_ms: 30_000, tokens: { estimated: true } });
    expect(run.tokens.input).toBeGreaterThan(100);
    await expect.poll(() => rouse.model.requests[0].closed).toBe(true);
    rouse.advanceTo("2027-03-01T10:00:00Z");
    await rouse.until(task, "failed", "succeeded");
  });

  test("does not count time in the queue, or a changed wall clock, toward its timeout", async () => {
    const rouse = await startEngine({ database, config: { jobs: { concurrency: 1 } }, script: () => hang });
    const { run_id } = await rouse.fire();
    await requested(rouse, 1);
    const queued = await rouse.fire({ timeout_seconds: 5 });
    rouse.advance(10_000);
    rouse.model.script = () => {
      rouse.clock.jump(3_600_000);
      rouse.clock.advance(4999);
      return { text: "In time." };
    };
    await rouse.call("cancel_run", { run_id });
    expect(await rouse.output(queued)).toMatchObject({ status: "succeeded", started_at: "2027-03-01T08:00:10.000Z" });
  });

  test("times out inside a tool, makes no later call, and can still be replied to", async () => {
    const free = { allow: ["shell", "create_task"], shell: { sandbox: "none" } };
    const rouse = await startEngine({ database, config: { access_profiles: { free } } });
    rouse.model.script = ({ step }) => {
      if (step > 0) return { text: "It timed out." };
      const wait = { name: "shell", args: { command: "sleep 100" } };
      return { calls: [wait, { name: "create_task", args: { prompt: "Late.", cron: "@daily" } }] };
    };
    const run = await rouse.fire({ timeout_seconds: 1, access_profile: "free" });
    await expect
      .poll(() => rouse.db.selectFrom("tool_calls").select("name").where("state", "=", "started").execute())
      .toHaveLength(1);
    rouse.advance(1000);

    expect(await rouse.output(run)).toMatchObject({ error_kind: "timeout" });
    expect((await say(rouse, run, "What happened?")).turn.status).toBe("succeeded");
    expect((await rouse.call("list_tasks")).items).toHaveLength(1);
  });

  test("is cancelled once, by its owner only, and the aborted call is counted", async () => {
    const rouse = await startEngine({
      database,
      script: inOrder({ text: "Half an ans", breakStream: "stall" }, { text: "Done." }),
    });
    const { run_id, task_id } = await rouse.fire();
    await requested(rouse, 1);
    await expect(rouse.call("cancel_run", { run_id }, await rouse.addUser("other"))).rejects.toMatchObject({
      code: "not_found",
    });

    const cancelled = { status: "cancelled", error_kind: null, error: "Its owner cancelled it." };
    expect(await rouse.call("cancel_run", { run_id })).toMatchObject(cancelled);
    expect(await rouse.call("cancel_run", { run_id })).toMatchObject(cancelled);
    await expect.poll(() => rouse.model.requests[0].closed).toBe(true);
    await expect.poll(async () => (await rouse.output({ run_id })).tokens.total).toBeGreaterThan(100);
    expect(await rouse.output({ run_id })).toMatchObject({
      ...cancelled,
      final_answer: null,
      tokens: { estimated: true },
    });
    expect(await rouse.call("get_task", { task_id })).toMatchObject({ consecutive_failures: 0 });

    const finished = await rouse.run();
    await expect(rouse.call("cancel_run", { run_id: finished.run_id })).rejects.toMatchObject({ code: "conflict" });
  });

  test.each([
    ["ended", { status: "ended", ending: "cancelled", attempt: 2 }, 110],
    ["taken over", { attempt: 2 }, 0],
    ["taken over and ended", { status: "ended", ending: "succeeded", attempt: 3 }, 0],
  ])("saves no reply that comes after its turn was %s", async (_, change, total) => {
    const rouse = await startEngine({ database });
    // With no signal, as when one is lost.
    rouse.model.script = async () => {
      await rouse.engine.core.store.write((tx) => tx.db.updateTable("turns").set(change).execute());
      return { text: "Late." };
    };
    const run = await rouse.fire();
    await requested(rouse, 1);
    await rouse.engine.stop();
    expect((await conversationOf(rouse, run)).messages).toMatchObject([{ role: "user" }]);
    expect((await rouse.runs())[0].tokens.total).toBe(total);
  });

  test("is waited for with wait_seconds, until it ends or the time is up", async () => {
    let answer: (reply: object) => void;
    const rouse = await startEngine({
      database,
      script: () =>
        new Promise((resolve) => {
          answer = resolve;
        }),
    });
    const { run_id } = await rouse.fire();
    await requested(rouse, 1);
    const wait = (wait_seconds) => rouse.call("get_task_run_output", { run_id, wait_seconds });
    await expect(wait(51)).rejects.toMatchObject({ code: "invalid", field: "wait_seconds" });

    const [short, long] = [wait(1.25), wait(50)];
    await expect.poll(() => rouse.clock.timers).toContain(1250);
    rouse.advance(1250);
    expect(await short).toMatchObject({ status: "running", final_answer: null });
    answer({ text: "Here." });
    expect(await long).toMatchObject({ status: "succeeded", final_answer: "Here." });
  });

  test("survives a NUL character in a tool's name, an answer and an error", async () => {
    const script = inOrder(calling("a\0b"), { text: "c\0d" }, { status: 403, error: "e\0f" });
    const rouse = await startEngine({ database, script });
    expect(await rouse.run()).toMatchObject({ status: "succeeded", final_answer: expect.stringMatching(/^c.?d$/) });
    expect(await rouse.run()).toMatchObject({ error_kind: "provider" });
  });
});

test("a secret reaches no transcript, answer, error or title, whoever writes it", async () => {
  const text = `Use ${DUMMY_KEY} here.`;
  const rouse = await startEngine({
    script: ({ step, tools }) =>
      step === 0 && tools.length > 0
        ? {
            reasoning: { text, signature: "s" },
            calls: [{ name: "list_tasks" }, { name: "get_task", args: { task_id: DUMMY_KEY } }, { name: DUMMY_KEY }],
          }
        : { text: `Title ${DUMMY_KEY}` },
  });
  const answered = await rouse.run({ title: "Keys", prompt: text });
  const chat = await say(rouse, await rouse.call("create_conversation"), text);
  await expect.poll(async () => (await conversationOf(rouse, chat)).title).toMatch(/^Title/);
  rouse.model.script = () => ({ status: 401, error: text });
  const failed = await rouse.run();

  expect(answered).toMatchObject({ prompt: "Use [redacted] here.", final_answer: "Title [redacted]" });
  expect(failed.error).toMatch(/Use \[\w+\] here/);
  expect(JSON.stringify([chat, rouse.model.requests.map(({ body }) => body)])).not.toContain(DUMMY_KEY);
  for (const table of ["messages", "tool_calls", "conversations", "turns", "runs", "events"]) {
    expect(JSON.stringify(await rouse.db.selectFrom(table).selectAll().execute()), table).not.toContain(DUMMY_KEY);
  }
});
