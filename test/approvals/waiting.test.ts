import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { checkDeadlines, sweepNow } from "../maintenance/support.ts";
import { conversationOf, onEachDatabase } from "../runs/support.ts";
import { startHttp, watch } from "../support/http.ts";
import { configWith, create, createTask, decide, made, park, pending, reread, runOf, start, steps } from "./support.ts";

const CONFLICT = { code: "conflict" };

onEachDatabase("a run that waits for approval", (database) => {
  test("frees the only worker, stays running, and holds no timer", async () => {
    const rouse = await start(database, { config: configWith({ jobs: { concurrency: 1, timeout_seconds: 777 } }) });
    const approval = await park(rouse);
    expect(approval).toMatchObject({ tool: "create_task", arguments: create("made").args, subagent: false });
    expect(Date.parse(approval.expires_at) - rouse.clock.now()).toBe(7 * DAY);
    await expect.poll(() => rouse.clock.timers).not.toContain(777_000);
    expect(await made(rouse)).toBe(0);
    expect((await rouse.run()).status).toBe("succeeded");
    expect(await runOf(rouse, approval)).toMatchObject({ status: "running", waiting_on: approval.approval_id });
  });

  test("parked at 3,000 of 5,000 tokens, goes on after a restart with 2,000 left", async () => {
    const script = ({ step }) => ({
      calls: [step === 0 ? create("made") : { name: "list_tasks", args: { limit: step } }],
      usage: { input: step === 0 ? 2900 : 900, output: 100 },
    });
    const rouse = await start(database, { script });
    const approval = await park(rouse, await createTask(rouse, { token_budget: 5000 }));
    await rouse.restart();
    await decide(rouse, approval);
    expect(await rouse.output(approval)).toMatchObject({ error_kind: "token_budget", tokens: { total: 5000 } });
    expect([rouse.model.requests.length, await made(rouse)]).toEqual([3, 1]);
  });

  test("keeps the time that it worked, and the wait counts toward neither its timeout nor staleness", async () => {
    const rouse = await start(database, { args: { stale_run_threshold_seconds: 70 } });
    rouse.model.script = ({ step }) => {
      if (step > 0) return { hang: true };
      rouse.clock.advance(60_000);
      return { calls: [create("made")] };
    };
    const approval = await park(rouse, await createTask(rouse, { timeout_seconds: 100 }));
    rouse.advance(3 * DAY);
    await checkDeadlines(rouse);
    await decide(rouse, approval);
    await expect.poll(() => rouse.model.requests.length).toBe(2);
    expect(rouse.clock.timers).toContain(40_000);
    rouse.advance(40_000);
    expect((await rouse.output(approval)).error_kind).toBe("timeout");
  });

  test("with a free call and a gated one in one reply, and eight decisions at once, makes each call once", async () => {
    const rouse = await start(database, { script: steps([{ name: "list_tasks" }, create("made")]) });
    const approval = await park(rouse);
    const results = await Promise.allSettled(Array.from({ length: 8 }, () => decide(rouse, approval)));
    expect(results.map(({ reason }) => reason?.code ?? "won").sort()).toEqual([...Array(7).fill("conflict"), "won"]);
    expect(await rouse.output(approval)).toMatchObject({ status: "succeeded", waiting_on: null });
    await expect(decide(rouse, approval, "deny")).rejects.toMatchObject(CONFLICT);
    const { messages } = await conversationOf(rouse, approval);
    expect(messages.flatMap(({ name }) => name ?? [])).toEqual(["list_tasks", "create_task"]);
    expect(await made(rouse)).toBe(1);
  });

  test("asks for one call at a time, even for the same call twice, and tells the model of a denial", async () => {
    const rouse = await start(database, { script: steps([create("made"), create("made")]) });
    const first = await park(rouse);
    await decide(rouse, first);
    const second = await pending(rouse);
    expect(second.call_id).not.toBe(first.call_id);
    await decide(rouse, second, " Deny ", { reason: "One is enough." });
    const run = await rouse.output(first);
    expect(run.final_answer).toMatch(/denied.*One is enough\./);
    expect(run.turn_summary.approvals.map(({ status }) => status)).toEqual(["approved", "denied"]);
    expect(await made(rouse)).toBe(1);
  });

  test("asks nobody about a tool that is not offered, or about broken JSON", async () => {
    const calls = [
      { name: "cancel_task", args: { task_id: "task_1" } },
      { name: "create_task", args: '{"prompt": ' },
    ];
    const rouse = await start(database, { script: steps(calls) });
    const { turn_summary } = await rouse.run({ access_profile: "careful" });
    expect(turn_summary.tools.map(({ errors }) => errors[0])).toEqual([
      expect.stringContaining("does not allow cancel_task"),
      expect.stringContaining("broken or cut off"),
    ]);
    expect(turn_summary.approvals).toEqual([]);
  });

  test("does not make an approved call that its profile has lost meanwhile", async () => {
    const rouse = await start(database);
    const approval = await park(rouse);
    await rouse.restart({ config: configWith({}, { allow: ["list_tasks"] }) });
    await decide(rouse, approval);
    expect((await rouse.output(approval)).final_answer).toContain("does not allow create_task");
    expect(await made(rouse)).toBe(0);
  });

  test("loses its approval when it is cancelled, or replaced", async () => {
    const rouse = await start(database);
    const task = await createTask(rouse, { mode: "replace" });
    const [first, second] = [await park(rouse, task), await park(rouse, task)];
    await rouse.call("cancel_task", { task_id: task.task_id });
    expect(await reread(rouse, first)).toMatchObject({ status: "expired", reason: "A newer fire replaced it." });
    expect(await runOf(rouse, second)).toMatchObject({ status: "cancelled", waiting_on: null });
    for (const approval of [first, second]) await expect(decide(rouse, approval)).rejects.toMatchObject(CONFLICT);
    expect(await made(rouse)).toBe(0);
  });

  test("makes its call only if the approval won a race with a cancellation", async () => {
    const rouse = await start(database);
    for (let round = 0; round < 8; round++) {
      const title = `round ${round}`;
      rouse.model.script = ({ step }) => (step === 0 ? { calls: [create(title)] } : { hang: true });
      const approval = await park(rouse);
      const cancel = async () => {
        for (let pause = 0; pause < round; pause++) await runOf(rouse, approval);
        return rouse.call("cancel_run", { run_id: approval.run_id });
      };
      const [cancelled, { reason }] = await Promise.allSettled([cancel(), decide(rouse, approval)]);
      expect(cancelled.value).toMatchObject({ status: "cancelled", waiting_on: null });
      const outcome = [reason?.code, (await reread(rouse, approval)).status, await made(rouse, title)];
      expect([
        ["conflict", "expired", 0],
        [undefined, "approved", 0],
        [undefined, "approved", 1],
      ]).toContainEqual(outcome);
    }
  });

  test("cannot be decided past its time, and fails as stale with its tokens on record", async () => {
    const rouse = await start(database, { args: { parked_run_ttl_seconds: 3600 } });
    const approval = await park(rouse);
    rouse.advance(HOUR - 1);
    await checkDeadlines(rouse);
    expect((await reread(rouse, approval)).status).toBe("pending");
    rouse.advance(1);
    await expect(decide(rouse, approval)).rejects.toMatchObject(CONFLICT);
    expect((await rouse.call("list_approvals", { status: "expired" })).items).toMatchObject([{ status: "expired" }]);
    // The sweep is a day away.
    rouse.advance(20_000);
    expect(await rouse.output(approval)).toMatchObject({
      error_kind: "stale",
      error: expect.stringContaining("within 1h"),
      tokens: { total: 110 },
      turn_summary: { approvals: [{ status: "expired" }] },
    });
  });

  test("waits for ever with a limit of 0, and follows the limit when that is changed", async () => {
    const forever = { args: { parked_run_ttl_seconds: 0 } };
    const rouse = await start(database, forever);
    const approval = await park(rouse);
    expect(approval.expires_at).toBeNull();
    await rouse.restart({ args: { parked_run_ttl_seconds: 36_500 * 86_400 } });
    expect((await reread(rouse, approval)).expires_at).toMatch(/^2127-/);
    await rouse.restart(forever);
    rouse.advance(200 * DAY);
    await checkDeadlines(rouse);
    expect(await reread(rouse, approval)).toMatchObject({ status: "pending", expires_at: null });
    await rouse.restart({ args: {} });
    expect((await rouse.output(approval)).error_kind).toBe("stale");
  });

  test("goes, with its approvals, when its history is purged", async () => {
    const rouse = await start(database, { args: { run_history_retention_days: 1 } });
    await rouse.output(await decide(rouse, await park(rouse), "approve", { always: true }));
    rouse.advance(2 * DAY);
    await sweepNow(rouse);
    expect((await rouse.call("list_approvals")).items).toEqual([]);
    expect((await rouse.call("list_grants")).items).toHaveLength(1);
  });

  test("is made known on the stream, in both conversations and in the ledger", async () => {
    const script = ({ prompt, step, tools }) => {
      if (step > 0 || tools.length === 0) return { text: "Done." };
      return { calls: [prompt === "Plan" ? create("Nightly", { run_at: "now" }) : create("made")] };
    };
    const { rouse, admin } = await startHttp({ database, script, config: configWith() });
    const { conversation_id } = await rouse.call("create_conversation");
    await rouse.call("post_message", { conversation_id, text: "Plan" });
    const inChat = await pending(rouse);
    const { events } = await watch(admin);
    await decide(rouse, inChat);
    const approval = await pending(rouse);
    const seen = (type) => events.filter((event) => event.type === type && event.data.run_id).map(({ data }) => data);
    await expect.poll(() => seen("card").map(({ phase }) => phase)).toEqual(["started", "waiting"]);
    const card = seen("card")[1];
    expect(card.text).toMatch(/^Waiting for approval: Nightly\n[\s\S]*title: "made"[\s\S]*approval approve apr_/);
    for (const place of [inChat, approval]) expect((await conversationOf(rouse, place)).cards.at(-1)).toEqual(card);

    await decide(rouse, approval);
    await expect.poll(() => seen("approval").map(({ status }) => status)).toEqual(["pending", "approved"]);
    const ledger = await rouse.db.selectFrom("events").selectAll().where("type", "=", "task.run_waiting").execute();
    const { task_id, run_id } = approval;
    expect(ledger.map(({ payload }) => JSON.parse(payload))).toEqual([{ task_id, run_id }]);
  });

  test("is parked by its subagent, which goes on in place after a restart", async () => {
    const script = (request) =>
      steps([request.prompt === "Help." ? create("made") : { name: "spawn_subagent", args: { prompt: "Help." } }])(
        request,
      );
    const rouse = await start(database, { script, args: { target_agents: "all" } });
    const approval = await park(rouse);
    const { conversation_id, waiting_on } = await runOf(rouse, approval);
    expect(approval).toMatchObject({ subagent: true, conversation_id, approval_id: waiting_on });
    await rouse.restart();
    await decide(rouse, approval);
    expect(await rouse.output(approval)).toMatchObject({ status: "succeeded", tokens: { total: 440 } });
    expect(await made(rouse)).toBe(1);
  });
});

onEachDatabase("a chat that waits for approval", (database) => {
  test.each(["cancellation", "expiry"])("takes no message, and can go on after its %s", async (ending) => {
    const rouse = await start(database);
    const { conversation_id } = await rouse.call("create_conversation");
    const post = () => rouse.call("post_message", { conversation_id, text: "Go" });
    await post();
    const approval = await pending(rouse);
    const turn = async () => (await conversationOf(rouse, approval)).turn;
    expect(await turn()).toMatchObject({ status: "running", waiting_on: approval.approval_id });
    await expect(post()).rejects.toMatchObject(CONFLICT);

    if (ending === "cancellation") await rouse.call("cancel_turn", { conversation_id });
    else rouse.advance(7 * DAY);
    await checkDeadlines(rouse);
    expect(await turn()).toMatchObject({
      status: ending === "cancellation" ? "cancelled" : "failed",
      waiting_on: null,
    });
    await expect(decide(rouse, approval)).rejects.toMatchObject(CONFLICT);
    await post();
    await expect.poll(async () => (await turn()).status).toBe("succeeded");
    expect(await made(rouse)).toBe(0);
  });
});

test("with on_restart: fail, a start ends a waiting run and counts no failure", async () => {
  const rouse = await start(undefined, { config: configWith({ tasks: { on_restart: "fail" } }) });
  const approval = await park(rouse);
  await rouse.restart();
  expect((await runOf(rouse, approval)).error_kind).toBe("stale");
  await expect(decide(rouse, approval)).rejects.toMatchObject(CONFLICT);
  expect((await rouse.call("get_task", { task_id: approval.task_id })).consecutive_failures).toBe(0);
});
