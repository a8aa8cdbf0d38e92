import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { partsOf } from "../../src/match/steps.ts";
import { onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { decisionsOn, emit, listen } from "../triggers/support.ts";

const COSTLY = "kind regex [ab]*a[ab]{900}[ab]{900}c";
const LONG = "ab".repeat(50_000);
const NOT_TRIED = { stage: "when[0]", reason: expect.stringMatching(/not tried: on the 100,000 characters of kind/) };

const tried = (rouse, when, kind) =>
  rouse.call("test_trigger", { on: "job.completed", when, event: { type: "job.completed", payload: { kind } } });

onEachDatabase("a costly regex", (database) => {
  test("is refused on a long text, in a test, a real fire and a replay, and still works on a short one", async () => {
    const rouse = await startEngine({ database });
    expect(await tried(rouse, [COSTLY], LONG)).toMatchObject({ outcome: "invalid", ...NOT_TRIED });

    const task = await listen(rouse, { when: [`${COSTLY}|fine`] });
    const id = await emit(rouse, { payload: { kind: LONG } });
    expect(await decisionsOn(rouse, id)).toMatchObject([{ fired: 0, ...NOT_TRIED }]);
    await emit(rouse, { payload: { kind: "fine" } });
    await rouse.until(task, "succeeded");
    const replay = await rouse.call("test_trigger", { task_id: task.task_id, replay_days: 1 });
    expect(replay).toMatchObject({ matches: 1, stages: { "when[0]": 1 } });
  });
});

test("the steps are counted for all clauses together, and for every kind of search", async () => {
  const rouse = await startEngine();
  const ordinary = "kind regex (?i)(ba)+b$|deploy";
  expect((await tried(rouse, [ordinary], LONG)).outcome).toBe("match");
  const many = "a".repeat(900_000);
  for (const [when, kind] of [
    [Array(3).fill(ordinary), LONG],
    [[`kind contains ab${"a".repeat(900)}`], many],
    [[`kind glob *ab${"a".repeat(900)}*`], many],
    [[`kind glob ${"*a".repeat(400)}`], Array(5000).fill("b")],
  ]) {
    expect(await tried(rouse, when, kind)).toMatchObject({
      outcome: "invalid",
      reason: expect.stringContaining("not tried"),
    });
  }
});

test("regexes that would take long to compile are refused when they are saved", async () => {
  const rouse = await startEngine();
  for (const [regexes, message] of [
    [[`(${"a".repeat(900)}){1000}`], "repeat counts are too large"],
    [[`(?i)${"[B-\u{1e942}]".repeat(100)}`], "too many Unicode classes"],
    [[`[${"\\a".repeat(400)}`], "missing closing ]"],
    [Array.from({ length: 20 }, (_, n) => `a{900}b{900}${n}`), "too large together"],
  ]) {
    await expect(listen(rouse, { when: regexes.map((regex) => `kind regex ${regex}`) })).rejects.toThrow(message);
  }
});

test("the estimate of a regex's size is never far below its real size", () => {
  const { regex } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", "\\(", "[)\\]]", "[](]", "[[:alpha:])]", "\\pL", "\\x{41}", "\\Q)(\\E"),
      tie("regex").map((inner) => `(?:${inner})`),
    ),
    regex: fc
      .array(fc.tuple(tie("atom"), fc.constantFrom("", "+", "{3}", "{0,5}", "{2,}")), { minLength: 1, maxLength: 3 })
      .map((parts) => parts.flat().join("")),
  }));
  const property = fc.property(regex, (text) => RE2JS.compile(text).programSize() <= 3 * partsOf(text) + 2);
  fc.assert(property, { seed: 3, numRuns: 300 });
});
