import { describe, expect, test } from "vitest";
import { slowReply } from "../support/model-server.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, MARKUP, noBrowser, openPage, PHONE, press, startWeb } from "./support.ts";

const box = (page) => page.getByRole("textbox", { name: "Message" });

async function say(page, text) {
  await box(page).fill(text);
  await page.getByRole("button", { name: "Send" }).click();
}

describe.skipIf(noBrowser)("the chat, in Chromium", () => {
  test("asked to schedule something, it shows the started card and then the finished one, live", async () => {
    let answerRun: (reply: object) => void;
    const runReply = new Promise((resolve) => (answerRun = resolve));
    const task = { title: "Check the deployment", prompt: "Look at the rollout.", run_at: "now" };
    const script = ({ prompt, system, step }) => {
      if (system.startsWith("Write a title")) return { text: "Deployment check" };
      if (prompt.includes(task.prompt)) return runReply;
      return step === 0 ? { calls: [{ name: "create_task", args: task }] } : { text: "It is scheduled." };
    };
    const { page } = await startWeb({ script });
    await page.goto("/chat");
    await page.getByText("No chats yet").waitFor();
    await checkLooks(page, "chats-empty");

    await box(page).fill("Check the deployment now.");
    await page.keyboard.press("Enter");
    await page.getByText("It is scheduled.").waitFor();
    await page.getByRole("article", { name: "Started: Check the deployment" }).waitFor();
    expect(await page.getByRole("article").count()).toBe(1);
    answerRun({ text: `All **three** pods are ready.\n\n${MARKUP}` });
    const card = page.getByRole("article", { name: "Succeeded: Check the deployment" });
    const shown = await card.innerText();
    expect(shown).toContain(`All three pods are ready.\n\n${MARKUP}`);
    expect(shown).toContain("Tokens: 110 (in 100, cached 0, out 10) · Budget: 2M (0% used) · Cost: unknown");
    await page.getByRole("heading", { level: 1, name: "Deployment check" }).waitFor();
    await checkLooks(page, "chat");

    await box(page).fill("A draft");
    await card.getByRole("link").click();
    await page.getByRole("heading", { level: 1, name: task.title }).waitFor();
    await page.goBack();
    expect(await box(page).inputValue()).toBe("A draft");
    await page.getByRole("link", { name: "Chats" }).click();
    await page.getByRole("link", { name: "Deployment check" }).waitFor();
    await checkLooks(page, "chats");
  });

  test("on a phone, a turn can be stopped, a failed one says why, and the chat goes on after both", async () => {
    const replies = { Wait: { hang: true }, Fail: { error: "The key has expired" }, Again: { text: "Here I am." } };
    const { page } = await startWeb({
      script: ({ messages }) => replies[messages.at(-1).text.split(/\s/).at(-1)] ?? {},
    });
    await page.setViewportSize(PHONE.viewport);
    await page.goto("/chat");
    await say(page, "Wait");
    await page.getByRole("button", { name: "Stop" }).click();
    await page.getByText("Stopped.").waitFor();
    await say(page, "Fail");
    await page.getByText("The key has expired").waitFor();
    await say(page, "Again");
    await page.getByText("Here I am.").waitFor();
    expect(await box(page).inputValue()).toBe("");
    const composer = await box(page).boundingBox();
    const tabs = await page.getByRole("navigation", { name: "Main" }).boundingBox();
    expect(composer.y + composer.height).toBeLessThanOrEqual(tabs.y);
    await checkLooks(page, "chat-stopped");
  });

  test("an answer appears as it is written, keeps that when stopped, and its chat is renamed and deleted", async () => {
    const [whole, stopped] = [
      slowReply({ text: "<think>Hm.</think>It is **all" }),
      slowReply({ text: "To begin with" }),
    ];
    const replies = { First: whole.reply, Second: stopped.reply };
    const { rouse, page } = await startWeb({ script: ({ messages }) => replies[messages.at(-1).text] });
    const { conversation_id } = await rouse.call("create_conversation", { title: "Status" });
    const answers = (...texts) => expect.poll(() => page.locator(".reply .markdown").allTextContents()).toEqual(texts);
    await page.goto(`/chat/${conversation_id}`);
    await say(page, "First");
    await answers("It is **all");
    await whole.write(`** well. ${MARKUP}`);
    await answers(`It is all well. ${MARKUP}`);
    await page.reload();
    await answers(`It is all well. ${MARKUP}`);
    await checkLooks(page, "chat-writing");
    await whole.end({ text: " Bye." });
    await say(page, "Second");
    const both = [`It is all well. ${MARKUP} Bye.`, "To begin with"];
    await answers(...both);
    await press(page, "Stop");
    await page.getByText("Stopped.").waitFor();
    await answers(...both);
    await page.reload();
    await answers(...both);

    await press(page, "Rename…");
    await page.getByLabel("Title").fill("All is well");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { level: 1, name: "All is well" }).waitFor();
    await press(page, "Delete…");
    await press(page, "Delete the chat");
    await page.getByText("No chats yet").waitFor();
  });

  test("tomorrow at 9 is by the browser's clock, until the person has a zone", async () => {
    const calls = [{ name: "create_task", args: { title: "Call", prompt: "Call.", run_at: "tomorrow at 9am" } }];
    const rouse = await startProgram({
      script: ({ step, tools }) => (step === 0 && tools.length > 0 ? { calls } : { text: "Noted." }),
    });
    const page = await openPage(rouse, "/chat", { timezoneId: "Asia/Tokyo" });
    await say(page, "Remind me tomorrow at 9.");
    await page.getByRole("log").getByText("Noted.").waitFor();
    const [task] = (await rouse.call("list_tasks")).items;
    expect(task).toMatchObject({ timezone: "Asia/Tokyo", run_at: expect.stringContaining("T00:00:00") });
    expect(rouse.model.requests[0].briefing).toContain("Asia/Tokyo");

    const abroad = await openPage(rouse, "/chat", { timezoneId: "America/Lima" });
    await abroad.getByRole("listitem").waitFor();
    expect((await rouse.call("get_me")).timezone).toBe("Asia/Tokyo");
  });

  test("on the demo model, the offered example schedules a task", async () => {
    const { page } = await startWeb({ demo: true });
    await page.goto("/chat");
    await page.getByRole("button", { name: "Schedule a task" }).click();
    await page.keyboard.press("Enter");
    await page.getByRole("article", { name: "Succeeded: Greeting" }).waitFor();
  });
});
