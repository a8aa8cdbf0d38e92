import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startProgram } from "../support/program.ts";
import { startProxy } from "../support/proxy.ts";

test("commands reach a remote server through the proxy, and a local one directly", async () => {
  const rouse = await startProgram({ demo: true, config: { server: { public_url: "https://rouse.test" } } });
  const proxy = await startProxy({ hosts: { "rouse.test": rouse.url }, login: "ann:open-sesame" });
  const env = { ...proxy.env, NODE_EXTRA_CA_CERTS: join(rouse.home, "proxy.pem") };
  writeFileSync(env.NODE_EXTRA_CA_CERTS, proxy.cert);
  await rouse.json(["task", "list"], { env });
  expect(proxy.requests).toEqual([]);

  await rouse.json(["login", "https://rouse.test", "--token", rouse.token], { env });
  const run = await rouse.json(["task", "create", "Hi.", "--run-at", "now", "--wait"], { env });
  expect(run.status).toBe("succeeded");
  expect((await rouse.json(["open"], { env })).url).toMatch(/^https:\/\/rouse\.test\//);
  expect(new Set(proxy.requests)).toEqual(new Set(["CONNECT rouse.test:443"]));

  for (const [HTTPS_PROXY, why] of [
    [`ann:not-sesame@${proxy.host}`, "it wants a login"],
    ["ann:not-sesame@", "HTTPS_PROXY cannot be read"],
    ["", "stopped a look-up of rouse.test"],
  ]) {
    const { code, stderr } = await rouse.run(["task", "list"], { env: { ...env, HTTPS_PROXY } });
    expect(code).not.toBe(0);
    expect(stderr).toContain(why);
    expect(stderr).not.toContain("sesame");
  }
});
