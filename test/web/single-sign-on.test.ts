import { describe, expect, onTestFinished, test } from "vitest";
import { GITEA, PASSWORD, startGitea } from "../support/forges/gitea.ts";
import { CLIENT, clientAt, startProvider } from "../support/oidc.ts";
import { startProgram } from "../support/program.ts";
import { checkLooks, newPage, noBrowser, press } from "./support.ts";

/** By the name localhost, Rouse is another site than the provider, as it is in real life. */
async function start(register) {
  const rouse = await startProgram();
  const url = rouse.url.replace("127.0.0.1", "localhost");
  const oidc = await register(url);
  rouse.configure({ server: { public_url: url }, sign_in: { oidc } });
  await rouse.call("admin_reload");
  const page = await newPage({ url, others: [oidc.issuer] });
  await page.goto("/runs");
  return { rouse, page, signIn: () => page.getByRole("link", { name: "Use single sign-on" }).click() };
}

describe.skipIf(noBrowser)("single sign-on, in Chromium", () => {
  test("a refusal is explained, and a sign-in leads to the page that was asked for, and to a token", async () => {
    const provider = await startProvider();
    const { rouse, page, signIn } = await start((url) => {
      provider.open({ clients: [clientAt(url)] });
      return { issuer: provider.issuer, ...CLIENT, allow_domains: ["example.com"] };
    });
    provider.person = { sub: "1", email: "dev@example.com", email_verified: false };
    await signIn();
    await page.getByText("has not verified your email address").waitFor();
    await checkLooks(page, "single-sign-on");
    provider.person.email_verified = true;
    await signIn();
    await page.getByRole("heading", { level: 1, name: "Runs" }).waitFor();

    await press(page, "Get a token");
    await press(page, "Create");
    const input = await page.getByLabel("Your token").inputValue();
    await checkLooks(page, "get-a-token");
    expect(await rouse.json(["login", rouse.url], { input })).toMatchObject({ name: "dev", admin: false });
  });

  test.skipIf(!GITEA)("with Gitea, an organization's teams are the groups", async () => {
    const gitea = await startGitea({ oauth: true });
    onTestFinished(gitea.stop);
    await gitea.user("dev");
    await gitea.api("POST", "/orgs", { username: "Widgets" }, "dev");
    const { rouse, page, signIn } = await start(async (url) => {
      const application = { name: "Rouse", confidential_client: true, redirect_uris: clientAt(url).redirect_uris };
      const { client_id, client_secret } = await gitea.api("POST", "/user/applications/oauth2", application);
      const rules = { allow_domains: ["example.com"], admin_groups: ["Widgets:owners"] };
      return { issuer: gitea.url, client_id, client_secret, ...rules };
    });
    await signIn();
    await page.locator("[name=user_name]").fill("dev");
    await page.locator("[name=password]").fill(PASSWORD);
    await press(page, "Sign In");
    await press(page, "Authorize Application");
    await page.getByRole("heading", { level: 1, name: "Runs" }).waitFor();
    expect((await rouse.call("list_users")).items[0]).toMatchObject({ name: "dev", admin: true });
    expect((await rouse.run(["doctor"])).stdout).toMatch(/^ok +sign-in/m);
  });
});
