import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/engine.ts";
import { DUMMY_KEY } from "../support/model-server.ts";
import { noBubblewrap, processesWith, put } from "../workspace/support.ts";
import { SCRIPTED, startWithAgent } from "./support.ts";

test("only a profile that names the agent has it, and its result holds the answer and the calls", async () => {
  const { run, own } = await startWithAgent({ profile: { allow: ["agent_coder", "read_file"] } });
  const steps = [{ ask: { kind: "read", title: "notes.md" } }, { say: "All is well." }];
  expect((await run(steps)).final_answer).toBe(
    "read: allow_once\nAll is well.\n\nIts tool calls:\n- read: notes.md (done)",
  );
  expect((await run(steps, { access_profile: "standard" })).final_answer).toContain("does not allow agent_coder");
  expect(own.requests.at(-1).tools).not.toContain("agent_coder");
});

test("each way of failing gives an error that says what happened", async () => {
  const { run } = await startWithAgent();
  for (const [step, words] of [
    [{ crash: "Out of memory" }, "failed: It ended with status 3 before it had answered.\nOut of memory"],
    [{ print: "Usage: coder [options]" }, 'failed: It wrote "Usage: coder [options]". Check that its command'],
    [{ end: { result: { stopReason: "refusal" } } }, "refused the work."],
    [{ end: { error: { code: -32000, message: "Log in first." } } }, "failed: Log in first."],
  ]) {
    const { final_answer, turn_summary } = await run([{ say: "Starting." }, step, { hang: true }]);
    expect(final_answer).toContain(`The agent coder ${words}`);
    expect(final_answer).toContain("It had said:\nStarting.");
    expect(turn_summary.tools[0].errors).toHaveLength(1);
  }
});

test("a command that is missing, or never speaks, is named as the fault", async () => {
  const missing = await startWithAgent({ agent: { command: "no-such-agent" } });
  expect((await missing.run([])).final_answer).toContain(
    "could not be started: no-such-agent is not on the server's PATH",
  );

  const { rouse, fire, read } = await startWithAgent({
    agent: { command: "sh", args: ["-c", "read greeting; : >up; exec sleep 600"] },
  });
  const run = await fire([]);
  await expect.poll(() => read("up")).toBe("");
  rouse.advance(60_000);
  expect((await rouse.output(run)).final_answer).toContain("It opened no session within 60 s");
});

test("without a sandbox it still has a home of its own, which goes with it", async () => {
  const { run } = await startWithAgent();
  const { final_answer: home } = await run([{ sh: "touch ~/file; echo ~" }]);
  expect(home).toContain("rouse-home-");
  expect(existsSync(home)).toBe(false);
});

test.each([
  ["its messages", { say: "More." }],
  ["its standard error", { complain: "More." }],
  ["its model's stream", { post: { path: "/chat/completions", body: { model: "m", stream: true, messages: [] } } }],
])("output in %s counts as progress", async (_, step) => {
  const script = () => ({ text: "Half an answer", breakStream: "stall" });
  const { rouse, fire, workspace, read } = await startWithAgent({ script });
  await fire([{ until: "go" }, step, { hang: true }], { timeout_seconds: 3600 });
  const idleAfter = async (ms) => {
    rouse.clock.advance(ms);
    return (await rouse.db.selectFrom("turns").select("idle_ms").executeTakeFirst()).idle_ms;
  };
  await expect.poll(() => read("waiting")).toBe("");
  await expect.poll(() => idleAfter(20_000)).toBeGreaterThan(100_000);
  put(workspace, { go: "" });
  await expect.poll(() => idleAfter(1000)).toBeLessThan(50_000);
});

describe.skipIf(noBubblewrap)("in bubblewrap", () => {
  const profile = { shell: { sandbox: "bubblewrap" } };

  test("it has its own package, its folders, the workspace and the proxy, and nothing of Rouse's", async () => {
    const top = scratchFolder();
    put(top, {
      "node_modules/coder/main": `#!/bin/sh\nexec node ${SCRIPTED} "$@"`,
      "node_modules/helper/index.js": "",
      "data/words": "",
      "private.txt": "",
    });
    chmodSync(join(top, "node_modules/coder/main"), 0o755);
    symlinkSync("node_modules/coder/main", join(top, "coder"));
    const agent = { command: join(top, "coder"), args: ["{proxy_url}", SCRIPTED], folders: [join(top, "data")] };
    const { run, rouse, read } = await startWithAgent({ profile, agent });
    const seen = [join(top, "node_modules/helper/index.js"), join(top, "data/words")];
    const unseen = [join(top, "private.txt"), join(rouse.home, "rouse.db"), join(SCRIPTED, "../../../package.json")];
    const { final_answer } = await run([
      { sh: `ls -d ${[...seen, ...unseen].join(" ")} >seen 2>/dev/null; env >env` },
      { post: { path: "/v1/chat/completions", body: { model: "m", messages: [] } } },
    ]);
    expect(final_answer).toMatch(/^200 /);
    expect(read("seen").trim().split("\n").sort()).toEqual(seen.sort());
    expect(read("env")).not.toContain(DUMMY_KEY);
    expect(
      read("env")
        .match(/^\w+/gm)
        .filter((name) => !/^(PWD|OLDPWD|SHLVL|_)$/.test(name))
        .sort(),
    ).toEqual(["HOME", "KEY", "LANG", "PATH", "ROUSE_CACHE", "ROUSE_STATE", "TZ"]);
  });

  test.each([
    ["a cancellation", (rouse, { run_id }) => rouse.call("cancel_run", { run_id })],
    ["a timeout", (rouse) => rouse.advance(1800_000)],
    ["a shutdown", (rouse) => rouse.stop()],
  ])("%s ends all its processes, and the call in flight is charged", async (ending, end) => {
    const script = () => ({ text: "Half an answer", breakStream: "stall" });
    const { rouse, fire, upstream } = await startWithAgent({ profile, script });
    const marker = `sleep 600.${process.pid}`;
    const body = { model: "m", stream: true, messages: [{ role: "user", content: "x".repeat(4000) }] };
    const run = await fire([
      { sh: `setsid ${marker} >/dev/null 2>&1 &` },
      { post: { path: "/chat/completions", body } },
    ]);
    await expect.poll(() => upstream.requests).toHaveLength(1);
    expect(processesWith(marker)).toHaveLength(1);
    await end(rouse, run);
    await expect.poll(() => processesWith(marker)).toEqual([]);
    await expect.poll(() => upstream.requests[0].closed).toBe(true);
    if (ending === "a shutdown") {
      await rouse.start();
      expect((await rouse.output(run)).final_answer).toContain("This call was cut off");
    }
    const charged = () =>
      rouse.db.selectFrom("usage").select(["input", "estimated"]).where("model", "=", "up/m").execute();
    await expect.poll(charged).toEqual([{ input: 1001, estimated: 1 }]);
  });
});
