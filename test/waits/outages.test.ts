import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../src/base/clock.ts";
import { pauseAfter } from "../../src/engine/work/waits/provider.ts";
import { cast, ended, goalWhen, requestsOf, roleOf, startGoal } from "../goals/support.ts";
import { startReceiver } from "../notices/support.ts";
import { calling, onEachDatabase, say } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { busyFor, create, DOWN, later, noticesOf, read, start, taskOf, when } from "./support.ts";

const DONE = { text: "Done." };
const WAITING = { status: "running", waiting_for: "provider" };
const modelsAsked = (rouse) => rouse.model.requests.map(({ model }) => model);
const withChannel = async (config = {}) => ({
  ...config,
  channels: { hook: (await startReceiver()).hook({ default_for: "admin" }) },
});

onEachDatabase("an outage", (database) => {
  test("of five minutes is waited out from the last step, outside the timeout, and across a restart", async () => {
    const script = ({ step }) => (step === 0 ? calling("list_tasks") : DOWN);
    const rouse = await startEngine({ database, script, config: { tasks: { auto_disable_after: 1 } } });
    const run = await rouse.fire({ timeout_seconds: 5 });
    await expect.poll(() => rouse.clock.timers.some((ms) => ms <= 500)).toBe(true);
    rouse.advance(5 * SECOND);
    const waiting = await when(rouse, run, WAITING);
    expect(Date.parse(waiting.resume_at)).toBeGreaterThan(rouse.clock.now());
    expect(waiting.card).toMatch(/It is waiting for its provider, until .*: HTTP 503 .*Overloaded/);
    await rouse.restart();
    for (const end = rouse.clock.now() + 5 * MINUTE; rouse.clock.now() < end; ) {
      const [{ resume_at }, asked] = [await read(rouse, run), rouse.model.requests.length];
      rouse.advanceTo(resume_at);
      await when(rouse, run, { ...WAITING, resume_at: expect.not.stringMatching(resume_at) });
      expect(rouse.model.requests.length).toBe(asked + 1);
    }
    rouse.model.script = () => DONE;
    rouse.advance(5 * MINUTE);
    expect(await rouse.output(run)).toMatchObject({
      status: "succeeded",
      waiting_for: null,
      turn_summary: { steps: 2 },
    });
  });

  test("with Retry-After: 3600 frees the slots at once, and is not asked again before then", async () => {
    const script = ({ prompt }) => (prompt === "limited" ? busyFor(3600) : DONE);
    const rouse = await startEngine({ database, script, config: { jobs: { provider_wait_seconds: 7200 } } });
    const task = await create(rouse, { prompt: "limited", mode: "parallel" });
    const runs = await Promise.all(Array.from({ length: 8 }, () => start(rouse, task)));
    expect((await rouse.run()).status).toBe("succeeded");
    const times = await Promise.all(runs.map(async (run) => Date.parse((await when(rouse, run, WAITING)).resume_at)));
    expect(Math.min(...times)).toBeGreaterThanOrEqual(rouse.clock.now() + HOUR);
    expect(new Set(times).size).toBeGreaterThan(1);
    expect(await rouse.call("cancel_run", { run_id: runs[0].run_id })).toMatchObject({
      waiting_for: null,
      resume_at: null,
    });
    rouse.model.script = () => DONE;
    rouse.advance(HOUR + MINUTE);
    await rouse.until(
      task,
      ...(await rouse.runs(task)).map(({ status }) => (status === "cancelled" ? status : "succeeded")),
    );
  });

  test("that outlasts provider_wait_seconds fails runs, is told once, and disables nothing", async () => {
    const config = await withChannel({ jobs: { provider_wait_seconds: 600 }, tasks: { auto_disable_after: 1 } });
    const rouse = await startEngine({ database, script: () => busyFor(86_400), config });
    const task = await create(rouse);
    for (const _ of [1, 2]) {
      const run = await start(rouse, task);
      rouse.advanceTo((await when(rouse, run, WAITING)).resume_at);
      expect(await rouse.output(run)).toMatchObject({
        error_kind: "provider",
        error: expect.stringContaining("waited 10m"),
      });
    }
    expect(await taskOf(rouse, task)).toMatchObject({ status: "active", consecutive_failures: 0 });
    expect(await noticesOf(rouse)).toEqual(["failure"]);
  });

  test("that turns into silence is still waited out, past the timeout", async () => {
    const rouse = await startEngine({ database, script: () => busyFor(60) });
    const run = await when(rouse, await rouse.fire({ timeout_seconds: 5 }), WAITING);
    rouse.model.script = () => ({ hang: true });
    rouse.advanceTo(run.resume_at);
    await expect.poll(() => rouse.model.requests.length).toBe(2);
    rouse.advance(5 * SECOND);
    await when(rouse, run, { ...WAITING, waiting_detail: "The provider does not answer." });
  });

  test("in a subagent makes the whole run wait", async () => {
    const script = ({ prompt, step }) =>
      prompt === "Look." ? busyFor(60) : step === 0 ? calling("spawn_subagent", { prompt: "Look." }) : DONE;
    const rouse = await startEngine({ database, script });
    const run = await when(rouse, await rouse.fire(), WAITING);
    rouse.model.script = () => DONE;
    rouse.advanceTo(run.resume_at);
    expect((await rouse.output(run)).turn_summary.subagents).toMatchObject([{ status: "succeeded" }]);
  });

  test.for(["planner", "worker", "judge"])("that a goal's %s meets again and again does not end it", async (role) => {
    const script = cast({ [role]: () => busyFor(60) });
    const rouse = await startEngine({ database, script, config: { jobs: { provider_wait_seconds: 0 } } });
    const goal = await startGoal(rouse, { workers: 1 });
    const tries = () => {
      // The wall clock alone, so that no timeout passes on a slow machine.
      rouse.clock.jump(5 * MINUTE);
      rouse.engine.core.store.signals.deliver("queue", "plugins");
      return requestsOf(rouse, role).length;
    };
    await expect.poll(tries, { interval: 5 }).toBeGreaterThan(4);
    await goalWhen(rouse, goal, { status: "active", round: 1 });
    rouse.model.script = cast();
    await expect
      .poll(() => tries() && rouse.call("get_goal", { goal_id: goal.goal_id }))
      .toMatchObject({ phase: null });
    expect(await ended(rouse, goal)).toMatchObject({ status: "achieved", round: 1 });
    expect(roleOf(rouse.model.requests.at(-1))).toBe("judge");
  });
});

onEachDatabase("fallback models", (database) => {
  const config = { fallback_models: ["local/second", "local/third"] };

  test("are tried in order after the quick retries, and the one that answers keeps the run", async () => {
    const script = ({ model, step }) =>
      ({ test: DOWN, second: busyFor(31) })[model] ?? (step === 0 ? calling("list_tasks") : DONE);
    const rouse = await startEngine({ database, script, config });
    const run = await later(rouse, await rouse.fire(), { status: "succeeded" });
    expect(run.model).toBe("local/third");
    expect(modelsAsked(rouse)).toEqual([...Array(6).fill("test"), "second", "third", "third"]);
  });

  test("of the config serve chats, and not a task that names a model, which may have its own", async () => {
    const rouse = await startEngine({
      database,
      script: ({ model }) => (model === "test" ? busyFor(60) : DONE),
      config,
    });
    await when(rouse, await rouse.fire({ model: "local/test" }), WAITING);
    expect((await rouse.run({ model: "local/test", fallback_models: ["local/own"] })).model).toBe("local/own");
    const chat = await say(rouse, await rouse.call("create_conversation", { title: "Chat" }), "Hello");
    expect(chat.turn).toMatchObject({ status: "succeeded", model: "local/second" });
    await expect(create(rouse, { fallback_models: ["nowhere/x"] })).rejects.toMatchObject({ field: "fallback_models" });
  });

  test("that refuse the call leave the run waiting, and a refusal by its own model tries none", async () => {
    const rouse = await startEngine({
      database,
      script: ({ model }) => (model === "test" ? busyFor(60) : { status: 404 }),
      config,
    });
    expect((await when(rouse, await rouse.fire(), WAITING)).waiting_detail).toMatch(
      /test: HTTP 429.*second: HTTP 404.*third/s,
    );
    rouse.model.script = () => ({ status: 400 });
    expect((await rouse.run()).error_kind).toBe("provider");
    expect(modelsAsked(rouse)).toEqual(["test", "second", "third", "test"]);
  });

  test("that answer once and then refuse hand the run back to its own model", async () => {
    const replies = [busyFor(60), calling("list_tasks"), { status: 400 }, { status: 400 }, DONE];
    const rouse = await startEngine({ database, script: () => replies.shift(), config });
    expect(await rouse.run()).toMatchObject({ status: "succeeded", model: "local/test" });
  });
});

onEachDatabase("a provider that refuses the account", (database) => {
  test("is told to admins once, until it answers again", async () => {
    const rouse = await startEngine({ database, config: await withChannel() });
    const ann = await rouse.addUser("ann");
    const problems = async () => (await rouse.call("get_overview")).problems.items.map(({ heading }) => heading);
    for (const [reply, heading] of [
      [{ status: 401, error: "Who are you?" }, "The provider local refuses its key"],
      [{ status: 400, error: "API key not valid. Please pass a valid API key." }, "The provider local refuses its key"],
      [{ status: 429, error: "insufficient_quota" }, "The account with the provider local is empty"],
      [{ status: 400, error: "Your credit balance is too low" }, "The account with the provider local is empty"],
    ]) {
      rouse.model.script = () => reply;
      await Promise.all([rouse.run({}, ann), rouse.run({}, ann)]);
      expect(await problems()).toEqual([heading]);
      rouse.model.script = () => DONE;
      await rouse.run({}, ann);
      expect(await problems()).toEqual([]);
    }
    expect(await noticesOf(rouse)).toEqual(Array(4).fill("system"));
  });
});

test("a pause is never shorter than the provider asked, nor over five minutes longer", () => {
  const asked = fc.option(fc.integer({ min: 0, max: 10 * HOUR }), { nil: undefined });
  const property = fc.property(fc.nat(10 * HOUR), asked, fc.nat(999), (lasted, retryAfter, random) => {
    const pause = pauseAfter(lasted, retryAfter, random / 1000);
    expect(pause).toBeGreaterThanOrEqual(Math.max(retryAfter ?? 0, 15 * SECOND));
    expect(pause).toBeLessThanOrEqual((retryAfter ?? 0) + 5 * MINUTE);
  });
  fc.assert(property, { seed: 1 });
});
