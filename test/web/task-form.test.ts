import { describe, expect, test } from "vitest";
import { fields } from "../../src/engine/tasks/fields.ts";
import { parseCron } from "../../src/schedule/cron.ts";
import { DAYS, PERIODS, picksOf, USUAL_PICKS, WEEKDAYS, wordsOf } from "../../web/src/tasks/form/picks.ts";
import { LABELS } from "../../web/src/tasks/words.ts";
import { prepareProgram, startProgram } from "../support/program.ts";
import { gate } from "../triggers/support.ts";
import { checkLooks, noBrowser, openPage, press } from "./support.ts";

const input = (page, name) => page.getByLabel(LABELS[name], { exact: true });
const saved = (page) => page.getByRole("status", { name: "Saved" });
const unfold = async (page) => {
  await input(page, "prompt").waitFor();
  for (const summary of await page.locator(".folds summary").all()) await summary.press("Enter");
};
const edit = (page) => page.getByRole("link", { name: "Edit" }).press("Enter");
async function save(page, name = "Save changes") {
  await page.getByRole("button", { name }).press("Enter");
  await saved(page).waitFor();
}

test("whatever is picked is understood, and comes back as the same picks", () => {
  const changes = [
    ...PERIODS.map((period) => ({ period })),
    ...["00:00", "00:30", "07:05", "12:00", "23:59"].map((time) => ({ time })),
    ...DAYS.map((day) => ({ period: "month", day })),
    ...Array.from({ length: 126 }, (_, n) => ({
      period: "week",
      weekdays: WEEKDAYS.filter((_, bit) => ((n + 1) >> bit) & 1),
    })),
  ];
  for (const picks of changes.map((change) => ({ ...USUAL_PICKS, ...change }))) {
    expect(picksOf(parseCron(wordsOf(picks)).text), wordsOf(picks)).toEqual(picks);
  }
});

describe.skipIf(noBrowser)("the task form, in Chromium", () => {
  test("it is short, sets and clears every field, and changes nothing when saved untouched", async () => {
    const rouse = await prepareProgram();
    const { url } = rouse.model;
    rouse.configure({
      prices: { "local/test": { input: 1, output: 1 }, "local/other": { input: 1, output: 1 } },
      forges: { git: { kind: "gitea", url, token: "not-a-real-token" } },
      channels: {
        pager: { kind: "webhook", url, users: ["platform"], secret: `whsec_${Buffer.alloc(32, 1).toString("base64")}` },
      },
      calendars: { holidays: { dates: ["2098-01-06"] } },
      access_profiles: { fixer: { allow: ["shell"], repos: ["git/acme/*"], users: ["platform"] } },
    });
    await rouse.start();
    await rouse.call("create_team", { name: "platform", members: ["admin"] });
    const page = await openPage(rouse, "/tasks/new");
    await page.getByRole("list", { name: "Next fires" }).waitFor();
    expect(await page.locator("main :is(input, select, textarea):visible").count()).toBe(4);
    await checkLooks(page, "task-form-short");

    const typed = {
      prompt: ["Count the builds."],
      title: ["Builds"],
      timezone: ["Asia/Tokyo"],
      expect_success_within_seconds: ["2d 1s", 172_801],
      question_timeout_seconds: ["2h", 7200],
      model: ["local/other"],
      fallback_models: ["local/test, local/other", ["local/test", "local/other"]],
      retries: ["2", 2],
      timeout_seconds: ["10m 1s", 601],
      token_budget: ["50.123k", 50_123],
      daily_cost_limit_usd: ["$5.125", 5.125],
      starts_at: ["2098-01-01", "2097-12-31T15:00:00.000Z"],
      ends_at: ["2099-01-01", "2099-01-01T14:59:59.000Z"],
      max_runs: ["1,200", 1200],
      jitter_seconds: ["90", 90],
      repo: ["git/acme/shop"],
      ref: ["next"],
      setup: ["npm ci"],
      precheck: ["date"],
      verify: ["npm test"],
    };
    const chosen = { access_profile: "fixer", mode: "replace", missed: "skip", actors: "anyone" };
    await unfold(page);
    await page.getByLabel("Team", { exact: true }).selectOption("platform");
    for (const [name, [text]] of Object.entries(typed)) await input(page, name).fill(text);
    for (const [name, value] of Object.entries(chosen)) await input(page, name).selectOption(value);
    await page.getByLabel("Repeats").selectOption("week");
    for (const day of ["Tue", "Thu"]) await page.getByRole("checkbox", { name: day }).press("Space");
    await page.getByLabel("At", { exact: true }).fill("17:00");
    for (const name of ["pager", "holidays"]) await page.getByRole("checkbox", { name }).press("Space");
    await page.getByRole("list", { name: "Next fires" }).getByText("Day off").waitFor();
    await checkLooks(page, "task-form-full");
    await save(page, "Create task");
    const [task] = (await rouse.call("list_tasks")).items;
    const stored = () => rouse.call("get_task", { task_id: task.task_id });
    const set = Object.fromEntries(Object.entries(typed).map(([name, forms]) => [name, forms.at(-1)]));
    Object.assign(set, chosen, { cron: "0 17 * * 1,3,5", notify: ["pager"], skip_on: ["holidays"] });
    expect(task).toMatchObject({ ...set, team: "platform" });
    await checkLooks(page, "task-full");

    await edit(page);
    await page.getByText("6 set").first().waitFor();
    await save(page);
    expect(await stored()).toEqual(task);

    await edit(page);
    await unfold(page);
    await press(page, "On an event");
    await input(page, "on").selectOption("job.failed");
    await input(page, "scope").fill("sweep");
    await press(page, "Add a condition");
    await page.getByLabel("Condition 1: path").selectOption("duration_ms");
    await page.getByLabel("Condition 1: test").selectOption("is over");
    await page.getByLabel("Condition 1: value").pressSequentially("500");
    await input(page, "bind").fill("job = kind");
    await input(page, "debounce_seconds").fill("1m");
    await save(page);
    const heard = {
      on: "job.failed",
      scope: "sweep",
      when: ["duration_ms > 500"],
      bind: { job: "kind" },
      debounce_seconds: 60,
    };
    expect(await stored()).toMatchObject(heard);
    const names = [...Object.keys({ ...set, ...heard }), "run_at"];
    expect(names.sort()).toEqual(fields.map(({ name }) => name).sort());

    await edit(page);
    await unfold(page);
    const emptied = [...Object.keys(typed), "scope", "bind", "debounce_seconds"].filter(
      (name) => name !== "prompt" && name !== "timezone",
    );
    for (const name of emptied) await input(page, name).clear();
    for (const name of ["pager", "holidays"]) await page.getByRole("checkbox", { name }).uncheck();
    await press(page, "Remove condition 1");
    await input(page, "actors").selectOption("writers");
    await save(page);
    const cleared = fields.filter(({ name }) => [...emptied, "notify", "skip_on", "when", "actors"].includes(name));
    const now = await stored();
    for (const { name, unset } of cleared) expect(now[name], name).toEqual(name === "title" ? task.prompt : unset);
  });

  test("a one-off shows its run's state and survives a new zone, and a title and a note follow", async () => {
    const rouse = await startProgram();
    const { open, script } = gate();
    rouse.model.script = () => script().then(() => ({ status: 400, error: "No such model." }));
    const page = await openPage(rouse, "/tasks/new");
    await input(page, "prompt").fill("Count the builds.");
    await press(page, "Once");
    await page.getByLabel("Or pick one").fill("2099-05-04T08:00");
    await page.getByRole("list", { name: "Next fires" }).getByText("4 May 2099").waitFor();
    await checkLooks(page, "task-form-once");
    await press(page, "Now");
    await save(page, "Create task");
    const header = page.locator(".page > header");
    await header.getByText("Running").waitFor();
    open();
    await header.getByText("Failed").waitFor();
    await page.getByRole("status", { name: "Health" }).getByText("No such model.").waitFor();
    const [once] = (await rouse.call("list_tasks")).items;

    // Further west, the same reading of the clock would be still to come.
    await edit(page);
    await input(page, "timezone").fill("America/Los_Angeles");
    await save(page);
    expect(await rouse.call("get_task", { task_id: once.task_id })).toMatchObject({
      status: "completed",
      run_at: once.run_at,
      timezone: "America/Los_Angeles",
    });
    await page.goto("/tasks");
    await page.getByRole("listitem").getByText("Failed", { exact: true }).waitFor();
    expect(await page.getByRole("main").getByRole("listitem").innerText()).not.toContain("Completed");

    const { task_id } = await rouse.call("create_task", { prompt: "Old words.", cron: "@yearly" });
    await rouse.call("pause_task", { task_id });
    await page.goto(`/tasks/${task_id}/edit`);
    await input(page, "prompt").fill("New words.");
    await save(page);
    await page.getByRole("heading", { level: 1, name: "New words." }).waitFor();
    await saved(page).getByText("The task is paused").waitFor();
    await press(page, "Resume");
    await header.getByText("Active").waitFor();
    expect(await page.getByRole("main").innerText()).not.toMatch(/paused|until resumed/);
  });
});
