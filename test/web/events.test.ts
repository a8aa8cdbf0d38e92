import { describe, expect, test } from "vitest";
import { githubHeaders, HUB, SECRET, SHA } from "../webhooks/support.ts";
import { checkLooks, MARKUP, newPage, noBrowser, startWeb } from "./support.ts";

const listening = {
  on: "scm.pull_request",
  prompt: "Review {{pr}}, titled {{title}}.",
  bind: { pr: "number", title: "title" },
};
const config = {
  prices: { "local/test": { input: 1000, output: 1000 } },
  webhooks: { github: { kind: "github", secret: SECRET }, alerts: { kind: "token", secret: SECRET } },
  tasks: {
    declared: [
      { ...listening, name: "review", title: "Review", scope: "acme/*", when: ["action == opened", "draft == false"] },
      { ...listening, name: "label", title: "Label", scope: "acme/shop" },
    ],
  },
};
const start = () => startWeb({ config, script: () => ({ text: "No bugs." }) });

async function deliver(rouse, number, { draft = false, title = "Add a cache", repo = "acme/shop", headers = {} } = {}) {
  const pull_request = { number, draft, title, body: "Why it helps.\n".repeat(30), head: { ref: "cache", sha: SHA } };
  const body = JSON.stringify({ ...HUB, repository: { full_name: repo }, action: "opened", number, pull_request });
  const signed = { ...githubHeaders("pull_request", body), ...headers };
  return (await fetch(`${rouse.url}/hooks/github`, { method: "POST", headers: signed, body })).json();
}

const link = (page, name) => page.getByRole("link", { name, exact: true });
const rows = (page) => page.getByRole("listitem").filter({ has: link(page, "scm.pull_request") });
const countOf = (locator) => expect.poll(() => locator.count(), { timeout: 30_000 });

describe.skipIf(noBrowser)("events, in Chromium", () => {
  test("a signed delivery arrives live, and its page says why a task did not fire", async () => {
    const { rouse, page } = await start();
    await link(page, "Events").click();
    await page.getByLabel("Type").selectOption("scm.pull_request");
    await page.getByText("No event fits these filters").waitFor();
    await checkLooks(page, "events-empty");

    await deliver(rouse, 6, { draft: true, title: MARKUP });
    await deliver(rouse, 7, { headers: { "x-hub-signature-256": `sha256=${"0".repeat(64)}` } });
    await rows(page).getByText("Fired 1 of 2").waitFor();
    expect(await rows(page).innerText()).toContain(`acme/shop · #6 · opened · ${MARKUP}`);
    await page.getByText("Refused at 1 source").click();
    const counts = await page.getByRole("listitem").filter({ hasText: "/hooks/github" }).innerText();
    expect(counts).toMatch(/Accepted: 1\s.*Refused: 1\s.*signature/is);
    await page.getByLabel("Type").selectOption("");
    await page.getByText("Label · done").waitFor();
    await checkLooks(page, "events");

    await link(page, "task.run_succeeded").click();
    await link(page, "A run of Label").waitFor();
    await page.getByText("None of your tasks was listening").waitFor();
    await checkLooks(page, "event-unheard");
    await page.goBack();

    await link(page, "scm.pull_request").click();
    const review = page.getByRole("listitem").filter({ has: link(page, "Review") });
    await review.getByText("Stopped at condition 2").waitFor();
    expect(await review.innerText()).toContain('"draft == false" does not hold: draft is true.');
    expect(await link(review, "Open the run").count()).toBe(0);
    const [run] = (await rouse.call("list_task_runs")).items;
    expect(await link(page, "Open the run").getAttribute("href")).toBe(`/runs/${run.run_id}`);
    await page.getByText("A delivery to github").waitFor();
    await page.getByText(MARKUP, { exact: true }).waitFor();
    expect(await page.locator("main :is(img, script)").count()).toBe(0);
    await checkLooks(page, "event");

    await link(review, "Test it as it is now").click();
    await page.getByText("No match at condition 2").waitFor();
    await page.getByRole("button", { name: "Try a change" }).click();
    await page.getByRole("button", { name: "Remove condition 2" }).click();
    await page.getByText('when: ["action == opened"]').waitFor();
    await page.getByText("The event passed every stage.").waitFor();
  });

  test("the tester tries a task or a typed trigger on an example, a stored event and a replay", async () => {
    const { rouse, page } = await start();
    await page.goto("/events/test");
    const result = page.getByRole("region", { name: "Result" });
    await result.getByText("Choose a task or an event type.").waitFor();
    await checkLooks(page, "tester-empty");

    await page.getByLabel("Event type").selectOption("task.run_failed");
    await result.getByText("The event passed every stage.").waitFor();
    await page.getByRole("button", { name: "Add a condition" }).click();
    await page.getByLabel("Condition 1: path").selectOption("tokens.total");
    await page.getByLabel("Condition 1: test").selectOption("is over");
    await result.getByText("Invalid").waitFor();
    await page.getByLabel("Condition 1: value").fill("1000 ");
    await page.getByLabel("Its payload").fill('{"tokens": {"total": 800}');
    await result.getByText("The payload is not JSON").waitFor();
    await page.getByLabel("Its payload").fill('{"tokens": {"total": 800}}');
    await result.getByText("tokens.total is 800").waitFor();
    await checkLooks(page, "tester-typed");

    const { event_id } = await deliver(rouse, 5, { title: MARKUP });
    await deliver(rouse, 6, { draft: true });
    await deliver(rouse, 7, { repo: "other/app" });
    const runs = async () => (await rouse.call("list_task_runs", { status: "succeeded" })).items;
    await expect.poll(runs, { timeout: 30_000 }).toHaveLength(3);
    await page.goto(`/tasks/${(await runs()).find(({ task_title }) => task_title === "Review").task_id}`);
    await link(page, "Test its trigger").click();
    await page.getByRole("button", { name: "Stored event" }).click();
    await page.getByLabel("Event", { exact: true }).selectOption(event_id);
    expect(await result.getByText("Review 5, titled").innerText()).toContain(MARKUP);
    await checkLooks(page, "tester-prompt");

    await page.getByRole("button", { name: "Replay" }).click();
    await result.getByText("1 of 3 scm.pull_request events would match.").waitFor();
    expect(await result.innerText()).toMatch(/scope\s1\s.*condition 2\s1\s.*cost \$[\d.]+, going by its last run/s);
    await checkLooks(page, "tester-replay");
    await link(result, event_id).click();
    await link(page, "Test a trigger on it").click();
    await page.getByLabel("Scope", { exact: true }).fill("other/*");
    await result.getByText("No match at the scope").waitFor();
    expect((await rouse.call("list_task_runs")).items).toHaveLength(3);
  });

  test("a title as a scope warns, a picked task is saved and fires, and a skipped run and a declared name show", async () => {
    const declared = [{ name: "nightly", title: "Nightly report", cron: "@yearly", prompt: "Report." }];
    const script = ({ prompt }) => (prompt.includes("React.") ? { hang: true } : { text: "Done." });
    const { rouse, page } = await startWeb({ config: { tasks: { declared } }, script });
    const [{ task_id }] = (await rouse.call("list_tasks")).items;
    await page.goto("/events/test?on=task.run_succeeded");
    const result = page.getByRole("region", { name: "Result" });
    const picker = page.getByLabel("Of which task");
    await picker.selectOption("pattern");
    await page.getByLabel("Scope", { exact: true }).fill("Nightly report");
    await page.getByRole("alert").getByText("That is a title").waitFor();
    await result.getByText("Only a made-up event matches").waitFor();
    await checkLooks(page, "tester-title");
    await picker.selectOption({ label: "Nightly report" });
    await result.getByText("The event passed every stage.").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);

    await link(page, "Save as a task").click();
    await page.getByLabel("Prompt").fill("React.");
    await page.getByText("Start, end and overlap").click();
    await page.getByLabel("If a run is unfinished").selectOption("skip");
    await page.getByRole("button", { name: "Create task" }).click();
    await page.getByText("On task.run_succeeded in Nightly report").waitFor();
    await rouse.call("run_task", { task_id });
    await page.getByText("Last run: 1 running").waitFor();
    await rouse.call("run_task", { task_id });

    await link(page, "Events").click();
    await page.getByLabel("Scope").fill("Nightly");
    await countOf(page.getByRole("main").getByRole("listitem")).toBe(4);
    const skipped = page.getByRole("listitem").filter({ hasText: "Skipped 1 of 1" });
    await skipped.getByRole("link").click();
    await page.getByText("its run was skipped. Another run of the task was unfinished.").waitFor();
    expect(await page.getByRole("region", { name: "Your tasks" }).locator(".badge").innerText()).toBe("Skipped");
    await checkLooks(page, "event-skipped");
  });

  test("another user pages and filters the whole ledger, but sees no counters, decisions or runs of admin's", async () => {
    const { rouse } = await start();
    await deliver(rouse, 1, { draft: true });
    for (let number = 2; number <= 32; number++) await deliver(rouse, number, { repo: "other/app" });
    const page = await newPage(rouse);
    await page.goto("/events?type=scm.pull_request");
    await page.getByLabel("Token").fill((await rouse.call("create_user", { name: "ops" })).token);
    await page.keyboard.press("Enter");
    await countOf(rows(page)).toBe(30);
    await page.getByLabel("Scope").fill(" Acme/Shop ");
    await countOf(rows(page)).toBe(1);
    await page.getByLabel("Scope").fill("");
    await page.getByRole("button", { name: "Show more" }).click();
    await countOf(rows(page)).toBe(32);
    expect(await page.getByRole("main").innerText()).not.toMatch(/Did a webhook arrive|Fired \d/);

    await page.getByLabel("Type").selectOption("task.run_started");
    await link(page, "task.run_started").first().click();
    await page.getByText("A run that is another user's").waitFor();
    await page.goto("/events/evt_gone");
    await page.getByText("No such event").waitFor();
    await checkLooks(page, "event-missing");
  });
});
