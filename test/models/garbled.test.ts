/** Streams of every format, cut short, reordered and garbled. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { renderReply } from "../support/model-server.ts";
import { prepareProgram } from "../support/program.ts";
import { providerOf } from "./support.ts";

const FORMATS = {
  chat: { dialect: "openai-compatible" },
  mistral: { dialect: "mistral" },
  openrouter: { dialect: "openrouter" },
  responses: { dialect: "openai", api: "responses" },
  anthropic: { dialect: "anthropic" },
  gemini: { dialect: "google" },
  bedrock: { dialect: "bedrock" },
  ollama: { dialect: "ollama" },
};
const CASES = Number(process.env.ROUSE_TEST_STREAMS ?? 25);
const call = { call: { name: "list_tasks", args: { limit: 1 } } };
const REPLIES = [
  { parts: [{ reasoning: "Hm, é." }, { text: "An answer 👋" }] },
  { parts: [{ reasoning: "Hm." }, { text: "Looking." }, call, { reasoning: "And." }, call] },
];
const ODD_VALUES = ["null", "[]", "{}", "true", "-1", "1e300", "999999999", '""', '"\\u0000"', '"\\ud83d"', "[[null]]"];

const at = (list, index) => index % Math.max(list.length, 1);
const bytes = (frames) => Buffer.concat(frames);
/** Each takes the frames, two numbers and some noise. */
const SPOILERS = {
  truncate: (frames, a) => [bytes(frames).subarray(0, at(bytes(frames), a))],
  drop: (frames, a) => frames.toSpliced(at(frames, a), 1),
  repeat: (frames, a, b) => frames.toSpliced(at(frames, b), 0, ...frames.slice(at(frames, a)).slice(0, 1)),
  move: (frames, a, b) =>
    frames.toSpliced(at(frames, a), 1).toSpliced(at(frames, b), 0, ...frames.slice(at(frames, a)).slice(0, 1)),
  noise: (frames, a, _, noise) => frames.toSpliced(at(frames, a), 0, Buffer.from(noise)),
  flip: (frames, a, b) => [
    Buffer.from(bytes(frames).map((byte, index, all) => (index === at(all, a) ? b % 256 : byte))),
  ],
  retype: (frames, a, b) =>
    frames.map((frame, index) => {
      const text = frame.toString("latin1");
      const values = [...text.matchAll(/(?<=":)("[^"\\]*"|\d+|null|true|false)/g)];
      const value = index === at(frames, a) && values[at(values, b)];
      if (!value) return frame;
      const odd = ODD_VALUES[at(ODD_VALUES, a + b)];
      return Buffer.from(text.slice(0, value.index) + odd + text.slice(value.index + value[0].length), "latin1");
    }),
};
const spoiling = fc.tuple(
  fc.constantFrom(...Object.keys(SPOILERS), "retype", "retype"),
  fc.noBias(fc.nat()),
  fc.noBias(fc.nat()),
  fc.uint8Array(),
);
const cases = fc.record({
  reply: fc.constantFrom(...REPLIES),
  spoilings: fc.array(spoiling, { minLength: 1, maxLength: 3 }),
});

/** By the prompt of the run that gets it. */
const STREAMS = new Map();
for (const [index, format] of Object.keys(FORMATS).entries()) {
  for (const { reply, spoilings } of fc.sample(cases, { seed: index + 1, numRuns: CASES })) {
    const frames = spoilings.reduce(
      (frames, [how, ...given]) => SPOILERS[how](frames, ...given),
      renderReply(format, reply),
    );
    STREAMS.set(`Case ${STREAMS.size}`, { format, raw: bytes(frames) });
  }
}
const caseOf = ({ prompt }) => /Case \d+/.exec(prompt)[0];
const SLOW = { timeout: 600_000 };

function configOf({ model }) {
  const providers = Object.entries(FORMATS).map(([format, target]) => [format, providerOf(model, target)]);
  return {
    model: "chat/test",
    providers: Object.fromEntries(providers),
    jobs: { concurrency: 64, timeout_seconds: 21_600, provider_wait_seconds: 0 },
  };
}

/** Runs every case, and gives the ways in which they ended. */
async function runAll(rouse, outputOf) {
  const runs = [];
  for (const [prompt, { format }] of STREAMS) {
    const { task_id } = await rouse.call("create_task", { prompt, model: `${format}/test`, run_at: "in 300 days" });
    runs.push(await rouse.call("run_task", { task_id }));
  }
  const endings = new Set();
  for (const started of runs) {
    const { status, final_answer, error_kind, error, prompt } = await outputOf(started);
    const about = `${error} after ${STREAMS.get(prompt).raw}`;
    if (status === "succeeded") expect(final_answer.trim(), about).not.toBe("");
    else expect([error_kind, error], about).toEqual(["provider", expect.stringMatching(/^(The|HTTP|http)\b.{15}/)]);
    endings.add(status);
  }
  return [...endings].sort();
}

onEachDatabase("a stream that is spoilt at every try", (database) => {
  test("ends its run with an answer or a provider error", SLOW, async () => {
    const script = (request) => (request.step === 0 ? { raw: STREAMS.get(caseOf(request)).raw } : { text: "Done." });
    const rouse = await startEngine({ database, script, args: { stale_run_threshold_seconds: 21_600 } });
    await rouse.restart({ config: configOf(rouse) });
    const endings = await runAll(rouse, async ({ run_id }) => {
      const read = () => rouse.call("get_task_run_output", { run_id });
      await expect.poll(async () => (await read()).finished_at ?? rouse.clock.advance(1000), SLOW).toBeTruthy();
      return read();
    });
    expect(endings).toEqual(["failed", "succeeded"]);
  });
});

test("the built program stays up through all of them, and has nothing to complain of", SLOW, async () => {
  // Only a run's first reply is spoilt, so that none takes its five pauses.
  const sent = new Set();
  const script = (request) => {
    const name = caseOf(request);
    return !sent.has(name) && sent.add(name) ? { raw: STREAMS.get(name).raw } : { text: "Done." };
  };
  const rouse = await prepareProgram({ script, env: { ROUSE_LOG_LEVEL: "warn" } });
  rouse.configure(configOf(rouse));
  await rouse.start();
  const endings = await runAll(rouse, ({ run_id }) => rouse.call("get_task_run_output", { run_id, wait_seconds: 50 }));
  expect(endings).toContain("succeeded");
  expect([rouse.server.child.exitCode, rouse.server.stderr]).toEqual([null, ""]);
});
