import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/base/clock.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, MARKUP, noBrowser, openPage } from "./support.ts";

describe.skipIf(noBrowser)("spend, in Chromium", () => {
  test("the chart and tables add up the model's calls, and a cost that is unknown is never $0", async () => {
    const rouse = await startProgram({
      config: { prices: { "local/test": { input: 10, output: 50 } } },
      // Priced, a call costs $1.50.
      script: () => ({ text: "Done.", usage: { input: 100_000, output: 10_000 } }),
    });
    const create = (fields) => rouse.call("create_task", { prompt: "Work.", run_at: "in 30 days", ...fields });
    const run = async ({ task_id }) => {
      const { run_id } = await rouse.call("run_task", { task_id });
      await rouse.call("get_task_run_output", { run_id, wait_seconds: 50 });
      return run_id;
    };
    // Where it is about noon, so that no midnight falls within the test.
    const hours = new Date().getUTCHours() - 12;
    const page = await openPage(rouse, "/spend", { timezoneId: `Etc/GMT${hours < 0 ? "" : "+"}${hours}` });
    const rowsOf = (name) =>
      page
        .getByRole("table", { name: `Spend by ${name}` })
        .locator("tbody tr")
        .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
    await page.getByText("Nothing was spent").waitFor();
    await checkLooks(page, "spend-empty");

    const unpriced = await create({ title: "Unpriced", model: "local/other" });
    await run(unpriced);
    await expect.poll(() => rowsOf("task")).toEqual([["Unpriced", "110k", "unknown"]]);
    await page.getByRole("heading", { name: "Tokens by day" }).waitFor();
    expect(await page.getByRole("main").textContent()).not.toContain("$");

    await rouse.call("update_task", { task_id: unpriced.task_id, model: "local/test", daily_cost_limit_usd: 3 });
    await page.reload();
    await page.getByText("unknown of $3.00").waitFor();

    const digest = await create({ title: "Digest", daily_cost_limit_usd: 12 });
    backdate(rouse, await run(digest), 10 * DAY);
    backdate(rouse, await run(digest), DAY);
    await run(digest);
    await run(await create({ title: MARKUP }));
    await expect
      .poll(() => rowsOf("task"))
      .toEqual([
        ["Digest", "330k", "$4.50"],
        [MARKUP, "110k", "$1.50"],
        ["Unpriced", "110k", "unknown"],
      ]);
    expect(await rowsOf("model")).toEqual([
      ["local/test", "440k", "$6.00"],
      ["local/other", "110k", "unknown"],
    ]);
    await page.getByRole("region", { name: "Totals" }).getByText("$6.00 + unknown").waitFor();
    await page.getByText("$1.50 of $12.00").waitFor();
    await page.getByText("The days as a table").press("Enter");
    expect((await rowsOf("day")).map((row) => row[2])).toEqual(["$3.00 + unknown", "$1.50", "$1.50"]);
    await checkLooks(page, "spend");

    await page.getByRole("button", { name: "7 days" }).press("Enter");
    const drawn = () =>
      page.locator(".chart").evaluate((chart) => {
        const dollars = Number(chart.querySelector(".scale span").textContent.slice(1));
        return [...chart.querySelectorAll(".day")].map((day) =>
          [...day.querySelectorAll("i")].flatMap(
            (part) => Math.round((10 * dollars * part.offsetHeight) / day.offsetHeight) / 10 || [],
          ),
        );
      });
    await expect.poll(drawn).toEqual([[], [], [], [], [], [1.5], [1.5, 1.5]]);
    const day = page.getByRole("slider", { name: "Day in the chart" });
    expect(await day.getAttribute("aria-valuetext")).toContain(
      `$3.00 + unknown; Digest: $1.50; ${MARKUP}: $1.50; Unpriced: cost unknown`,
    );
    await day.press("ArrowLeft");
    await expect.poll(() => day.getAttribute("aria-valuetext")).toMatch(/: \$1\.50; Digest: \$1\.50$/);
    await page.getByRole("button", { name: "Tokens" }).press("Enter");
    await page
      .locator("figcaption")
      .getByText(/: 110k tokens$/)
      .waitFor();
  });
});

/** The built program's clock cannot be moved. */
function backdate(rouse, runId, by) {
  const db = new Database(join(rouse.home, "rouse.db"));
  db.prepare("update usage set created_at = created_at - ? where run_id = ?").run(by, runId);
  db.close();
}
