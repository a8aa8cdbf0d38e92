import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { handOver, SCRIPTED } from "../external-agents/support.ts";
import { doing, FILES, FIXER, MEND, propose, shell, useForge } from "../repos/support.ts";
import { scratchFolder } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { noBubblewrap } from "../workspace/support.ts";
import { checkLooks, MARKUP, noBrowser, openPage, press } from "./support.ts";

/** A program whose task waits to write `text` to a file. */
async function startAsking(title, text) {
  const workspace = scratchFolder();
  const rouse = await startProgram({
    config: { access_profiles: { careful: { ask: ["write_file"], workspace } } },
    script: ({ step, messages }) =>
      step === 0
        ? { calls: [{ name: "write_file", args: { path: "notes.md", text } }] }
        : { text: messages.at(-1).text },
  });
  const { task_id } = await rouse.call("create_task", {
    title,
    prompt: "Write.",
    cron: "@yearly",
    access_profile: "careful",
  });
  const run = () => rouse.call("run_task", { task_id });
  const ended = ({ run_id }) => rouse.call("get_task_run_output", { run_id, wait_seconds: 30 });
  return { rouse, run, ended, written: () => readFileSync(join(workspace, "notes.md"), "utf8") };
}

describe.skipIf(noBrowser)("approvals, in Chromium", () => {
  test("the call shows whole and as text, and approving it makes it", async () => {
    const text = `${MARKUP}\nsafe\u202e${"x".repeat(1500)}`;
    const { rouse, run, ended, written } = await startAsking(MARKUP, text);
    const page = await openPage(rouse, "/approvals");
    await page.getByText("Nothing has asked yet").waitFor();

    const asked = await run();
    await page.getByRole("link", { name: MARKUP }).waitFor();
    await checkLooks(page, "approvals");
    await page.getByRole("link", { name: MARKUP }).click();
    const card = page.getByRole("article", { name: "Approval of write_file" });
    expect(await card.locator("pre").textContent()).toBe(
      `path: "notes.md"\ntext: ${JSON.stringify(`${MARKUP}\n`)}\n  "safe\\u202e${"x".repeat(1500)}"`,
    );
    await checkLooks(page, "approval");
    expect(written).toThrow("ENOENT");

    await press(card, "Approve");
    await card.getByText("Approved").waitFor();
    expect(await card.getByRole("button").count()).toBe(0);
    expect((await ended(asked)).status).toBe("succeeded");
    expect(written()).toBe(text);
  });

  test("an external agent's approval shows the call that it wants to make, not its prompt", async () => {
    const coding = { allow: ["agent_*"], ask: ["shell"], workspace: scratchFolder(), shell: { sandbox: "none" } };
    const rouse = await startProgram({
      config: { external_agents: { coder: { command: "node", args: [SCRIPTED] } }, access_profiles: { coding } },
      script: handOver("agent_coder"),
    });
    const command = `echo '${MARKUP}'`;
    const prompt = JSON.stringify([{ ask: { kind: "execute", title: "Greet", rawInput: { command } } }]);
    await rouse.call("create_task", { title: "Fix the build", prompt, run_at: "now", access_profile: "coding" });
    const page = await openPage(rouse, "/");
    const call = page.getByRole("article", { name: "Approval of agent_coder" }).locator("pre");
    expect(await call.textContent()).toBe(`kind: "execute"\ntitle: "Greet"\ninput: ${JSON.stringify({ command })}`);
    await checkLooks(page, "approval-agent");
  });

  test("a denial's reason reaches the agent, and `always` holds until it is revoked", async () => {
    const { rouse, run, ended, written } = await startAsking("Keep the notes", "Hello.");
    const first = await run();
    const page = await openPage(rouse, "/");
    await press(page, "Deny…");
    await page.getByLabel("Reason").fill("Not on a Friday.");
    await checkLooks(page, "approval-deny");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Nothing else needs you" }).waitFor();
    await page.getByRole("article").getByText("Denied by admin: Not on a Friday.").waitFor();
    expect((await ended(first)).final_answer).toContain("Not on a Friday.");
    expect(written).toThrow("ENOENT");

    const second = await run();
    await press(page, "Always…");
    await page.getByText("this task may use the tool write_file without asking").waitFor();
    await press(page, "Approve always");
    await page.getByText("Approved always").waitFor();
    await checkLooks(page, "approval-decided");
    await ended(second);
    expect((await ended(await run())).status).toBe("succeeded");

    await page.goto("/approvals?status=denied");
    await expect.poll(() => page.getByRole("listitem").allTextContents()).toEqual([expect.stringContaining("Denied")]);
    await press(page, "Remembered");
    await page.getByText("Keep the notes may use the tool write_file").waitFor();
    await checkLooks(page, "grants");
    await press(page, "Revoke");
    await page.getByText("Nothing is remembered").waitFor();
    await run();
    await press(page, "Pending");
    await page.getByRole("listitem").getByText("Pending").waitFor();
  });
});

describe.skipIf(noBrowser || noBubblewrap)("a pull request's approval, in Chromium", () => {
  const forge = useForge();

  test("shows every line of its diff, 5,000 of them too, and its run then shows who decided and what came of it", async () => {
    const repo = await forge.repo("app", { ...FILES, "old notes": "-- a/x\n", "run.sh": "true\n", link: "text\n" });
    const changes = [
      MEND,
      "seq 5000 > big.txt",
      "printf '\\0' > blob",
      "rm link 'old notes'; ln -s sum.js link; chmod +x run.sh",
      `printf '%s\\r\\n++ b/x\\ndiff --git a/x b/x\\nsafe\u202e' '${MARKUP}' > 'tricky\u200b.txt'`,
    ];
    const rouse = await startProgram({
      config: { forges: { git: forge.config }, access_profiles: { fixer: FIXER } },
      script: doing(shell(changes.join("; ")), propose()),
    });
    const task = { title: "Mend the sum", prompt: "Mend it.", access_profile: "fixer", verify: "node check.js" };
    await rouse.call("create_task", { ...task, repo: `git/${repo}`, run_at: "now" });
    const page = await openPage(rouse, "/approvals");
    await page.getByRole("link", { name: "Mend the sum" }).click();
    await page.getByText("7 files changed +5,006 −3 · 1 file folded").waitFor();
    await checkLooks(page, "approval-diff");

    const file = (name) => page.locator("details", { has: page.locator("summary", { hasText: name }) });
    const linesOf = (name) =>
      file(name)
        .locator("tr, p")
        .evaluateAll((rows) =>
          rows.map((row) => (row.cells ? [...row.cells].map((cell) => cell.textContent).join("|") : row.textContent)),
        );
    expect(await linesOf("sum.js")).toEqual([
      "@@ -1 +1 @@",
      "1||module.exports = (a, b) => a - b;",
      "|1|module.exports = (a, b) => a + b;",
    ]);
    const noNewline = "\\ No newline at end of file";
    expect(await linesOf("tricky\\u200b.txt")).toEqual([
      "new file mode 100644",
      "@@ -0,0 +1,4 @@",
      `|1|${MARKUP}\\u000d`,
      "|2|++ b/x",
      "|3|diff --git a/x b/x",
      "|4|safe\\u202e",
      noNewline,
    ]);
    expect(await linesOf("old notes")).toEqual(["deleted file mode 100644", "@@ -1 +0,0 @@", "1||-- a/x"]);
    expect(await linesOf("run.sh")).toEqual(["old mode 100644", "new mode 100755"]);
    expect(await linesOf("link")).toEqual(expect.arrayContaining(["1||text", "new file mode 120000", "|1|sum.js"]));
    await file("blob").getByText("Binary, not shown").waitFor();

    expect(await linesOf("big.txt")).toEqual([]);
    await file("big.txt").locator("summary").press("Enter");
    await file("big.txt").locator("tr").nth(4999).waitFor({ state: "attached" });
    expect((await linesOf("big.txt")).slice(2)).toEqual(
      Array.from({ length: 5000 }, (_, at) => `|${at + 1}|${at + 1}`),
    );
    await page.getByText("Fold all", { exact: true }).click();
    await page.getByText("7 files folded").waitFor();

    await press(page, "Approve");
    await page.getByText("Approved by admin").waitFor();
    await page.getByRole("link", { name: "What led to this call" }).click();
    await page.getByRole("region", { name: "Approvals" }).getByText("Approved by admin").waitFor();
    await page.getByRole("region", { name: "Result" }).waitFor();
    const [run] = (await rouse.call("list_task_runs")).items;
    const details = await page.getByRole("region", { name: "Details" }).innerText();
    for (const text of [`git/${repo} at ${run.commit.slice(0, 12)}`, "Passed", run.links[0].url])
      expect(details).toContain(text);
    await checkLooks(page, "run-pull-request");

    rouse.model.script = doing(shell(MEND), propose("Mend it again"));
    const dry = await rouse.call("run_task", { task_id: run.task_id, dry_run: true });
    await page.goto(`/runs/${dry.run_id}`);
    const call = page.getByRole("region", { name: "What it would do" }).getByRole("article");
    await call.getByRole("cell", { name: "(a, b) => a + b" }).waitFor();
    expect(await call.locator("pre").textContent()).toContain('title: "Mend it again"');
    await checkLooks(page, "run-dry");
  });
});
