import { describe, expect, test } from "vitest";
import { startReceiver } from "../notices/support.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, MARKUP, noBrowser, openPage, press, startWeb } from "./support.ts";

const config = {
  prices: { "local/test": { input: 1000, output: 2000 } },
  tasks: { auto_disable_after: 2, daily_cost_limit_usd: 5 },
  access_profiles: { careful: { ask: ["write_file"] } },
};

function script({ prompt }) {
  if (prompt === "Fail.") return { status: 400, error: "The mailbox refused the password." };
  if (prompt === "Wonder.")
    return { calls: [{ name: "ask_user", args: { question: "Which?", choices: ["Red", "Blue"] } }] };
  if (prompt === "Ask.")
    return { calls: [{ name: "write_file", args: { path: "CHANGES.md", text: "# 2.4\nFaster.\n" } }] };
  return { text: prompt };
}

const linksOf = (region) => region.getByRole("listitem").getByRole("link").allTextContents();

describe.skipIf(noBrowser)("the first page, in Chromium", () => {
  test("it starts empty, and fills with what needs me, what ran, its cost and what is next", async () => {
    const { rouse, page } = await startWeb({ config, script });
    await page.getByRole("link", { name: "Create your first task" }).waitFor();
    await checkLooks(page, "today-empty");

    const create = (title, prompt, days, more = {}) =>
      rouse.call("create_task", { title, prompt, cron: `@every ${days}d`, ...more });
    const run = async ({ task_id }, wait_seconds = 30) => {
      const { run_id } = await rouse.call("run_task", { task_id });
      await rouse.call("get_task_run_output", { run_id, wait_seconds });
    };
    await run(await create("Morning digest", MARKUP, 3));
    await page.getByText("Nothing needs you.").waitFor();

    const broken = await create("Sort the inbox", "Fail.", 1);
    await run(broken);
    await run(broken);
    await run(await create(MARKUP, "Fail.", 2));
    await run(await create("Watch prices", "Nothing fell below its target.", 1, { daily_cost_limit_usd: 0.1 }));
    await run(await create("Release notes", "Ask.", 4, { access_profile: "careful" }), 0);

    const needs = page.getByRole("region", { name: "Needs you (4)" });
    await needs.getByText("Release notes wants to call write_file").waitFor();
    expect(await linksOf(needs)).toEqual(["Watch prices", "Sort the inbox", MARKUP]);
    await needs.getByText("Reached its daily cost limit of $0.10").waitFor();
    await needs.getByText("2 runs in a row failed").waitFor();
    await needs.getByText(/Last error: .*The mailbox refused the password./).waitFor();
    await needs.getByText("The mailbox refused the password.").nth(1).waitFor();
    const ran = page.getByRole("region", { name: "Last 24 hours" });
    for (const name of ["2 succeeded", "3 failed", "$0.36 cost"]) await ran.getByRole("link", { name }).waitFor();
    expect(await linksOf(ran)).toEqual(["Release notes", "Watch prices", MARKUP, "Sort the inbox", "Morning digest"]);
    expect(await ran.getByRole("listitem").last().textContent()).toContain(MARKUP);
    const next = page.getByRole("region", { name: "Runs next" });
    expect(await linksOf(next)).toEqual(["Watch prices", MARKUP, "Morning digest", "Release notes"]);
    await page.getByText("$0.36 of $5.00").waitFor();
    await checkLooks(page, "today");

    await ran.getByRole("link", { name: "3 failed" }).click();
    expect(page.url()).toMatch(/\/runs\?status=failed&since=\d{4}-.*Z$/);
    await expect.poll(() => linksOf(page.getByRole("main"))).toEqual([MARKUP, "Sort the inbox", "Sort the inbox"]);
    await page.goBack();
    await needs.getByRole("link", { name: "Sort the inbox" }).click();
    await page.getByRole("status", { name: "Health" }).getByText("The mailbox refused the password.").waitFor();
    await page.getByRole("button", { name: "Resume", exact: true }).waitFor();
    await page.goBack();

    // By keyboard, since a click so soon after the last would be taken for half of a double one.
    const act = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
    const count = (total) => page.getByRole("region", { name: `Needs you (${total})` }).waitFor();
    await act("Dismiss: Sort the inbox");
    await count(3);
    await page.reload();
    await count(3);
    // Its second failure disables it.
    await act(`Retry: ${MARKUP}`);
    await act(`Resume: ${MARKUP}`);
    await page.getByRole("button", { name: `Retry: ${MARKUP}` }).waitFor();
    await act(`Dismiss: ${MARKUP}`);
    await count(2);
    await rouse.call("resume_task", { task_id: broken.task_id });
    await run(broken);
    await count(3);

    await run(await create("Pick a colour", "Wonder.", 5, { question_timeout_seconds: 600 }), 0);
    await count(4);
    await act("Red");
    await expect.poll(async () => (await rouse.call("list_questions")).items.at(-1).answer).toBe("Red");
  });

  test("it shows an overdue task and a channel that fails", async () => {
    const hook = (await startReceiver(() => ({ status: 404 }))).hook({ default_for: "admin" });
    const { rouse, page } = await startWeb({ config: { channels: { hook } } });
    const fields = { title: MARKUP, prompt: "Look.", cron: "@every 9d", expect_success_within_seconds: 1 };
    await rouse.call("create_task", fields);
    await expect.poll(async () => (await rouse.call("get_overview", {})).problems.total).toBe(1);
    await page.reload();
    const needs = page.getByRole("region", { name: "Needs you (2)" });
    await needs.getByText("Overdue: it has gone too long").waitFor();
    expect(await linksOf(needs)).toEqual(["Notices are not reaching the channel hook", MARKUP]);
    await checkLooks(page, "today-health");
    await page.getByRole("button", { name: "Dismiss: Notices are not reaching" }).press("Enter");
    await press(page, `Dismiss: ${MARKUP}`);
    await page.getByText("Nothing needs you.").waitFor();
  });

  test("it takes under 200 kB of script, and catches up after the server restarts", async () => {
    const rouse = await startProgram({ demo: true });
    const page = await openPage(rouse);
    await page.getByRole("link", { name: "1 succeeded" }).waitFor();
    await checkLooks(page, "today-demo");
    const sizes = await page.evaluate(
      "performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).map((one) => one.encodedBodySize)",
    );
    expect(Math.min(...sizes)).toBeGreaterThan(0);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);

    const port = Number(new URL(rouse.url).port);
    await rouse.kill();
    await page.getByText("Rouse cannot be reached").waitFor();
    await page.getByRole("link", { name: "1 succeeded" }).waitFor();
    await rouse.start({ port });
    await rouse.call("create_task", { prompt: "Hello.", run_at: "now" });
    await page.getByRole("link", { name: "2 succeeded" }).waitFor();
    await page.getByText("Rouse cannot be reached").waitFor({ state: "detached" });
  });
});
