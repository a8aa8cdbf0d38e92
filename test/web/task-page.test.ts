import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { readTaskFile } from "../../src/engine/tasks/task-file.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, MARKUP, noBrowser, openPage } from "./support.ts";

const key = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const follow = (page, name) => page.getByRole("link", { name, exact: true }).press("Enter");

describe.skipIf(noBrowser)("a task's page, in Chromium", () => {
  test("a snooze is undone, and a task is exported, given to a team and deleted, with each change on record", async () => {
    const rouse = await startProgram();
    await rouse.call("create_team", { name: "platform", members: ["admin"] });
    await rouse.call("create_team", { name: "others" });
    const task = await rouse.call("create_task", {
      title: "Builds für heute",
      prompt: "Count.",
      cron: "@yearly",
      retries: 1,
    });
    const { task_id } = task;
    await rouse.call("update_task", { task_id, prompt: MARKUP });
    await rouse.call("snooze_task", { task_id, until: "2099-05-04 08:00" });
    const page = await openPage(rouse, `/tasks/${task_id}`);
    await page.getByText("Snoozed until").waitFor();
    await key(page, "Undo the snooze");
    await page.getByText("Snoozed until").waitFor({ state: "detached" });
    expect((await rouse.call("get_task", { task_id })).next_fire_at).toBe(task.next_fire_at);

    const [download] = await Promise.all([page.waitForEvent("download"), key(page, "Export as a file")]);
    expect(download.suggestedFilename()).toBe("builds-fur-heute.md");
    const file = readTaskFile(readFileSync(await download.path()), "a.md");
    expect(file.fields).toMatchObject({ title: task.title, prompt: MARKUP, cron: task.cron, retries: "1" });

    await key(page, "Give to a team");
    expect(await page.getByRole("dialog").getByRole("option").allTextContents()).toEqual(["platform"]);
    await key(page, "Transfer");
    await page.getByText("Team platform").waitFor();
    await page.getByText("Changes", { exact: true }).press("Enter");
    await page.getByText(`Count. → ${MARKUP}`).waitFor();
    expect(await page.locator(".task-changes").innerText()).toMatch(/Transferred by admin.*Snoozed by.*Created by/s);
    await checkLooks(page, "task-changes");

    await key(page, "Cancel task");
    await key(page, "Cancel for good");
    await key(page, "Delete");
    await key(page, "Delete for good");
    await page.getByText("No tasks yet").waitFor();
  });

  test("a dry run lists what it would do, and a trial is estimated, compared, cancelled and applied", async () => {
    const write = (text) => ({ calls: [{ name: "kb_write", args: { path: "note.md", text } }] });
    const rouse = await startProgram({
      config: {
        prices: { "local/test": { input: 1000, output: 1000 }, "local/cheap": { input: 100, output: 100 } },
        access_profiles: { writer: { allow: ["kb_write"] } },
      },
      script: ({ prompt, step, model }) =>
        prompt.includes("Hang.")
          ? { hang: true }
          : step === 0
            ? write(`By ${model}.`)
            : { text: `${model}: ${MARKUP}` },
    });
    const { task_id } = await rouse.call("create_task", {
      prompt: "Write.",
      cron: "@yearly",
      access_profile: "writer",
    });
    const page = await openPage(rouse, `/tasks/${task_id}`);
    await key(page, "Dry run");
    await key(page, "Start the dry run");
    const dry = page.getByRole("article", { name: "Dry run" });
    await dry.getByText("Succeeded").waitFor();
    expect(await dry.innerText()).toMatch(/Would call kb_write.*By test\./s);
    await checkLooks(page, "task-dry-run");
    await key(page, "Run now");
    await expect.poll(async () => (await rouse.call("get_task", { task_id })).last_run?.status).toBe("succeeded");

    const estimate = page.getByRole("status", { name: "Estimate" });
    await follow(page, "Try a change");
    await page.getByLabel("Prompt").fill("Hang.");
    await key(page, "Estimate the cost");
    await estimate.getByText("1 run on local/test should take 220 tokens. Cost: $0.22.").waitFor();
    expect((await rouse.call("list_trials", { task_id })).items).toEqual([]);
    await key(page, "Start the trial");
    await key(page, "Cancel the trial");
    await page.locator(".page > header").getByText("Cancelled").waitFor();

    await page.goto(`/tasks/${task_id}/try`);
    await key(page, "Estimate the cost");
    await estimate.getByRole("button").waitFor();
    await page.getByLabel("Model").fill("local/cheap");
    expect(await estimate.getByRole("button").count()).toBe(0);
    await page.getByLabel("Token budget").fill("50k");
    await key(page, "Estimate the cost");
    await estimate.getByText("Cost: $0.022.").waitFor();
    await checkLooks(page, "trial-form");
    await key(page, "Start the trial");
    await page.getByRole("button", { name: "Apply the change" }).waitFor();
    expect(await page.getByRole("row", { name: "Cost" }).innerText()).toMatch(/\$0\.22\s+\$0\.022 \(−90%\)/);
    expect(await page.getByRole("article", { name: "Before" }).innerText()).toMatch(/Called kb_write.*By test\./s);
    expect(await page.getByRole("article", { name: "After" }).innerText()).toMatch(/Would call kb_write.*By cheap\./s);
    await checkLooks(page, "trial");
    await key(page, "Apply the change");
    await key(page, "Save it");
    await page.getByRole("region", { name: "Trials" }).getByRole("link", { name: "local/cheap" }).waitFor();
    expect(await rouse.call("get_task", { task_id })).toMatchObject({ model: "local/cheap", prompt: "Write." });
  });

  test("among 10,000 tasks, the list and the picker show a page at a time, and find one by health, team or title", async () => {
    const rouse = await startProgram({ script: () => ({ status: 400, error: "No such model." }) });
    await rouse.call("create_team", { name: "platform", members: ["admin"] });
    const create = (title, more = {}) =>
      rouse.call("create_task", { title, prompt: "Work.", cron: "@yearly", ...more });
    await create("Shared", { team: "platform" });
    const broken = await create("Broken");
    await rouse.call("run_task", { task_id: broken.task_id });
    await expect.poll(async () => (await rouse.call("get_task", { task_id: broken.task_id })).health).toBe("failing");
    await create("Report");
    await rouse.stop();
    const db = new Database(join(rouse.home, "rouse.db"));
    const copied = db
      .pragma("table_info(tasks)")
      .map(({ name }) => `"${name}"`)
      .filter((name) => !/^"(seq|id)"$/.test(name));
    db.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 9997)
      insert into tasks (id, ${copied}) select id || i, ${copied} from tasks, n where title = 'Report'`);
    db.close();
    await rouse.start();

    const page = await openPage(rouse, "/tasks");
    const titles = () => page.getByRole("main").getByRole("listitem").getByRole("link").allTextContents();
    await expect.poll(titles).toHaveLength(30);
    await page.getByLabel("Health").selectOption("failing");
    await expect.poll(titles).toEqual(["Broken"]);
    await page.getByLabel("Health").selectOption("");
    await page.getByLabel("Team").selectOption("platform");
    await expect.poll(titles).toEqual(["Shared"]);
    await checkLooks(page, "tasks-team");

    await page.goto("/tasks/new?on=task.run_failed");
    await page.getByLabel("Search titles").fill("brok");
    expect(await page.getByLabel("Of which task").selectOption({ label: "Broken" })).toEqual([broken.task_id]);
  });
});
