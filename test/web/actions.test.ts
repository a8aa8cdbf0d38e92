/** What holds for every action and every form, whatever its page. */
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, chooseTiming, noBrowser, openPage, PHONE, press } from "./support.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const message = (page) => page.getByRole("textbox", { name: "Message" });
const prompt = (page) => page.getByRole("textbox", { name: "Prompt" });
const away = (page) => page.getByRole("alert").getByText("Cannot reach Rouse").waitFor();
const careful = () => ({ careful: { ask: ["write_file"], workspace: scratchFolder() } });
const write = (path) => ({ calls: [{ name: "write_file", args: { path, text: "Hello." } }] });

/** Its second half comes only once the first has had its effect, and lands on `second`. */
async function doubleClick(page, first, second) {
  await first.click();
  await second.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** The server gets the next change to `path`, and its reply is lost. */
function loseReply(page, path) {
  let lost = false;
  return page.route(path, async (route) => {
    if (lost || route.request().method() === "GET") return route.fallback();
    lost = true;
    await route.fetch();
    await route.abort();
  });
}

describe.skipIf(noBrowser)("actions and forms, in Chromium", () => {
  test("a double click is one action, whatever the button has become", async () => {
    const rouse = await startProgram({
      config: { access_profiles: careful() },
      script: ({ prompt, step }) => (prompt.includes("Write.") ? write(`file-${step}.md`) : { hang: true }),
    });
    const task = { prompt: "Write.", cron: "@yearly", access_profile: "careful" };
    const { task_id } = await rouse.call("create_task", task);
    const page = await openPage(rouse, `/tasks/${task_id}`);
    const sent = [];
    page.on("request", (request) => request.method() === "POST" && sent.push(request.url().split("/").at(-1)));

    await doubleClick(page, button(page, "Pause"), button(page, "Resume"));
    // A second tap that the system does not count must find no button there.
    await page.evaluate(`addEventListener("click", ({ x, y }) => {
      window.underPointer = document.elementFromPoint(x, y).closest("button");
    })`);
    await doubleClick(page, button(page, "Resume"), button(page, "Pause"));
    expect(await page.evaluate("window.underPointer")).toBe(null);
    await doubleClick(page, button(page, "Run now"), button(page, "Run now"));
    await page.getByRole("link", { name: "Open the run" }).click();

    const next = page.getByRole("article").filter({ hasText: "file-1.md" });
    await doubleClick(page, button(page, "Approve"), button(next, "Approve"));
    await page.getByRole("link", { name: "Chat", exact: true }).click();
    await message(page).fill("Think.");
    await doubleClick(page, button(page, "Send"), button(page, "Stop"));
    await page.reload();
    await button(page, "Stop").waitFor();
    expect(sent.filter((last) => last !== "conversations")).toEqual([
      "pause",
      "resume",
      "run",
      expect.stringMatching(/^apr_/),
      "messages",
    ]);
    expect((await rouse.call("list_approvals")).items.map(({ status }) => status).sort()).toEqual([
      "approved",
      "pending",
    ]);
    expect((await rouse.call("get_task", { task_id })).status).toBe("active");
  });

  test("a retry after a lost reply makes nothing twice, and with the server away nothing typed is lost", async () => {
    const rouse = await startProgram({ script: () => ({ text: "Noted." }) });
    const page = await openPage(rouse, "/tasks/new");
    await loseReply(page, "**/v1/tasks");
    await prompt(page).fill("Count the builds.");
    await chooseTiming(page);
    await press(page, "Create task");
    await away(page);
    await page.reload();
    await press(page, "Create task");
    await page.getByRole("heading", { level: 1, name: "Count the builds." }).waitFor();
    expect((await rouse.call("list_tasks")).items).toHaveLength(1);

    // The second pause is a new wish, and no retry of the first.
    await loseReply(page, "**/pause");
    for (const name of ["Pause", "Resume", "Pause"]) await press(page, name);
    await button(page, "Resume").waitFor();

    await page.getByRole("link", { name: "Chat", exact: true }).click();
    await loseReply(page, "**/messages");
    await message(page).fill("Only once.");
    await press(page, "Send");
    await away(page);
    await press(page, "Send");
    await page.getByRole("log").getByText("Noted.").waitFor();
    const { items } = await rouse.call("list_conversations", { kind: "chat" });
    expect(items).toHaveLength(1);
    expect((await rouse.call("get_conversation", { conversation_id: items[0].conversation_id })).turns).toHaveLength(1);
    expect(await message(page).inputValue()).toBe("");

    await rouse.kill();
    await message(page).fill("Still here.");
    await press(page, "Send");
    await away(page);
    expect(await message(page).inputValue()).toBe("Still here.");
    await page.getByRole("button", { name: "Sign out" }).click();
    await away(page.getByRole("dialog", { name: "You are still signed in" }));
    await checkLooks(page, "sign-out-away");
  });

  test("each draft is there on coming back, and an error names a field by its label", async () => {
    const rouse = await startProgram();
    await rouse.call("kb_write", { path: "a.md", text: "First." });
    const page = await openPage(rouse);
    const text = page.getByRole("textbox", { name: "Text" });
    const inputs = {
      "/events/test?on=repo.push": page.getByRole("textbox", { name: "Payload" }),
      "/chat": message(page),
      "/tasks/new": prompt(page),
      "/goals/new": page.getByRole("textbox", { name: "Objective" }),
      "/knowledge/~private/edit?path=a.md": text,
    };
    for (const [path, input] of Object.entries(inputs)) {
      await page.goto(path);
      await input.fill(`Half of ${path}`);
    }
    await rouse.call("kb_write", { path: "a.md", text: "Changed meanwhile." });
    for (const [path, input] of Object.entries(inputs)) {
      await page.goto(path);
      expect(await input.inputValue()).toBe(`Half of ${path}`);
    }
    await press(page, "Save");
    await page.getByRole("region", { name: "Conflict" }).getByText("Changed meanwhile.").waitFor();
    await page.getByRole("link", { name: "Discard" }).click();
    await page.goto("/knowledge/~private/edit?path=a.md");
    expect(await text.inputValue()).toBe("Changed meanwhile.");

    await page.goto("/goals/new");
    await page.getByLabel("Token budget").fill("token_budget");
    await press(page, "Start goal");
    expect(await page.getByRole("alert").textContent()).toMatch(/^Token budget\b.*"token_budget"/);
  });

  test("long titles and commands fit a phone, an answer's preview is plain, and the first page is light", async () => {
    const long = "unbroken".repeat(24);
    const answer = `## Result\n\n- **All** [pods](https://example.com) run\n\n\`\`\`\n${long}\n\`\`\`\n\n${long} \`${long}\``;
    const rouse = await startProgram({
      config: {
        access_profiles: { careful: { ask: ["shell"], workspace: scratchFolder(), shell: { sandbox: "none" } } },
      },
      script({ prompt }) {
        if (prompt.includes("Write.")) return { calls: [{ name: "shell", args: { command: `echo ${long}` } }] };
        return prompt.includes("Fail.") ? { error: long } : { text: answer };
      },
    });
    const create = (fields) => rouse.call("create_task", { title: long, cron: "@yearly", ...fields });
    const { task_id } = await create({ prompt: long });
    const trigger = { on: "task.run_succeeded", scope: task_id, when: [`outcome != ${long}`], cron: undefined };
    const listener = await create({ prompt: "Fail.", ...trigger, precheck: `echo ${long}`, access_profile: "careful" });
    const { goal_id } = await rouse.call("create_goal", { objective: `Write. ${long}`, access_profile: "careful" });
    const { run_id } = await rouse.call("run_task", { task_id });
    const { conversation_id } = await rouse.call("get_task_run_output", { run_id, wait_seconds: 30 });
    const asking = await create({ prompt: "Write.", access_profile: "careful" });
    const waiting = await rouse.call("run_task", { task_id: asking.task_id });
    await rouse.call("kb_write", { path: `${long}.md`, text: answer });

    const page = await openPage(rouse, "/", PHONE);
    await page.getByText("Result All pods run").waitFor();
    await button(page, "Approve").waitFor();
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"))
        .map(({ encodedBodySize }) => encodedBodySize),
    );
    const size = scripts.reduce((sum, bytes) => sum + bytes);
    expect(size).toBeGreaterThan(50_000);
    expect(size).toBeLessThan(250_000);

    const [{ approval_id }] = (await rouse.call("list_approvals")).items;
    const [{ event_id }] = (await rouse.call("list_events", { type: trigger.on })).items;
    const paths = [
      ...[
        `/tasks/${listener.task_id}`,
        `/events/${event_id}`,
        `/events/test?task=${listener.task_id}&event=${event_id}`,
      ],
      ...["/goals", `/goals/${goal_id}`, "/knowledge/~private?search=pods"],
      ...["/", "/tasks", `/tasks/${task_id}`, `/tasks/${task_id}/edit`, "/spend", "/events"],
      ...["/runs", `/runs/${run_id}`, `/runs/${waiting.run_id}`, `/chat/${conversation_id}`],
      ...["/approvals", `/approvals/${approval_id}`, "/knowledge/~private", `/knowledge/~private/read?path=${long}.md`],
    ];
    for (const path of paths) {
      // Much quicker than loading the app again.
      await page
        .locator(".page")
        .first()
        .evaluate((old, path) => {
          old.classList.add("old");
          history.pushState(null, "", path);
        }, path);
      await page.locator(".page:not(.old)").getByText("unbroken").first().waitFor({ state: "attached" });
      await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
      await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
      expect.soft(await page.evaluate("document.documentElement.scrollWidth"), path).toBe(375);
    }
  });
});
