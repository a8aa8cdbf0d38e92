/** The built program against real model servers, whose untrained model answers everything with `list_tasks`. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";

const { ROUSE_TEST_LLAMA_SERVER: LLAMA_SERVER, ROUSE_TEST_OLLAMA: OLLAMA } = process.env;
const MODEL = fileURLToPath(new URL("../data/always-list-tasks.gguf", import.meta.url));
const SLOW = { timeout: 300_000 };
/** Ollama offers tools only to a model whose template mentions them. */
const TEMPLATE = `{{ .System }}{{ range .Tools }}{{ json . }}{{ end }}
{{- range .Messages }}{{ if ne .Role "system" }}<|im_start|>{{ .Role }}
{{ .Content }}{{ if .ToolCalls }}<tool_call>
{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
{{ end }}</tool_call>{{ end }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
`;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

async function serve(program, args, env, readyAt) {
  // In a group of its own, as Ollama starts a process for each model.
  const server = spawn(program, args, { env, stdio: "ignore", detached: true });
  onTestFinished(() => void process.kill(-server.pid, "SIGKILL"));
  await expect.poll(async () => (await fetch(readyAt)).status, { timeout: 60_000 }).toBe(200);
}

async function startLlama() {
  const port = await freePort();
  const flags = `--jinja --offline --host 127.0.0.1 --port ${port} -c 65536 -np 1 -t 1`.split(" ");
  await serve(LLAMA_SERVER, ["-m", MODEL, ...flags], {}, `http://127.0.0.1:${port}/health`);
  return `http://127.0.0.1:${port}`;
}

async function startOllama() {
  const [home, host] = [scratchFolder(), `127.0.0.1:${await freePort()}`];
  const env = { HOME: home, OLLAMA_HOST: host, OLLAMA_NO_CLOUD: "1" };
  await serve(OLLAMA, ["serve"], env, `http://${host}/api/version`);
  writeFileSync(join(home, "Modelfile"), `FROM ${MODEL}\nPARAMETER num_thread 1\nTEMPLATE """${TEMPLATE}"""\n`);
  expect(spawnSync(OLLAMA, ["create", "tiny"], { env, cwd: home }).status).toBe(0);
  return `http://${host}`;
}

const start = (local, more = {}) =>
  startProgram({
    config: {
      model: "local/tiny",
      providers: { local, ...more },
      agent: { max_steps: 2 },
      tasks: { min_interval_seconds: 1 },
    },
  });

/** The first runs of a cron task, each with the tokens of its first request. */
async function cronRuns(rouse, count) {
  const { task_id } = await rouse.call("create_task", { prompt: "Look at the tasks.", cron: "@every 2s" });
  const ended = async () => (await rouse.call("list_task_runs", { task_id, status: "failed" })).items.reverse();
  await expect
    .poll(async () => (await ended()).length, { timeout: 240_000, interval: 200 })
    .toBeGreaterThanOrEqual(count);
  await rouse.call("pause_task", { task_id });
  return Promise.all(
    (await ended()).slice(0, count).map(async ({ run_id, conversation_id }) => ({
      ...(await rouse.call("get_task_run_output", { run_id })),
      first: (await rouse.call("get_conversation", { conversation_id })).messages[1]?.tokens,
    })),
  );
}

/** The model never stops calling, so a run that works ends at its last step. */
const WORKED = {
  fired_by: "schedule",
  error_kind: "step_limit",
  tokens: { estimated: false },
  turn_summary: { steps: 2, tools: [{ name: "list_tasks", calls: 2, errors: [] }] },
};
const checksOf = async (rouse, model) =>
  Object.fromEntries((await rouse.call("test_model", { model })).checks.map((check) => [check.name, check]));

test.skipIf(!LLAMA_SERVER)("llama.cpp runs a cron task, and has its next run's request cached", SLOW, async () => {
  const local = { kind: "openai-compatible", base_url: `${await startLlama()}/v1`, context_window: 65_536 };
  const rouse = await start(local, { large: { ...local, context_window: 100_000 } });

  const [first, second] = await cronRuns(rouse, 2);
  expect([first, second]).toMatchObject([WORKED, WORKED]);
  expect(first.first.cached).toBe(0);
  expect(second.first.cached / second.first.input).toBeGreaterThanOrEqual(0.9);

  expect(await checksOf(rouse, "large/tiny")).toMatchObject({
    tool_call: { ok: true },
    answer: { ok: false },
    window: { ok: false, detail: expect.stringContaining("only 65,536") },
  });
});

test.skipIf(!OLLAMA)("Ollama runs a cron task with the whole request, and a cut is reported", SLOW, async () => {
  const base_url = await startOllama();
  const rouse = await start(
    { kind: "ollama", base_url },
    { v1: { kind: "openai-compatible", base_url: `${base_url}/v1` } },
  );

  const [run] = await cronRuns(rouse, 1);
  expect(run).toMatchObject(WORKED);
  expect(run.first.input).toBeGreaterThan(3 * 4096);
  expect((await checksOf(rouse, "local/tiny")).window.detail).toContain("the server has 131,072");

  const cut = await rouse.run(["task", "create", "Look.", "--model", "v1/tiny", "--run-at", "now", "--wait"]);
  expect(cut.stdout).toMatch(/read\s+only\s+4096\s+tokens.*kind:\s+ollama/s);
});
