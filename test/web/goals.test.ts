import { describe, expect, test } from "vitest";
import { cast, ended, itemOf, plan, requestsOf, roundOf, startGoal } from "../goals/support.ts";
import { scratchFolder } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, MARKUP, noBrowser, openPage, press } from "./support.ts";

const config = () => ({ access_profiles: { careful: { ask: ["write_file"], workspace: scratchFolder() } } });
const write = { calls: [{ name: "write_file", args: { path: "notes.md", text: "Hello." } }] };

describe.skipIf(noBrowser)("goals, in Chromium", () => {
  test("a goal is started, paused, approved and followed to its result", async () => {
    const script = cast({
      planner: () => plan(`Review the parser ${MARKUP}`, "Write the notes"),
      worker: (request) =>
        itemOf(request) === "Write the notes" && request.step === 0 ? write : { text: `Nothing is amiss. ${MARKUP}` },
      judge: () => ({ text: `ACHIEVED\nAll is **sound**. ${MARKUP} ![chart](http://127.0.0.1:9/b.png)` }),
    });
    const rouse = await startProgram({ config: config(), script });
    const page = await openPage(rouse, "/goals");
    await page.getByText("No goals yet").waitFor();
    await checkLooks(page, "goals-empty");
    await page.getByRole("link", { name: "Start one" }).click();
    await page.getByLabel("Objective").fill("Review each module for unchecked input");
    await page.getByLabel("Done when").fill("Every module is named in a finding");
    await page.getByLabel("Token budget").fill("50,000");
    await page.getByLabel("Access profile").selectOption("careful");
    await page.getByLabel("Deadline").fill("whenever");
    await press(page, "Start goal");
    await page.locator("[aria-invalid=true]:focus").fill("in 2h");
    await page.locator("form time").waitFor();
    await checkLooks(page, "goal-form");
    await page.keyboard.press("Enter");

    await page.getByText("1 of 2 items done").waitFor();
    await page.getByRole("article", { name: "Approval of write_file" }).waitFor();
    await checkLooks(page, "goal-active");
    const [goal] = (await rouse.call("list_goals")).items;
    expect(goal).toMatchObject({ token_budget: 50_000, workers: 3, done_when: "Every module is named in a finding" });
    await press(page, "Pause");
    await page.getByText("Paused in round 1").waitFor();
    await press(page, "Approve");
    await page.getByText("2 of 2 items done").waitFor();
    await press(page, "Resume");
    await page.getByRole("region", { name: "Result" }).getByText(`All is sound. ${MARKUP}`).waitFor();
    const { tokens } = await ended(rouse, goal);
    await page.getByText(`50k (${Math.floor(tokens.total / 500)}% used)`).waitFor();
    expect(await page.getByRole("region", { name: "Runs" }).getByRole("link").allTextContents()).toEqual([
      "Item 2: Write the notes",
      expect.stringContaining("Item 1: Review the parser"),
      "Planner",
    ]);
    expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
    await checkLooks(page, "goal-achieved");
    await page.getByRole("link", { name: "Findings of item 2" }).click();
    await page.getByRole("article").getByText("Nothing is amiss.").waitFor();
  });

  test("a goal's cost has its judge's, and a judge whose key is refused stops it at once", async () => {
    // Each call costs $0.25.
    const usage = { input: 1000, output: 0 };
    let verdict = { text: "ACHIEVED\nFound.", usage };
    const rouse = await startProgram({
      config: { prices: { "local/test": { input: 250, output: 0 } } },
      script: cast({
        planner: () => ({ ...plan("Look"), usage }),
        worker: () => ({ text: "Here.", usage }),
        judge: () => verdict,
      }),
    });
    const page = await openPage(rouse, `/goals/${(await startGoal(rouse)).goal_id}`);
    await page.getByRole("region", { name: "Details" }).getByText("$0.75").waitFor();

    verdict = { status: 401, error: "This key was revoked." };
    await page.goto(`/goals/${(await startGoal(rouse)).goal_id}`);
    await page.getByText("Failed in round 1: the provider refused").waitFor();
    await page.getByRole("region", { name: "Why it ended" }).getByText("This key was revoked.").waitFor();
    expect(requestsOf(rouse, "planner")).toHaveLength(2);
  });

  test("a failed goal says why in its chat, on Today and on its page, and another is cancelled", async () => {
    const script = cast({
      other: ({ step }) =>
        step === 0 ? { calls: [{ name: "create_goal", args: { objective: "Find the leak" } }] } : { text: "Begun." },
      planner: (request) => plan(`Look in place ${roundOf(request)}`),
      worker: ({ prompt }) => (prompt.includes("Keep the notes") ? write : { text: "Not here." }),
      judge: () => ({ text: "STUCK\nThe leak is still unknown." }),
    });
    const rouse = await startProgram({ config: config(), script });
    const page = await openPage(rouse, "/chat");
    await page.getByRole("textbox").fill("Find the leak.");
    await page.keyboard.press("Enter");
    const card = page.getByRole("article", { name: "Goal failed (no progress): Find the leak" });
    await card.getByText("The leak is still unknown.").waitFor();
    expect(await card.textContent()).toMatch(/^Goal failed.*It was getting no nearer\./);
    expect(await page.getByText("Disabled").count()).toBe(0);
    await checkLooks(page, "goal-card");

    const other = await startGoal(rouse, { objective: "Keep the notes", access_profile: "careful" });
    await page.goto("/");
    await page.getByRole("region", { name: "Goals" }).getByText("Failed in round 3: no progress").waitFor();
    await checkLooks(page, "today-goals");
    await page.getByRole("link", { name: "Find the leak", exact: true }).click();
    await page.getByRole("region", { name: "Why it ended" }).getByText("It was getting no nearer.").waitFor();
    await checkLooks(page, "goal-failed");

    await page.goto(`/tasks/${other.task_id}/`);
    await page.getByRole("button", { name: "Pause" }).waitFor();
    expect(await page.getByText(/Run now|Snooze|Edit/).count()).toBe(0);
    await page.getByRole("link", { name: "Open the goal" }).click();
    await press(page, "Cancel goal");
    await press(page, "Cancel for good");
    await page.getByText("Cancelled in round 1").waitFor();
    await page.goto("/goals");
    await page.getByText("Cancelled in round 1").waitFor();
    await checkLooks(page, "goals");
  });
});
