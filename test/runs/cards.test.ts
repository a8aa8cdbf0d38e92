import { expect, onTestFinished, test } from "vitest";
import { follow } from "../../src/engine/stream/stream.ts";
import { startEngine } from "../support/engine.ts";
import { calling, conversationOf, inOrder, onEachDatabase, requested, say } from "./support.ts";

const phases = ({ cards }) => cards.map((card) => card.phase);

onEachDatabase("cards and events", (database) => {
  test("a run fires on time, calls a tool, and ends in a card with its answer, tokens and cost", async () => {
    const usage = { input: 10_000, cached: 8000, output: 500 };
    const rouse = await startEngine({
      database,
      config: { prices: { "local/test": { input: 1, cached: 0.1, output: 2 } } },
      script({ step }) {
        rouse.clock.advance(2100);
        return step === 0 ? { ...calling("list_tasks"), usage } : { text: "One task.", usage };
      },
    });
    const task = await rouse.call("create_task", { prompt: "Count.", cron: "0 9 * * *", token_budget: 100_000 });
    rouse.advanceTo("2027-03-01T09:00:00Z");

    const [run] = await rouse.until(task, "succeeded");
    expect(await rouse.output(run)).toEqual({
      run_id: expect.stringMatching(/^run_/),
      task_id: task.task_id,
      task_title: "Count.",
      conversation_id: expect.stringMatching(/^conv_/),
      status: "succeeded",
      fired_by: "schedule",
      event_ids: [],
      event_count: 0,
      scheduled_for: "2027-03-01T09:00:00.000Z",
      started_at: "2027-03-01T09:00:00.000Z",
      finished_at: "2027-03-01T09:00:04.200Z",
      duration_ms: 4200,
      outcome: "done",
      error_kind: null,
      error: null,
      skip_reason: null,
      missed_count: null,
      retry_of: null,
      waiting_for: null,
      resume_at: null,
      waiting_detail: null,
      waiting_on: null,
      repo: null,
      commit: null,
      verified: null,
      links: [],
      files: [],
      team: null,
      dry_run: false,
      would_do: [],
      trial_id: null,
      model: "local/test",
      token_budget: 100_000,
      tokens: {
        input: 20_000,
        cached: 16_000,
        cache_write: 0,
        output: 1000,
        total: 21_000,
        cost_usd: 0.0076,
        estimated: false,
      },
      deliveries: [],
      prompt: "Count.",
      final_answer: "One task.",
      turn_summary: {
        steps: 2,
        tools: [{ name: "list_tasks", calls: 1, errors: [] }],
        subagents: [],
        approvals: [],
        notices: [],
      },
      card:
        `Succeeded: Count.\n${run.run_id} · local/test · 4.2s\n\nOne task.\n\n` +
        "Tokens: 21k (in 20k, cached 16k, out 1k)\nBudget: 100k (21% used)\nCost: $0.0076",
    });
  });

  test("both cards reach the run's conversation, the chat that made the task, and only the owner's stream", async () => {
    const rouse = await startEngine({
      database,
      script: ({ prompt, step }) =>
        prompt === "Remind me." && step === 0
          ? calling("create_task", { prompt: "Tea.", run_at: "in 5m" })
          : { text: "Ready." },
    });
    const [own, others] = [[], []];
    for (const [{ userId }, seen] of [
      [rouse.engine.admin, own],
      [await rouse.addUser("other"), others],
    ]) {
      const stream = await follow(rouse.engine.core, {
        userId,
        only: "card",
        deliver: ({ data }) => void seen.push(data),
      });
      onTestFinished(stream.stop);
    }
    const chat = await say(rouse, await rouse.call("create_conversation", { title: "Tea" }), "Remind me.");
    rouse.advance(300_000);
    const [run] = await rouse.until(undefined, "succeeded");

    await expect.poll(() => phases({ cards: own })).toEqual(["started", "finished"]);
    expect(own.map(({ text }) => text)).toEqual([
      `Started: Tea.\n${run.run_id} · local/test`,
      (await rouse.output(run)).card,
    ]);
    for (const place of [chat, run]) {
      expect((await conversationOf(rouse, place)).cards.map(({ text }) => text)).toEqual(own.map(({ text }) => text));
    }
    expect(others).toEqual([]);
  });

  test("a run that is cancelled before it starts gets a card, and a recurring task's skip does not", async () => {
    const rouse = await startEngine({ database, config: { jobs: { concurrency: 1 } }, script: () => ({ hang: true }) });
    await rouse.fire();
    await requested(rouse, 1);
    const { task_id } = await rouse.call("create_task", { prompt: "Wait.", cron: "@daily" });
    const queued = await rouse.call("run_task", { task_id });
    const skipped = await rouse.call("run_task", { task_id });
    await rouse.call("cancel_run", { run_id: queued.run_id });

    expect(skipped).toMatchObject({ status: "skipped", skip_reason: "overlap" });
    expect((await conversationOf(rouse, queued)).cards).toMatchObject([
      { text: `Cancelled: Wait.\n${queued.run_id} · local/test\n\nIts owner cancelled it.` },
    ]);
    expect(await rouse.db.selectFrom("cards").select("id").where("task_id", "=", task_id).execute()).toHaveLength(1);
  });

  test("each start, result and disabling is one event, with none of the task's words", async () => {
    const rouse = await startEngine({
      database,
      config: { tasks: { auto_disable_after: 1 } },
      script: inOrder({ text: "Private answer." }, { status: 403, error: "Private error." }),
    });
    const { task_id } = await rouse.call("create_task", { prompt: "Private prompt.", cron: "@daily" });
    const good = await rouse.output(await rouse.call("run_task", { task_id }));
    const bad = await rouse.output(await rouse.call("run_task", { task_id }));

    const events = await rouse.db
      .selectFrom("events")
      .selectAll()
      .where("scope", "=", task_id)
      .orderBy("seq")
      .execute();
    const of = ({ run_id }, more = {}) => [run_id, { task_id, run_id, ...more }];
    expect(events.map((event) => [event.type, event.caused_by, JSON.parse(event.payload)])).toEqual([
      ["task.run_started", ...of(good)],
      ["task.run_succeeded", ...of(good, { outcome: "done", error_kind: null, tokens: { total: 110 } })],
      ["task.run_started", ...of(bad)],
      ["task.run_failed", ...of(bad, { outcome: null, error_kind: "provider", tokens: { total: 0 } })],
      ["task.disabled", ...of(bad, { error_kind: "provider" })],
    ]);
    expect(JSON.stringify(events)).not.toContain("Private");
    expect(phases(await conversationOf(rouse, bad))).toEqual(["started", "finished", "disabled"]);
  });
});
