/** Real providers' replies, as they went over the wire, played through the built program. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { type Program, prepareProgram } from "../support/program.ts";

const FOLDER = process.env.ROUSE_TEST_RECORDINGS;
const CHAT_KINDS = ["openai", "azure", "openrouter", "mistral", "groq", "deepseek", "xai"];
const LAST_WORDS = "That is all.";

/** The kinds to play a recording under, each with the dialect of the server that judges its requests. */
function kindsFor({ provider, wire }) {
  if (wire === "responses") return [{ kind: "openai", dialect: "openai", api: "responses" }];
  if (wire !== "chat") return [{ kind: wire, dialect: wire }];
  if (!CHAT_KINDS.includes(provider)) return [{ kind: "openai-compatible", dialect: "openai-compatible" }];
  const api = ["openai", "azure"].includes(provider) ? "chat" : undefined;
  return [
    { kind: provider, dialect: provider, api },
    { kind: "openai-compatible", dialect: provider },
  ];
}

function readPlays() {
  const lines = readFileSync(join(FOLDER, "index.jsonl"), "utf8").trim().split("\n");
  return lines
    .map((line) => JSON.parse(line))
    .flatMap((recording) => kindsFor(recording).map((under) => ({ ...recording, ...under })))
    .map((play, index) => ({ ...play, id: `p${index}`, raw: readFileSync(join(FOLDER, play.file)) }));
}

function describeRecordings() {
  const plays = readPlays();
  const isBadCall = ({ raw }) => raw.includes('"tool_use_failed"');
  const fails = (play) => play.expect.error && !isBadCall(play);
  const promptOf = (play) => `Play ${play.id}.`;
  const isFor = (play, request) => request.messages.some(({ text }) => text.includes(promptOf(play)));
  const cases = (filter) => plays.filter(filter).map((play) => [play.file, play.kind, play]);
  let rouse: Program;

  /** An error is the answer to every attempt. Any other recording is played once. */
  function script(request) {
    const play = plays.find((play) => isFor(play, request));
    if (!play || (play.played && !fails(play))) return { text: LAST_WORDS };
    play.played = true;
    return { raw: play.raw, status: play.status, headers: { "retry-after": "0" } };
  }

  beforeAll(async () => {
    rouse = await prepareProgram({ shared: true, script });
    const providers = { local: rouse.model.provider() };
    for (const { id, kind, dialect, api } of plays) {
      providers[id] = { ...rouse.model.provider(dialect), kind, api };
      if (dialect === "azure" && kind !== "azure") providers[id].base_url += "/v1";
    }
    rouse.configure({ providers, jobs: { provider_wait_seconds: 0 } });
    await rouse.start();
  });
  afterAll(() => rouse.close());

  const isUp = () => rouse.server.child.exitCode === null && rouse.server.child.signalCode === null;
  // A recording that ends the server fails only its own test.
  beforeEach(async () => {
    if (!isUp()) await rouse.start();
  });

  async function runOf(play) {
    const task = { title: play.file, prompt: promptOf(play), model: `${play.id}/${play.model}`, run_at: "now" };
    const { task_id } = await rouse.call("create_task", task);
    const latest = async () => (await rouse.call("list_task_runs", { task_id })).items[0];
    const isOver = async () => !isUp() || ["succeeded", "failed"].includes((await latest())?.status);
    await expect.poll(isOver, { timeout: 90_000 }).toBe(true);
    expect(isUp(), rouse.server.stderr).toBe(true);
    const run = await rouse.call("get_task_run_output", { run_id: (await latest()).run_id });
    const { messages } = await rouse.call("get_conversation", { conversation_id: run.conversation_id });
    const seen = rouse.model.requests.filter((request) => isFor(play, request));

    // Under openai-compatible, a refusal may be how Rouse learns whose server it is.
    if (play.kind === play.dialect) expect(seen.flatMap((request) => request.refused ?? [])).toEqual([]);
    return { run, messages, requests: seen.filter((request) => !request.refused) };
  }

  test.each(cases((play) => !play.expect.error))("%s is read under %s", async (_file, _kind, play) => {
    const { text, calls, usage, signatures, signatures_at_end = [] } = play.expect;
    const { run, messages, requests } = await runOf(play);

    expect([run.status, run.error ?? null]).toEqual(["succeeded", null]);
    expect(run.final_answer).toBe(calls.length > 0 ? LAST_WORDS : text);
    expect(requests).toHaveLength(calls.length > 0 ? 2 : 1);
    const reply = messages.find((message) => message.role === "assistant");
    expect(reply.text).toBe(text);
    expect(
      reply.tool_calls.map((call) => ({ name: call.name, arguments: JSON.parse(call.arguments || "{}") })),
    ).toEqual(calls);
    expect(reply.tokens).toMatchObject({ ...usage, estimated: false });

    const next = JSON.stringify(requests.at(-1).body);
    const isSent = (signature) => signature && next.includes(JSON.stringify(signature));
    expect(signatures.filter((signature, index) => !isSent(signature) && !isSent(signatures_at_end[index]))).toEqual(
      [],
    );
  });

  test.each(cases(fails))("%s fails the run under %s, in the provider's words", async (_file, _kind, play) => {
    const { error, retry } = play.expect;
    const { run, requests } = await runOf(play);

    expect(run).toMatchObject({ status: "failed", error_kind: "provider", error: expect.stringContaining(error) });
    // OpenRouter's own message says only that the model's provider failed.
    const cause = play.status !== 200 && JSON.parse(play.raw).error.metadata?.raw;
    if (cause) expect(run.error).toContain(cause);
    if (retry !== "either") expect(requests.length > 1 ? "yes" : "no").toBe(retry);
  });

  test.each(cases(isBadCall))("%s is a mistake that the model can correct under %s", async (_file, _kind, play) => {
    const { run, requests } = await runOf(play);

    expect(run).toMatchObject({ status: "succeeded", final_answer: LAST_WORDS });
    expect(requests).toHaveLength(2);
    expect(requests[1].messages.map(({ text }) => text).join("\n")).toContain(play.expect.error);
  });
}

if (FOLDER) describe("a recording", describeRecordings);
else test.skip("the recordings are skipped without ROUSE_TEST_RECORDINGS");
