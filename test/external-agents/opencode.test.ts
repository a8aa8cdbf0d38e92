/** The real opencode, set up by examples/opencode.yaml. */
import { once } from "node:events";
import { readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { MINUTE } from "../../src/base/clock.ts";
import { REPO_LIMITS } from "../../src/sandbox/limits.ts";
import { scratchFolder } from "../support/engine.ts";
import { startModelServer } from "../support/model-server.ts";
import { startProgram } from "../support/program.ts";
import { noBubblewrap, put } from "../workspace/support.ts";
import { handOver } from "./support.ts";

const command = process.env.ROUSE_TEST_OPENCODE;
const READ = { name: "read", args: { filePath: "sum.js" } };
const EDIT = { name: "edit", args: { filePath: "sum.js", oldString: "a - b", newString: "a + b" } };

/** `change` is made to the example's agent and profile. */
async function start(kind, change = () => {}) {
  const checkout = realpathSync(scratchFolder());
  put(checkout, { "sum.js": "module.exports = (a, b) => a - b;\n" });
  const counted = [];
  const upstream = await startModelServer(({ step }) => {
    const usage = { input: 1000 + counted.length, cached: 300, output: 50 };
    counted.push(usage.input + usage.output);
    return { usage, ...(step < 2 ? { calls: [[READ, EDIT][step]] } : { text: "The sum is fixed." }) };
  });
  // Any request for another host ends here.
  const elsewhere = [];
  const trap = createServer((request) => elsewhere.push(request.url) && request.destroy());
  trap.on("connect", (request, socket) => elsewhere.push(request.url) && socket.destroy());
  await once(trap.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => Promise.all([upstream.close(), trap.close()]));
  const own = await startModelServer(handOver("agent_opencode"));
  onTestFinished(() => own.close());

  const config = parse(readFileSync(new URL("../../examples/opencode.yaml", import.meta.url), "utf8"));
  const agent = config.external_agents.opencode;
  const proxy = `http://127.0.0.1:${trap.address().port}`;
  agent.command = command;
  Object.assign(agent.env, { HTTPS_PROXY: proxy, HTTP_PROXY: proxy, NO_PROXY: "127.0.0.1" });
  agent.env.OPENCODE_CONFIG_CONTENT = agent.env.OPENCODE_CONFIG_CONTENT.replace("@ai-sdk/anthropic", `@ai-sdk/${kind}`);
  change(config.access_profiles.coding);
  config.providers = { local: own.provider(), anthropic: upstream.provider(kind) };
  const node = await startProgram({ config, env: { CHECKOUT: checkout } });
  return {
    node,
    counted,
    elsewhere,
    total: () => counted.reduce((sum, tokens) => sum + tokens, own.requests.length * 110),
    source: () => readFileSync(join(checkout, "sum.js"), "utf8"),
    async fire(...flags) {
      await node.json([
        "task",
        "create",
        "Fix the sum.",
        "--title",
        "Fix",
        "--cron",
        "0 3 1 1 *",
        "--access-profile",
        "coding",
        ...flags,
      ]);
      const { run_id } = await node.json(["task", "run", "Fix"]);
      return () => node.call("get_task_run_output", { run_id, wait_seconds: 50 });
    },
  };
}

describe.skipIf(!command || noBubblewrap)("opencode", { timeout: 3 * MINUTE }, () => {
  test("works under network: hosts, within the limits of a run with a repository", async () => {
    const { fire, source } = await start("anthropic", (profile) => {
      profile.shell = { network: "hosts", ...REPO_LIMITS };
    });
    expect((await (await fire())()).final_answer).toContain("The sum is fixed.");
    expect(source()).toContain("a + b");
  });

  test("edits a file, and the run's tokens are what the model server counted", async () => {
    const { fire, source, counted, total, elsewhere } = await start("anthropic");
    const { final_answer, tokens } = await (await fire())();
    expect(final_answer).toMatch(/^The sum is fixed\.\n\nIts tool calls:\n- read: .*\(done\)\n- edit: .*\(done\)$/);
    expect(source()).toContain("a + b");
    expect(counted).toHaveLength(3);
    expect(tokens).toMatchObject({ total: total(), cached: 900, estimated: false });
    expect(elsewhere).toEqual([]);
  });

  test("is stopped in the middle of its session by the budget", async () => {
    const { fire, counted, total } = await start("openai");
    const output = await (await fire("--token-budget", "2000"))();
    expect(output).toMatchObject({ status: "failed", error_kind: "token_budget", tokens: { total: total() } });
    expect(counted).toHaveLength(2);
  });

  test("waits for leave to edit, through a kill of the server, and then goes on", async () => {
    const { node, fire, source, total } = await start("openai-compatible", (profile) => profile.ask.push("edit_file"));
    const ended = await fire();
    const pending = async () => (await node.call("list_approvals", { status: "pending" })).items;
    await expect.poll(pending, { timeout: MINUTE }).toHaveLength(1);
    const [{ approval_id, arguments: asked }] = await pending();
    expect(asked.changes).toMatchObject([{ line: 1, new: "module.exports = (a, b) => a + b;\n" }]);
    expect(source()).toContain("a - b");

    await node.kill();
    await node.start();
    await node.json(["approval", "approve", approval_id]);
    expect(await ended()).toMatchObject({ status: "succeeded", tokens: { total: total(), estimated: false } });
    expect(source()).toContain("a + b");
  });
});
