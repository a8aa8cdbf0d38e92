import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { handOver, SCRIPTED } from "../external-agents/support.ts";
import { scratchFolder } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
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
    await page.getByRole("article").getByText("Denied: Not on a Friday.").waitFor();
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
