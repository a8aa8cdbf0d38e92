import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { SECRET, startReceiver } from "../notices/support.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, MARKUP, noBrowser, openPage, press, startWeb } from "./support.ts";

const region = (page, name) => page.getByRole("region", { name });
const fact = (page, name) => page.locator(`dt:text-is("${name}") + dd`).innerText();

async function runOnce(rouse, fields, wait_seconds = 50) {
  const { task_id } = await rouse.call("create_task", { run_at: "in 2 days", ...fields });
  const { run_id } = await rouse.call("run_task", { task_id });
  return rouse.call("get_task_run_output", { run_id, wait_seconds });
}

describe.skipIf(noBrowser)("runs, in Chromium", () => {
  test("the list fills live, filters and pages, and a failed run says why, and which event fired it", async () => {
    const script = ({ prompt }) => (prompt.includes("Explain") ? { error: "No such deployment" } : { text: "Fine." });
    const { rouse, page } = await startWeb({ script });
    await page.goto("/runs");
    await page.getByText("Nothing has run yet").waitFor();
    await checkLooks(page, "runs-empty");

    const { task_id } = await rouse.call("create_task", {
      title: "Check the disks",
      prompt: "Check.",
      run_at: "in 2 days",
      mode: "parallel",
    });
    for (let count = 0; count < 30; count++) await rouse.call("run_task", { task_id });
    const backup = await rouse.call("create_task", { title: "Back up", prompt: "Back up.", run_at: "in 2 days" });
    const listener = { title: "Explain the backup", prompt: "Explain.", on: "task.run_succeeded" };
    await rouse.call("create_task", { ...listener, scope: backup.task_id });
    await rouse.call("run_task", { task_id: backup.task_id });
    const rows = page.getByRole("main").getByRole("listitem");
    await rows.first().getByText("No such deployment").waitFor();
    expect(await rows.count()).toBe(30);
    await checkLooks(page, "runs");
    await page.getByRole("button", { name: "Show more" }).click();
    await rows.nth(31).waitFor();

    await page.getByRole("button", { name: "Failed" }).click();
    await rows.nth(1).waitFor({ state: "detached" });
    expect(page.url()).toBe(`${rouse.url}/runs?status=failed`);
    await page.getByRole("link", { name: "Explain the backup" }).click();
    await region(page, "Result").getByText("No such deployment").waitFor();
    const [failed] = (await rouse.call("list_task_runs", { status: "failed" })).items;
    const event = page.getByRole("link", { name: "task.run_succeeded" });
    expect(await event.getAttribute("href")).toBe(`/events/${failed.event_ids[0]}`);
    await checkLooks(page, "run-failed");

    await page.goto("/runs/run_gone");
    await page.getByText("Not found").waitFor();
  });

  test("a transcript shows tool calls and a subagent's work, and a reply carries it on", async () => {
    const script = ({ prompt, step }) => {
      const steps = prompt.includes("Count the lines")
        ? [{ calls: [{ name: "read_file", args: { path: "notes.txt" } }] }, { text: "It has one line." }]
        : [
            {
              text: "I will take notes first.",
              calls: [
                { name: "write_file", args: { path: "notes.txt", text: "Disk at 91%" } },
                { name: "read_file", args: { path: "absent.txt" } },
              ],
            },
            { calls: [{ name: "spawn_subagent", args: { prompt: "Count the lines of notes.txt." } }] },
            { text: "One disk is **nearly full**.\n\n| Disk | Used |\n|---|---|\n| data | 91% |" },
            { text: "Delete the old logs." },
          ];
      return { ...steps[step], usage: { input: 1000, cached: 400, output: 200 } };
    };
    const prices = { "local/test": { input: 10, cached: 1, output: 50 } };
    const hook = { kind: "webhook", url: (await startReceiver()).url, secret: SECRET, default_for: ["admin"] };
    const { rouse, page } = await startWeb({ script, config: { prices, channels: { hook } } });
    const { run_id } = await runOnce(rouse, { title: "Disk report", prompt: "Report on disks.", token_budget: 10_000 });
    await page.goto(`/runs/${run_id}`);
    await region(page, "Result").getByRole("cell", { name: "91%" }).waitFor();
    expect(await fact(page, "Tokens")).toBe("6k (in 5k, cached 2k, out 1k)");
    expect(await fact(page, "Budget")).toBe("10k (60% used)");
    expect(await fact(page, "Cost")).toBe("$0.082");
    await page.getByText("Answer to hook: delivered").waitFor();

    const transcript = region(page, "Transcript");
    const call = (within, name) => within.locator("summary", { hasText: name });
    await call(transcript, '"absent.txt" does not exist').getByRole("img", { name: "Failed" }).waitFor();
    await call(transcript, "spawn_subagent").press("Enter");
    const subagent = transcript.locator(".subagent");
    await subagent.getByText("It has one line.").waitFor();
    await call(subagent, "read_file").click();
    await subagent.getByText("Disk at 91%").waitFor();
    expect(await subagent.getByRole("article").count()).toBe(0);
    await checkLooks(page, "run");

    await page.getByRole("link", { name: "Reply" }).click();
    await page.getByLabel("Message", { exact: true }).fill("What should I do?");
    await page.keyboard.press("Enter");
    await page.getByRole("log").getByText("Delete the old logs.").waitFor();
    await checkLooks(page, "run-reply");
  });

  test("a run shows the call that it waits on, goes on live once approved, and can be cancelled", async () => {
    const write = { calls: [{ name: "write_file", args: { path: "plan.txt", text: "Ship it" } }] };
    const { rouse, page } = await startWeb({
      script: ({ step }) => (step === 0 ? write : { hang: true }),
      config: { access_profiles: { careful: { ask: ["write_file"] } } },
    });
    const fields = { title: "Write the plan", prompt: "Plan.", access_profile: "careful", mode: "skip" };
    const { run_id, task_id } = await runOnce(rouse, fields, 0);
    await page.goto(`/runs/${run_id}`);
    await region(page, "Waiting for you").getByText("plan.txt").first().waitFor();
    await checkLooks(page, "run-waiting");
    const skipped = await rouse.call("run_task", { task_id });

    await page
      .getByRole("button", { name: /^Approve/ })
      .first()
      .click();
    await page.locator("header").getByText("Running").waitFor();
    await page.getByRole("button", { name: "Cancel run" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Cancel the run" }).click();
    await region(page, "Result").getByText("Its owner cancelled it.").waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
    expect(await rouse.call("get_task_run_output", { run_id })).toMatchObject({ status: "cancelled" });

    await page.goto(`/runs/${skipped.run_id}`);
    await page.getByText("An earlier run was still unfinished.").waitFor();
    expect(await page.getByRole("link", { name: "Reply" }).count()).toBe(0);
    await checkLooks(page, "run-skipped");
  });

  test("the address narrows the list, and a failed run is retried, gives its file, and is deleted", async () => {
    const replies = [
      { error: "No such deployment" },
      { calls: [{ name: "write_file", args: { path: "report.txt", text: "All well." } }] },
      { calls: [{ name: "finish", args: { outcome: "done", answer: "Mended.", files: ["report.txt"] } }] },
      { status: 429, error: "Slow down", headers: { "retry-after": "600" } },
    ];
    const { rouse, page } = await startWeb({ script: () => replies.shift() });
    const failed = await runOnce(rouse, { title: "Deploy", prompt: "Deploy." });
    const row = page.getByRole("link", { name: "Deploy" });
    for (const filter of ["error_kind=timeout", `since=2099-01-01T00:00:00.000Z`, "until=yesterday"]) {
      await page.goto(`/runs?${filter}`);
      await page.getByText("No runs match").waitFor();
    }
    await page.getByLabel("Until").fill("whenever");
    await page.getByRole("alert").getByText("whenever").waitFor();
    await press(page, "Show all runs");
    await row.waitFor();
    await page.goto(`/runs?status=failed&error_kind=provider&since=${failed.scheduled_for}`);
    await row.waitFor();
    await checkLooks(page, "runs-filtered");

    await row.click();
    await press(page, "Retry…");
    await press(page, "Retry now");
    await region(page, "Result").getByText("Mended.").waitFor();
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "report.txt" }).click();
    expect(readFileSync(await (await download).path(), "utf8")).toBe("All well.");
    await checkLooks(page, "run-retried");
    await page.getByRole("link", { name: "The run that failed" }).click();
    await region(page, "Result").getByText("No such deployment").waitFor();
    await press(page, "Delete…");
    await press(page, "Delete the run");
    await page.getByRole("heading", { level: 1, name: "Runs" }).waitFor();
    expect((await rouse.call("list_task_runs")).items).toMatchObject([{ status: "succeeded" }]);

    const { run_id } = await rouse.call("run_task", { task_id: failed.task_id });
    await expect.poll(async () => (await rouse.call("get_task_run_output", { run_id })).waiting_for).toBe("provider");
    await page.goto(`/runs/${run_id}`);
    await page.getByText(/It is waiting for its provider, until .+ \(in \d+m\)\. .*Slow down/).waitFor();
  });

  test("questions are answered on their run's page and in their list, and a typed answer is kept", async () => {
    const asks = [
      { question: `Which day? ${MARKUP}`, choices: ["Monday", "any day ".repeat(20).trim()] },
      { question: "Where?" },
    ];
    const script = ({ step, messages }) =>
      asks[step] ? { calls: [{ name: "ask_user", args: asks[step] }] } : { text: messages.at(-1).text };
    const { rouse, page } = await startWeb({ script });
    const { run_id } = await runOnce(rouse, { title: "Lunch", prompt: "Book.", question_timeout_seconds: 7200 }, 0);
    await page.goto(`/runs/${run_id}`);
    await region(page, "Questions").getByText(`Which day? ${MARKUP}`).waitFor();
    await page.getByText(/It is waiting for an answer, until .+ \(in 2h\)/).waitFor();
    await checkLooks(page, "run-question");
    await page.getByRole("button", { name: "Monday" }).dblclick();
    await page.getByLabel("Your answer").fill("By the river.");
    await region(page, "Questions").getByText("Answered by admin: Monday").waitFor();

    await page.getByRole("navigation").getByRole("link", { name: "Questions 1 waiting" }).click();
    await page.getByRole("heading", { level: 1, name: "Questions" }).waitFor();
    await page.reload();
    expect(await page.getByLabel("Your answer").inputValue()).toBe("By the river.");
    await checkLooks(page, "questions");
    await press(page, "Answer");
    await page.getByText("Answered by admin: By the river.").waitFor();
    const { final_answer } = await rouse.call("get_task_run_output", { run_id, wait_seconds: 30 });
    expect(final_answer).toBe("admin answered: By the river.");
    await expect(rouse.call("list_questions", { run_id: "run_other" })).rejects.toMatchObject({ code: "not_found" });
  });

  test("a transcript of 500 steps opens with its start and its end, and shows the rest when asked", async () => {
    const rouse = await startProgram({ script: () => ({ text: "Step **1**." }) });
    const { run_id, conversation_id } = await runOnce(rouse, { prompt: "Count." });
    await rouse.stop();
    // To run the other steps would take far longer than to store them.
    const db = new Database(join(rouse.home, "rouse.db"));
    const add = db.prepare(`insert into messages (id, created_at, conversation_id, turn_id, body)
      select ?, created_at, conversation_id, turn_id, ? from messages where conversation_id = ? order by seq desc limit 1`);
    db.transaction(() => {
      for (let step = 2; step <= 500; step++) {
        const call = { id: `call_${step}`, name: "list_tasks", arguments: "{}" };
        const reply = { role: "assistant", text: `Step **${step}**.`, calls: [call] };
        const result = { role: "tool", call_id: call.id, name: call.name, text: "[]", is_error: false };
        for (const one of [reply, result]) add.run(`msg_${one.role}${step}`, JSON.stringify(one), conversation_id);
      }
    })();
    db.close();
    const page = await openPage(await rouse.start(), `/runs/${run_id}`);
    const steps = page.locator(".reply .markdown");
    await steps.getByText("Step 500.").waitFor();
    expect(await steps.count()).toBeLessThan(60);
    await page.getByText(/Show the \d+ entries in between/).press("Enter");
    await steps.nth(499).waitFor();
    expect(await steps.allTextContents()).toEqual(Array.from({ length: 500 }, (_, step) => `Step ${step + 1}.`));
  });

  test("markup in a title, a prompt, a call or an answer stays text, and no image loads", async () => {
    const answer = `${MARKUP}\n\n![chart](http://127.0.0.1:9/b.png) [press](javascript:alert(3)) ${"long".repeat(99)}`;
    const script = ({ step }) =>
      step === 0 ? { calls: [{ name: "read_file", args: { path: MARKUP } }] } : { text: answer };
    const { rouse, page } = await startWeb({ script });
    await runOnce(rouse, { title: MARKUP, prompt: MARKUP });
    await page.goto("/runs");
    await page.getByRole("link", { name: MARKUP }).click();
    await page.getByRole("heading", { level: 1, name: MARKUP }).waitFor();
    await page.locator("summary", { hasText: "read_file" }).click();
    const shown = await region(page, "Result").innerText();
    expect(shown).toContain(MARKUP);
    expect(shown).toContain("[Image “chart”: http://127.0.0.1:9/b.png] press");
    expect(await page.locator("main :is(img, script, a[href^=javascript])").count()).toBe(0);
    await checkLooks(page, "run-markup");
  });
});
