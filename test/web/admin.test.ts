import { describe, expect, test } from "vitest";
import { createClient } from "../../src/client/client.ts";
import { cast } from "../goals/support.ts";
import { startReceiver } from "../notices/support.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, newPage, noBrowser, openPage, press } from "./support.ts";

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function confirm(page, verb, what) {
  await press(page, `${verb} ${what}`);
  await press(page.getByRole("dialog"), verb);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

describe.skipIf(noBrowser)("the admin's and the account's pages, in Chromium", () => {
  test("the demo leads to a real model, by way of the doctor and a reload", async () => {
    const receiver = await startReceiver(({ path }) => ({ status: path === "/gone" ? 404 : 200 }));
    const rouse = await startProgram({ demo: true, script: () => ({ status: 401, error: "No such key." }) });
    const page = await openPage(rouse);
    await follow(page, "Connect a real model");
    await page.getByText("export ANTHROPIC_API_KEY").waitFor();
    await press(page, "Ollama");
    await checkLooks(page, "admin-connect");
    await follow(page, "reload");

    rouse.configure({ modle: "local/test" });
    await press(page, "Run the checks");
    const doctor = page.getByRole("region", { name: "Doctor" });
    await doctor.getByText(/modle.*What to do/s).waitFor();
    await doctor.getByText("It is in use, and can be written.").waitFor();
    const reload = page.getByRole("region", { name: "Reload" });
    await press(page, "Show the changes");
    await reload.getByText(/modle/).waitFor();
    expect(await reload.getByText("Reload now").count()).toBe(0);

    rouse.configure({
      model: "local/test",
      providers: { local: rouse.model.provider() },
      channels: {
        up: receiver.hook(),
        gone: receiver.hook({ url: `${receiver.url}/gone` }),
        theirs: receiver.hook({ users: ["ops"] }),
      },
      webhooks: { alerts: { kind: "token", secret: "dummy-webhook-secret" } },
    });
    await press(page, "Show the changes");
    await reload.getByText("channels.up").waitFor();
    expect((await rouse.call("list_task_options")).default_model).toBe("demo/echo");
    await checkLooks(page, "admin-server");
    await press(page, "Reload now");
    await reload.getByText("Reloaded.").waitFor();
    await page.getByText("scripted stand-in").waitFor({ state: "detached" });

    await press(page, "Model");
    await press(page, "Test the model");
    await page.getByText("No such key.").first().waitFor();

    await press(page, "Connections");
    await press(page, "Send a test to up");
    await page.getByText("Delivered.", { exact: true }).waitFor();
    await press(page, "Send a test to gone");
    await page.getByText(/Not delivered.*404/).waitFor();
    await page.getByText("open to ops · only they can test it").waitFor();
    await fetch(`${rouse.url}/hooks/alerts`, { method: "POST", body: "{}" });
    await page.getByText("Refused: 1").waitFor();
    await checkLooks(page, "admin-connections");
  });

  test("a user is added to a team, sets up their account and works for the team, and the admin steps in", async () => {
    const rouse = await startProgram({ script: cast({ other: () => ({ status: 400, error: "A private cause." }) }) });
    const admin = await openPage(rouse, "/admin?tab=people");
    await admin.getByRole("form", { name: "Add user" }).getByLabel("Name").fill(" Ops ");
    await admin.keyboard.press("Enter");
    const token = await admin.getByLabel("The token of ops").inputValue();
    const newTeam = admin.getByRole("form", { name: "Add team" });
    await newTeam.getByLabel("Name").fill("platform");
    await newTeam.getByLabel("Members").fill("nobody");
    await admin.keyboard.press("Enter");
    await newTeam.locator("[aria-invalid=true]:focus").fill("admin");
    await admin.keyboard.press("Enter");
    await press(admin, "Add members to platform");
    await admin.keyboard.type("ops");
    await admin.keyboard.press("Enter");
    await confirm(admin, "Remove", "admin from platform");
    await checkLooks(admin, "admin-people");

    const page = await newPage(rouse);
    await page.goto("/admin");
    await page.getByLabel("Token").fill(token);
    await page.keyboard.press("Enter");
    await page.getByText("This page is for admins").waitFor();
    expect(await page.getByRole("link", { name: "Admin" }).count()).toBe(0);
    await follow(page, "Account");
    await page.getByLabel("Your time zone").fill("Atlantis");
    await press(page, "Save");
    await page.locator("[aria-invalid=true]:focus").waitFor();
    await press(page, "Use this browser's: Europe/Berlin");
    await press(page, "Save");
    await page.getByText("Saved: Europe/Berlin.").waitFor();
    await page.getByLabel("What it is for").fill("laptop");
    await page.getByLabel("Ends").fill("in 90 days");
    await page.keyboard.press("Enter");
    const ops = createClient({ url: rouse.url, token: await page.getByLabel("Your new token").inputValue() });
    expect(await ops.call("get_me", {})).toMatchObject({ name: "ops", timezone: "Europe/Berlin" });
    await press(page, "Get a link code");
    expect(await page.getByLabel("Send this to the bot").inputValue()).toMatch(/^link [\w-]{19}$/);
    await checkLooks(page, "account");

    await follow(page, "Its knowledge");
    await follow(page, "New document");
    await page.getByLabel("Path").fill("rota.md");
    await page.getByRole("textbox", { name: "Text" }).fill("Ours.");
    await press(page, "Save");
    await page.getByRole("article").getByText("Ours.").waitFor();
    expect((await ops.call("kb_list", { team: "platform" })).items).toMatchObject([{ path: "rota.md" }]);
    await page.goto("/goals/new");
    await page.getByLabel("Objective").fill("Find them all.");
    await page.getByLabel("Owner").selectOption("platform");
    await press(page, "Start goal");
    await page.getByRole("region", { name: "Result" }).waitFor();
    await follow(page, "Findings of item 1");
    await page.getByRole("article").getByText("Found first.").waitFor();
    expect((await ops.call("kb_list", {})).items).toEqual([]);
    await follow(page, "Knowledge");
    await page.getByRole("listitem").filter({ hasText: "The base of platform" }).getByText("5 documents").waitFor();

    const { task_id } = await ops.call("create_task", { prompt: "A private prompt.", cron: "@yearly" });
    await ops.call("run_task", { task_id });
    await follow(page, "Account");
    await confirm(page, "Revoke", "laptop");
    await expect(ops.call("get_me", {})).rejects.toMatchObject({ code: "unauthenticated" });

    await expect.poll(async () => (await rouse.call("admin_list_tasks", { health: "failing" })).items).toHaveLength(1);
    await admin.goto("/admin");
    await admin.getByText("Failing: a task of ops").waitFor();
    expect(await admin.getByRole("main").textContent()).not.toContain("private");
    await checkLooks(admin, "admin-trouble");
    await confirm(admin, "Pause", task_id);
    await admin.getByText("No task is in trouble").waitFor();
    await press(admin, "People");
    await confirm(admin, "Disable", "ops");
    await press(admin, "Enable ops");
    expect(await admin.getByLabel("The token of ops").inputValue()).not.toBe(token);
  });
});
