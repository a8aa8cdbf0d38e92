import { describe, expect, test } from "vitest";
import { startProgram } from "../support/program.ts";
import { checkLooks, MARKUP, noBrowser, openPage } from "./support.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
const status = (page, name) => page.locator(".page > header").getByText(name, { exact: true }).waitFor();
const focused = (locator) => locator.and(locator.page().locator(":focus")).waitFor();
const times = (scope) =>
  scope.locator("li > span:first-child > time").evaluateAll((all) => all.map((one) => one.dateTime));
/** What a screen reader says after the input's name. */
const noteOf = (input) => input.evaluate((element) => element.ariaDescribedByElements?.[0].textContent);

describe.skipIf(noBrowser)("tasks, in Chromium", () => {
  test("a task is created by keyboard, and a refusal stands by its field and loses nothing", async () => {
    const rouse = await startProgram();
    const page = await openPage(rouse, "/tasks");
    await page.getByText("No tasks yet").waitFor();
    await checkLooks(page, "tasks-empty");
    await page.getByRole("link", { name: "New task" }).press("Enter");
    await page.getByLabel("Prompt").fill("Count the builds.");
    await page.getByText("Title, access and notices").press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.type(MARKUP);
    await page.getByText("Model and limits").press("Enter");
    await page.getByLabel("Token budget").fill("50,000");
    await button(page, "Words or cron").press("Space");
    const cron = page.getByLabel("Schedule", { exact: true });
    await cron.fill("weekdays at 8:30");
    await page
      .getByRole("status", { name: "Preview" })
      .getByText(/8:30.*(Friday|weekday)|weekday.*8:30/i)
      .waitFor();
    await cron.fill("61 9 * * *");
    await cron.press("Enter");
    const refusal = await rouse.call("create_task", { prompt: "No.", cron: "61 9 * * *" }).catch((error) => error);
    await expect.poll(() => noteOf(cron)).toBe(refusal.message);
    await focused(cron);

    await cron.fill("30 9 1 jan *");
    await page.getByLabel("Time zone").fill("asia/tokyo");
    const preview = page.getByRole("status", { name: "Preview" });
    const expected = await rouse.call("preview_schedule", { cron: "30 9 1 jan *", timezone: "Asia/Tokyo" });
    await preview.getByText(expected.description).waitFor();
    expect(await times(preview)).toEqual(expected.next);
    expect(await preview.getByRole("listitem").first().textContent()).toMatch(/1:30 \(0?9:30 in Asia\/Tokyo\)/);
    await checkLooks(page, "task-form");
    await cron.press("Enter");
    await heading(page, MARKUP);
    await page.getByRole("status", { name: "Saved" }).waitFor();
    const [task] = (await rouse.call("list_tasks")).items;
    expect(task).toMatchObject({ title: MARKUP, prompt: "Count the builds.", token_budget: 50_000 });
    expect(task.next_fire_at).toBe(expected.next[0]);
  });

  test("an edit can change the kind and clear a limit, and leaves alone what was changed elsewhere", async () => {
    const rouse = await startProgram();
    const { task_id } = await rouse.call("create_task", { prompt: "Work.", cron: "@yearly", token_budget: 5000 });
    const page = await openPage(rouse, `/tasks/${task_id}`);
    await page.getByRole("link", { name: "Edit" }).press("Enter");
    await page.getByText("Title, access and notices").press("Enter");
    await page.getByLabel("Title").fill("After failures");
    await rouse.call("update_task", { task_id, prompt: "Changed elsewhere." });
    await page.getByText("Model and limits").press("Enter");
    await page.getByLabel("Token budget").clear();
    await button(page, "On an event").press("Space");
    await page.getByLabel("Event type").selectOption("task.run_failed");
    await button(page, "Add a condition").press("Enter");
    const path = page.getByLabel("Condition 1: path");
    await path.selectOption("tokens.total");
    await page.getByLabel("Condition 1: value").fill("timeout");
    await button(page, "Save changes").press("Enter");
    await focused(path);
    expect(await noteOf(path)).toMatch(/^Condition 1.*number/);
    await path.selectOption("error_kind");
    await checkLooks(page, "task-form-event");
    await button(page, "Save changes").press("Enter");
    await heading(page, "After failures");
    expect(await rouse.call("get_task", { task_id })).toMatchObject({
      prompt: "Changed elsewhere.",
      cron: null,
      on: "task.run_failed",
      when: ["error_kind == timeout"],
      mode: "queue",
      token_budget: null,
    });
  });

  test("a task is run, paused, resumed, snoozed and cancelled, and its history is live", async () => {
    const rouse = await startProgram();
    const { task_id } = await rouse.call("create_task", { title: "Builds", prompt: MARKUP, cron: "@every 24h" });
    const stored = () => rouse.call("get_task", { task_id });
    const page = await openPage(rouse, `/tasks/${task_id}`);
    await page.getByText(MARKUP).waitFor();
    await button(page, "Run now").press("Enter");
    await page.getByText("Last run: 1 succeeded").waitFor();
    rouse.model.script = () => ({ error: "No such model." });
    await rouse.call("run_task", { task_id });
    await page.getByText("Last 2 runs: 1 failed, 1 succeeded").waitFor();
    await checkLooks(page, "task");
    await button(page, "Failed").press("Enter");
    const history = page.getByRole("region", { name: "History" }).getByRole("listitem");
    await expect.poll(() => history.allTextContents()).toEqual([expect.stringContaining("No such model.")]);

    await button(page, "Pause").press("Enter");
    await status(page, "Paused");
    expect(await stored()).toMatchObject({ status: "paused" });
    await focused(button(page, "Resume"));
    await page.keyboard.press("Enter");
    await status(page, "Active");

    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    const until = page.getByLabel("Until");
    await focused(until);
    await page.keyboard.type("in 1 hour\n");
    await expect.poll(() => noteOf(until)).toContain("A snooze only delays");
    await until.fill("2099-05-04 08:00");
    await page.getByText("Snoozed until").waitFor();
    await checkLooks(page, "task-snooze");
    await until.press("Enter");
    await focused(button(page, "Snooze").first());
    await page.getByRole("region", { name: "Timing" }).getByText("4 May 2099").first().waitFor();
    expect(await stored()).toMatchObject({ next_fire_at: "2099-05-04T08:00:00.000Z" });

    await button(page, "Cancel task").press("Enter");
    await focused(button(page, "Go back"));
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(await stored()).toMatchObject({ status: "active" });
    await page.keyboard.press("Enter");
    await button(page, "Cancel for good").press("Enter");
    await status(page, "Cancelled");
    expect(await stored()).toMatchObject({ status: "cancelled" });
    expect(await button(page, "Run now").count()).toBe(0);
  });

  test("the list pages, searches and filters, and a declared task can be paused but not changed", async () => {
    const declared = [{ name: "triage", title: "Triage", on: "scm.issue", prompt: "Label the issue." }];
    const rouse = await startProgram({ config: { tasks: { declared } } });
    const create = (fields) => rouse.call("create_task", { prompt: "Work.", cron: "@yearly", ...fields });
    for (let n = 1; n <= 30; n++) await create({ title: `Report ${n}` });
    await rouse.call("pause_task", { task_id: (await create({ title: "Übersicht" })).task_id });
    await create({ title: MARKUP, cron: undefined, run_at: "now" });
    const page = await openPage(rouse, "/tasks");
    const titles = () => page.getByRole("main").getByRole("listitem").getByRole("link").allTextContents();
    await page.getByRole("listitem").getByText("Succeeded", { exact: true }).waitFor();
    expect((await titles()).slice(0, 3)).toEqual([MARKUP, "Übersicht", "Report 30"]);
    expect(await titles()).toHaveLength(30);
    await checkLooks(page, "tasks");
    await button(page, "Show more").press("Enter");
    await expect.poll(titles).toHaveLength(33);

    await page.getByLabel("Search titles").pressSequentially("REPORT 3");
    await expect.poll(titles).toEqual(["Report 30", "Report 3"]);
    await button(page, "Paused").press("Enter");
    await page.getByText("No task fits these filters").waitFor();
    await page.getByLabel("Search titles").fill(" über");
    await page.reload();
    await expect.poll(titles).toEqual(["Übersicht"]);
    await page.getByLabel("Kind").selectOption("On an event");
    await page.getByRole("link", { name: "Show all tasks" }).press("Enter");
    await page.getByLabel("Kind").selectOption("On an event");
    await expect.poll(titles).toEqual(["Triage"]);

    await page.getByRole("link", { name: "Triage" }).press("Enter");
    await button(page, "Pause").press("Enter");
    await status(page, "Paused");
    expect(await page.getByRole("link", { name: "Edit" }).or(button(page, "Cancel task")).count()).toBe(0);
    await checkLooks(page, "task-declared");
    await page.goto(`${page.url()}/edit`);
    await page.getByText("This task is declared in the config").waitFor();
    expect(await page.getByRole("textbox").count()).toBe(0);
  });
});
