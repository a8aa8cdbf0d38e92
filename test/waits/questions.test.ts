import { expect, test } from "vitest";
import { HOUR } from "../../src/base/clock.ts";
import { startReceiver } from "../notices/support.ts";
import { calling, onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { noticesOf, when } from "./support.ts";

const ASKING = { question_timeout_seconds: 3600, timeout_seconds: 5, access_profile: "read-only" };
const script = ({ step, messages }) =>
  step === 0 ? calling("ask_user", { question: "Which?", choices: ["Red", "Blue"] }) : { text: messages.at(-1).text };
const listed = async (rouse, status) => (await rouse.call("list_questions", { status })).items;

async function asked(options) {
  const rouse = await startEngine({ script, ...options });
  const run = await when(rouse, await rouse.fire(ASKING), { waiting_for: "answer" });
  return { rouse, run, question_id: run.waiting_detail };
}

onEachDatabase("a question", (database) => {
  test("waits across a restart with no slot, and takes one answer, from its owner alone", async () => {
    const channels = { hook: (await startReceiver()).hook({ default_for: "admin" }) };
    const { rouse, run, question_id } = await asked({ database, config: { channels, jobs: { concurrency: 1 } } });
    expect(await noticesOf(rouse)).toEqual(["question"]);
    await rouse.restart();
    expect((await rouse.call("get_overview")).questions).toMatchObject({
      total: 1,
      items: [{ choices: ["Red", "Blue"] }],
    });

    const answer = (text, caller) => rouse.call("answer_question", { question_id, answer: text }, caller);
    await expect(answer("Mine", await rouse.addUser("other"))).rejects.toMatchObject({ code: "not_found" });
    const agent = await rouse.callerOf((await rouse.call("create_token", { agent: true })).token);
    await expect(answer("Mine", agent)).rejects.toMatchObject({ code: "forbidden" });
    const outcomes = await Promise.allSettled([answer("Green"), answer("Green")]);
    expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(["conflict", undefined]);
    expect((await rouse.output(run)).final_answer).toBe("admin answered: Green");
    expect(await listed(rouse, "answered")).toMatchObject([{ question_id, answer: "Green", answered_by: "admin" }]);
  });

  test("that nobody answers lets the run go on", async () => {
    const { rouse, run, question_id } = await asked({ database });
    rouse.advance(HOUR);
    await expect(rouse.call("answer_question", { question_id, answer: "Late" })).rejects.toThrow("expired");
    expect(await rouse.output(run)).toMatchObject({
      status: "succeeded",
      final_answer: expect.stringMatching(/^Nobody answered within 1h/),
    });
    expect([await listed(rouse, "pending"), await listed(rouse, "expired")]).toMatchObject([[], [{ question_id }]]);
  });
});

test("a question ends with its run", async () => {
  const { rouse, run, question_id } = await asked();
  await rouse.call("cancel_run", { run_id: run.run_id });
  expect((await rouse.call("get_question", { question_id })).status).toBe("expired");
});

test("a task without question_timeout_seconds has no ask_user", async () => {
  const rouse = await startEngine({ script });
  expect((await rouse.run()).final_answer).toContain("no tool named");
});
