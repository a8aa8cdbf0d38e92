import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { prepareProgram } from "../support/program.ts";

const TOKEN = "chosen-admin-token-123";
/** Its start takes a while, and ends in a file. */
const SLOW = `import { writeFileSync } from "node:fs";
export default class { static id = "slow"; setup(api) {
  api.onStart(() => new Promise((done) => setTimeout(done, 300)).then(() => writeFileSync("started", "")));
} }`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

onEachDatabase("a first start", (database) => {
  test("answers no call before its token works, and /healthz only when it has started", async () => {
    const config = { plugins: [{ module: "./slow.mjs" }] };
    const rouse = await prepareProgram({ database, config, env: { ROUSE_ADMIN_TOKEN: TOKEN } });
    writeFileSync(join(rouse.home, "slow.mjs"), SLOW);
    const port = await freePort();
    const { child } = rouse.launch(["serve", "--port", String(port)]);
    async function firstAnswer(path) {
      const headers = { Authorization: `Bearer ${TOKEN}` };
      while (child.exitCode === null) {
        const response = await fetch(`http://127.0.0.1:${port}${path}`, { headers }).catch(() => undefined);
        if (response) return { status: response.status, started: existsSync(join(rouse.home, "started")) };
      }
    }
    expect(await Promise.all([firstAnswer("/v1/me"), firstAnswer("/healthz")])).toMatchObject([
      { status: 200 },
      { status: 200, started: true },
    ]);
  });
});
