import { describe, expect, test } from "vitest";
import { startProgram } from "../support/program.ts";
import { checkLooks, newPage, noBrowser, openPage } from "./support.ts";

const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

describe.skipIf(noBrowser)("signing in, in Chromium", () => {
  test("the link of `rouse open` works once, and leaves neither the address bar nor scripts a secret", async () => {
    const rouse = await startProgram();
    const link = (await rouse.run(["open"])).stdout.trim();
    const page = await newPage(rouse);
    await page.goto(link);
    await page.getByRole("navigation", { name: "Main" }).waitFor();
    expect(page.url()).toBe(`${rouse.url}/`);
    const readable = await page.evaluate("[document.cookie, { ...localStorage }, sessionStorage.length]");
    expect(readable).toEqual(["", { "rouse:user": JSON.stringify((await rouse.call("get_me")).user_id) }, 0]);
    expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Strict" }]);

    const second = await newPage(rouse);
    await second.goto(link);
    await second.getByText("This link has been used").waitFor();
  });

  test("a pasted token leads on to the page that was asked for, and signing out ends it", async () => {
    const rouse = await startProgram();
    const page = await newPage(rouse);
    await page.goto("/runs");
    await page.getByLabel("Token").fill("rouse_wrong");
    await page.keyboard.press("Enter");
    await page.getByText("This token is unknown").waitFor();
    await checkLooks(page, "sign-in");
    await page.getByLabel("Token").fill(` ${rouse.token} `);
    await page.keyboard.press("Enter");
    await heading(page, "Runs");

    await page.getByRole("button", { name: "Sign out" }).click();
    await heading(page, "Sign in to Rouse");
    expect(await page.context().cookies()).toEqual([]);
  });

  test("nothing of one user is left for the next, in any tab", async () => {
    const rouse = await startProgram();
    const ops = await rouse.call("create_user", { name: "ops" });
    const { conversation_id } = await rouse.call("create_conversation");
    await rouse.call("post_message", { conversation_id, text: "A private question" });
    const page = await newPage(rouse);
    const message = page.getByRole("textbox", { name: "Message" });
    const stored = () => page.evaluate("JSON.stringify(localStorage)");
    async function signIn(token) {
      await page.getByLabel("Token").fill(token);
      await page.keyboard.press("Enter");
    }
    /** The session ends under the page. */
    async function lapse() {
      await page.context().clearCookies();
      await page.getByRole("link", { name: "Spend" }).click();
      await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
      await heading(page, "Sign in to Rouse");
    }
    await page.goto("/chat");
    await signIn(rouse.token);
    await message.fill("A private draft");
    await lapse();
    await signIn(rouse.token);
    await page.getByRole("link", { name: "Chat", exact: true }).click();
    expect(await message.inputValue()).toBe("A private draft");

    await lapse();
    await signIn(ops.token);
    await heading(page, "Today");
    await page.getByRole("link", { name: "Chat", exact: true }).click();
    await page.getByText("No chats yet").waitFor();
    expect([await message.inputValue(), await stored()]).toEqual(["", expect.not.stringContaining("private")]);
    await message.fill("Another private draft");

    const tab = await page.context().newPage();
    await tab.goto((await rouse.call("create_sign_in_link")).path);
    await page.getByRole("button", { name: "Sign out admin" }).waitFor();
    expect([page.url(), await stored()]).toEqual([`${rouse.url}/`, expect.not.stringContaining("private")]);

    await page.goto(`/chat/${conversation_id}`);
    await message.fill("A last private draft");
    await tab.getByRole("button", { name: "Sign out" }).click();
    await heading(page, "Sign in to Rouse");
    expect([await page.content(), await stored()]).toEqual([expect.not.stringContaining("private"), "{}"]);
  });

  test("an open page says that the server is away, and then catches up with no reload", async () => {
    const rouse = await startProgram();
    const page = await openPage(rouse, "/runs");
    const port = Number(new URL(rouse.url).port);
    await heading(page, "Runs");
    await rouse.kill();
    await page.getByText("Rouse cannot be reached").waitFor();

    await rouse.start({ port });
    await page.getByText("Rouse cannot be reached").waitFor({ state: "detached" });
    await rouse.call("create_task", { title: "After the restart", prompt: "Hello.", run_at: "now" });
    await page.getByRole("link", { name: "After the restart" }).waitFor();
  });
});
