/** The built program: `rouse task try`, also on the reviewer of docs/guides/review.md with a real Gitea. */
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { calling } from "../runs/support.ts";
import { GITEA, startGitea } from "../support/forges/gitea.ts";
import { startProgram } from "../support/program.ts";
import { shownOn } from "../threads/support.ts";
import { SECRET } from "../webhooks/support.ts";
import { noBubblewrap } from "../workspace/support.ts";

test("--apply saves a change that did as well, and no other", async () => {
  const script = ({ prompt, step }) =>
    prompt === "Worse."
      ? { status: 400 }
      : step
        ? { text: "Done \u001b[2J." }
        : calling("kb_write", { path: "a.md", text: prompt });
  const node = await startProgram({ script });
  const { task_id } = await node.call("create_task", { prompt: "Old.", cron: "@yearly" });
  const dry = await node.run(["task", "run", task_id, "--dry-run", "--wait"]);
  expect(dry.stdout).toMatch(/dry run.*Would call kb_write\n│ {3}path: a.md\n│ {3}text: Old\./s);
  await node.call("get_task_run_output", {
    run_id: (await node.call("run_task", { task_id })).run_id,
    wait_seconds: 50,
  });

  const worse = await node.run(["task", "try", task_id, "--prompt", "Worse.", "--apply"]);
  expect(worse).toMatchObject({ code: 1, stdout: expect.stringContaining("is not saved") });
  expect((await node.call("get_task", { task_id })).prompt).toBe("Old.");
  const better = await node.run(["task", "try", task_id, "--prompt", "-", "--apply"], { input: "Better.\r\n" });
  expect(better).toMatchObject({ code: 0, stdout: expect.stringMatching(/text: Old\. +│ +text: Better\./) });
  expect(better.stdout).not.toContain("\u001b");
  expect((await node.call("get_task", { task_id })).prompt).toBe("Better.");
});

test.skipIf(!GITEA || noBubblewrap)(
  "five past reviews are repeated at their own commits, and nothing is posted",
  async () => {
    const gitea = await startGitea();
    onTestFinished(() => gitea.stop());
    const repo = await gitea.repo("app");
    const config = parse(readFileSync(new URL("../../examples/review-pull-requests.yaml", import.meta.url), "utf8"));
    delete config.tasks.declared[0].debounce_seconds;
    config.access_profiles.reviewer.allow.push("shell");
    config.prices = { "local/test": { input: 30, output: 150 }, "local/cheap": { input: 3, output: 15 } };
    let killed: Promise<unknown>;
    function script({ step, messages, model }) {
      const command = "git diff origin/main...HEAD | grep ^+v";
      if (step === 0) return { calls: [{ name: "read_thread" }, { name: "shell", args: { command } }] };
      if (step > 1) return { text: "Reviewed." };
      const [thread, diff] = messages.slice(-2).map(({ text }) => /^\+(v\d)/m.exec(text)?.[1]);
      if (model === "cheap" && diff === "v3" && !killed) {
        killed = node.kill().then(() => node.start());
        return { hang: true };
      }
      return calling("post_comment", { text: `${model} read ${thread}, and has ${diff}` });
    }
    const env = { FORGE_URL: gitea.url, FORGE_TOKEN: gitea.config.token, WEBHOOK_SECRET: SECRET };
    const node = await startProgram({ config, env, script });
    await gitea.webhook(repo, `${node.url}/hooks/git`, SECRET, ["pull_request"]);

    const commits = [];
    let pull: { number: number };
    const succeeded = async () => (await node.call("list_task_runs", { status: "succeeded" })).items.length;
    for (const version of [1, 2, 3, 4, 5]) {
      commits.push(await gitea.commit(repo, { branch: "price", files: { "price.js": `v${version}\n` } }));
      pull ??= await gitea.pullRequest(repo, { head: "price" });
      await expect.poll(succeeded).toBe(version);
    }
    // Gitea takes a moment to find that it can be merged.
    const merge = () =>
      gitea.api("POST", `/repos/${repo}/pulls/${pull.number}/merge`, { Do: "merge", delete_branch_after_merge: true });
    await expect.poll(() => merge().then(() => "merged", String)).toBe("merged");
    const shown = await shownOn(gitea, repo, pull);
    expect(shown.comments).toEqual(["test read v5, and has v5"]);

    const { code, stdout, stderr } = await node.run([
      "task",
      "try",
      "review-pull-requests",
      "--model",
      "local/cheap",
      "--apply",
    ]);

    await killed;
    expect(code, stderr).toBe(0);
    expect(stderr).toMatch(/^Estimated cost of repeating 5 runs on local\/cheap: 1\.7k tokens, or \$0\.00/);
    for (const [index, commit] of commits.entries()) {
      const saw = `read v${index + 1}, and has v${index + 1}`;
      expect(stdout).toMatch(
        new RegExp(`at ${commit.slice(0, 12)}\n(│.*\n)*│ +text: test ${saw} +│ +text: cheap ${saw}`),
      );
    }
    expect(stdout).toMatch(/Cost +\$0\.0\d+ +│ Cost +\$0\.00\d+ \(-90%\)/);
    expect(stdout).toMatch(/The task is declared.*\n\nmodel: local\/cheap\n$/);
    expect(await shownOn(gitea, repo, pull)).toEqual(shown);
  },
  300_000,
);
