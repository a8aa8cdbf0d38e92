/** Whole conversations against servers that refuse what their providers refuse. */
import { describe, expect, test } from "vitest";
import { HOUR } from "../../src/base/clock.ts";
import { SMALL_PROFILE } from "../compaction/support.ts";
import { conversationOf, say } from "../runs/support.ts";
import { DUMMY_KEY } from "../support/model-server.ts";
import { expectNoRefusal, startWith, TARGETS } from "./support.ts";

const look = (limit) => ({ call: { name: "list_tasks", args: { limit } } });
const WORK = { parts: [{ reasoning: "First." }, { text: "Looking." }, look(1), { reasoning: "Second." }, look(2)] };
const ANSWER = { parts: [{ reasoning: "Third." }, { text: "Done." }] };

/** Gives these replies in order to the agent, and a fixed one to calls for titles and summaries. */
const giving =
  (...replies) =>
  ({ tools }) =>
    tools.length > 0 ? replies.shift() : { text: "Many sheep." };

const thoughtsIn = ({ parts }) => parts.map((reply) => reply.includes("reasoning"));
const startOf = ({ body, system }) => JSON.stringify([system, body.tools ?? body.toolConfig]);

describe.each(TARGETS.map((target, at) => ({ ...target, at })))("$dialect with $name", ({ at, ...target }) => {
  const signs =
    /claude|gemini/.test(target.name) ||
    (/^gpt/.test(target.name) && target.api !== "chat" && target.dialect !== "cerebras");
  const keepsOrder = signs && target.dialect !== "openrouter";
  const reasons = signs || ["mistral", "deepseek", "groq", "ollama", "xai", "cerebras"].includes(target.dialect);

  test("a run with tools, a reply to it, and the next run", async () => {
    const finish = {
      parts: [{ reasoning: "Over." }, { call: { name: "finish", args: { outcome: "done", answer: "Done." } } }],
    };
    const rouse = await startWith(target, giving(WORK, finish, WORK, ANSWER, ANSWER));
    // Its second request has the notice to wrap up, straight after a tool result.
    rouse.model.script = ((inner) => (request) => ({ ...inner(request), usage: { input: 850, output: 10 } }))(
      rouse.model.script,
    );
    const run = await rouse.run({ token_budget: 1000 });
    expect(run).toMatchObject({ status: "succeeded", final_answer: "Done.", prompt: "Do the work." });
    const [first, second] = rouse.steps();
    expect(second.messages.at(-1).text).toContain("Wrap up now");
    if (reasons) expect(thoughtsIn(second)).toEqual([true]);
    if (keepsOrder) expect(second.parts).toEqual([["reasoning", "text", "call", "reasoning", "call"]]);

    rouse.advance(HOUR);
    expect((await say(rouse, run, "Why?")).turn.status).toBe("succeeded");
    const [, , reply, replyGoesOn] = rouse.steps();
    expect(reply.messages.at(-1)).toEqual({ role: "user", text: "Why?" });
    if (signs) expect([thoughtsIn(reply).includes(true), thoughtsIn(replyGoesOn).at(-1)]).toEqual([false, true]);

    await rouse.use(target);
    await rouse.run({ prompt: "Other work.", timezone: "Asia/Tokyo" });
    expect(startOf(rouse.steps().at(-1))).toBe(startOf(first));
    expectNoRefusal(rouse.model);
  });

  test("a chat's second message after a restart, and its third to another model", async () => {
    const rouse = await startWith(target, giving(WORK, ANSWER, WORK, ANSWER, WORK, ANSWER));
    const chat = await rouse.call("create_conversation", {});
    await say(rouse, chat, "Hello.");
    rouse.advance(HOUR);
    await rouse.use(target);
    await say(rouse, chat, "Again.");
    const [first, , second] = rouse.steps();
    expect(startOf(second)).toBe(startOf(first));
    if (reasons) expect(thoughtsIn(second)).toEqual([true, true]);

    await rouse.use(TARGETS[(at + 1) % TARGETS.length]);
    const { turns, messages } = await say(rouse, chat, "Once more.");
    expect(turns.map(({ status, error }) => error ?? status)).toEqual(Array(3).fill("succeeded"));
    expect(messages.at(-1).text).toBe("Done.");
    expect(JSON.stringify(rouse.steps()[4].body)).not.toContain("First.");
    expectNoRefusal(rouse.model);
  });

  test("a run that has to be summarised", async () => {
    const step = (number) => ({
      parts: [{ reasoning: `Step ${number}.` }, { text: "baa ".repeat(950) }, look(number)],
    });
    const replies = [1, 2, 3, 4, 5, 6, 7, 8].map(step);
    const rouse = await startWith({ ...target, context_window: 8000 }, giving(...replies, ANSWER), SMALL_PROFILE);
    const run = await rouse.run();
    expect(run).toMatchObject({ status: "succeeded", turn_summary: { steps: 9 } });
    expect((await conversationOf(rouse, run)).summary.text).toBe("Many sheep.");
    const [summarised, next] = rouse.steps().filter(({ prompt }) => prompt.includes("Many sheep."));
    if (signs) expect([thoughtsIn(summarised).includes(true), thoughtsIn(next).at(-1)]).toEqual([false, true]);
    expectNoRefusal(rouse.model);
  });

  test("a thought that holds a secret is neither stored nor sent back", async () => {
    const leak = { parts: [{ reasoning: `The key is ${DUMMY_KEY}.` }, look(1)] };
    const rouse = await startWith(target, giving(leak, WORK, ANSWER));
    expect(await rouse.run()).toMatchObject({ status: "succeeded" });
    const stored = await rouse.db.selectFrom("messages").select("body").execute();
    expect(JSON.stringify([stored, rouse.steps().map(({ body }) => body)])).not.toContain(DUMMY_KEY);
    if (signs) expect(thoughtsIn(rouse.steps().at(-1))).toEqual([false, true]);
    expectNoRefusal(rouse.model);
  });
});
