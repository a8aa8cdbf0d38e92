/** The manual's own nginx example, with HTTPS and a path, in front of Rouse on PostgreSQL. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../machines/cluster.ts";
import { certificateFor } from "../support/certificate.ts";
import { postgres } from "../support/databases.ts";
import { scratchFolder } from "../support/engine.ts";
import { CLIENT, clientAt, startProvider } from "../support/oidc.ts";
import { startProgram } from "../support/program.ts";
import { chooseTiming, newPage, noBrowser, press } from "./support.ts";

const NGINX = process.env.ROUSE_TEST_NGINX;
const MANUAL = readFileSync(new URL("../../docs/operations.md", import.meta.url), "utf8");

async function startNginx(port, upstream) {
  const folder = scratchFolder();
  const { key, cert } = certificateFor("localhost");
  const server = MANUAL.match(/```nginx\n(.*?)```/s)[1]
    .replace("443", `127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/example.com", folder)
    .replace("http://127.0.0.1:7687", upstream);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const config = `daemon off; master_process off; pid pid; error_log stderr notice; events {}
    http { access_log off; ${temporary.join(" ")} ${server} }`;
  for (const [name, text] of Object.entries({ "key.pem": key, "cert.pem": cert, "nginx.conf": config })) {
    writeFileSync(join(folder, name), text);
  }
  const child = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env: {} });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await closed;
  });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  // It says so once it listens.
  await expect.poll(() => log).toContain("event method");
}

describe.skipIf(noBrowser || !NGINX || postgres.skip)("behind nginx, in Chromium", () => {
  test.each([
    ["keeps", ""],
    ["strips", "/"],
  ])("one can sign in, create, run, approve and download when it %s the path", async (_, slash) => {
    const [port, provider] = [await freePort(), await startProvider()];
    const url = `https://localhost:${port}/rouse`;
    provider.open({ clients: [clientAt(url)] });
    provider.person = { sub: "1", email: "dev@example.com", email_verified: true, groups: ["ops"] };
    const calls = [
      { name: "write_file", args: { path: "report 100%.txt", text: "All is well." } },
      { name: "finish", args: { outcome: "done", answer: "It is written.", files: ["report 100%.txt"] } },
    ];
    const rouse = await startProgram({
      database: postgres,
      config: {
        server: { public_url: url },
        sign_in: {
          oidc: { issuer: provider.issuer, ...CLIENT, allow_domains: ["example.com"], admin_groups: ["ops"] },
        },
        access_profiles: { careful: { allow: ["read_file"], ask: ["write_file"], workspace: scratchFolder() } },
      },
      script: ({ step }) => (calls[step] ? { calls: [calls[step]] } : { text: "It is written." }),
    });
    await startNginx(port, rouse.url + slash);
    const page = await newPage({ url, others: [provider.issuer, rouse.url] }, { ignoreHTTPSErrors: true });
    const heading = (name) => page.getByRole("heading", { level: 1, name }).waitFor();

    await page.goto(`${url}/tasks/new`);
    await page.getByRole("link", { name: "Use single sign-on" }).click();
    await page.getByRole("textbox", { name: "Prompt" }).fill("Write the report.");
    expect(await page.context().cookies(`${url}/`)).toMatchObject([{ path: "/rouse", secure: true, httpOnly: true }]);
    await page.getByText("Title, access and notices").click();
    await page.getByLabel("Access profile").selectOption("careful");
    await chooseTiming(page);
    await press(page, "Create task");
    await press(page, "Run now");
    await page.getByRole("link", { name: "Open the run" }).click();
    await heading("Write the report.");
    await page.reload();
    await press(page, "Approve");
    const file = page.getByRole("link", { name: "report 100%.txt" }).first();
    const [download] = await Promise.all([page.waitForEvent("download"), file.click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe("All is well.");

    await page.getByRole("button", { name: "Sign out" }).click();
    await heading("Sign in to Rouse");
    expect([page.url(), await page.context().cookies(`${url}/`)]).toEqual([`${url}/`, []]);

    // Without the page's regular looks, only the stream can bring the new run.
    await page.addInitScript("window.setInterval = () => 0");
    await page.goto(`${url}/runs${(await rouse.call("create_sign_in_link")).path.slice(1)}`);
    await page.getByText("Nothing has run yet").waitFor();
    await rouse.call("create_task", { title: "Live", prompt: "Hello.", run_at: "now" });
    await page.getByRole("link", { name: "Live" }).waitFor();

    // `rouse open` on the server's own machine goes past the proxy.
    await page.goto(rouse.url + (await rouse.call("create_sign_in_link")).path);
    await heading("Today");
    expect(page.url()).toBe(`${rouse.url}/rouse/`);
  });
});
