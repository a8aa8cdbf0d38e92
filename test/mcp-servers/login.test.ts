import { expect, onTestFinished, test } from "vitest";
import { HOUR, MINUTE } from "../../src/base/clock.ts";
import { checkOf } from "../../src/plugins/mcp-servers/check.ts";
import { openEngine } from "../../src/rouse.ts";
import { startReceiver } from "../notices/support.ts";
import { databases } from "../support/databases.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { passThrough } from "../support/oidc.ts";
import { startProgram } from "../support/program.ts";
import { approveLogin, startOAuthServer } from "./oauth-server.ts";
import { startHttpServer, startWith } from "./support.ts";

const logIn = async (rouse) => rouse.call("finish_mcp_login", await approveLogin(rouse, "crm"));
const access_profiles = { mcp: { allow: ["crm_*"] } };
const script = ({ step }) => (step === 0 ? { calls: [{ name: "crm_read_token" }] } : { text: "Done." });

test("a login is used, masked and refreshed, and admins hear once each time that a new one is needed", async () => {
  const [server, receiver] = [await startOAuthServer(), await startReceiver()];
  const { provider, tokens } = server;
  const config = { mcp_servers: { crm: { url: server.url } }, access_profiles };
  const channels = { hook: receiver.hook({ default_for: ["admin"], types: ["system"] }) };
  const rouse = await startEngine({ config: { ...config, channels }, script });
  async function result(after = MINUTE) {
    rouse.advance(after);
    const { turn_summary } = await rouse.run({ access_profile: "mcp" });
    return turn_summary.notices.join() || rouse.model.requests.at(-1).body.messages.at(-1).content;
  }
  const told = async () => (await rouse.db.selectFrom("deliveries").select("id").execute()).length;
  const [WORKS, NEEDED] = ["You sent Bearer [redacted]", "rouse mcp-server login crm"];

  expect([await result(), await told()]).toEqual([expect.stringContaining(NEEDED), 1]);
  await expect.poll(() => JSON.stringify(receiver.requests)).toContain("The MCP server crm needs a login");
  expect(await logIn(rouse)).toMatchObject({ refreshes: true, fault: null });
  expect([await result(0), tokens.length]).toEqual([WORKS, 1]);
  expect([await result(HOUR), tokens.length]).toEqual([WORKS, 2]);
  expect(rouse.engine.core.redact(tokens[1].refresh_token)).toBe("[redacted]");

  await (await provider.oidc.AccessToken.find(tokens[1].access_token)).destroy();
  provider.down = true;
  expect([await result(), await told()]).toEqual([expect.stringContaining("could not be refreshed"), 1]);
  provider.down = false;
  expect([await result(), tokens.length]).toEqual([WORKS, 3]);

  const last = await provider.oidc.AccessToken.find(tokens[2].access_token);
  await Promise.all([last.destroy(), (await provider.oidc.Grant.find(last.grantId)).destroy()]);
  for (const _ of [1, 2]) expect([await result(), await told()]).toEqual([expect.stringContaining(NEEDED), 2]);
  expect((await rouse.call("list_mcp_logins")).items).toMatchObject([{ fault: expect.stringContaining("revoked") }]);
  await logIn(rouse);
  expect(await rouse.db.selectFrom("problems").select("key").execute()).toEqual([]);

  const other = await startHttpServer({ read_token: () => "Hello." });
  rouse.swap({ ...config, mcp_servers: { crm: { url: other.url } } });
  expect(await result()).toBe("Hello.");
  expect(other.headers.filter(({ authorization }) => authorization)).toEqual([]);
});

const postgres = databases.find(({ kind }) => kind === "postgres");
test.skipIf(postgres.skip)("machines that all need a new token refresh it once", async () => {
  const server = await startOAuthServer();
  const config = { mcp_servers: { crm: { url: server.url } }, access_profiles, jobs: { concurrency: 1 } };
  const rouse = await startEngine({ database: postgres, config, script });
  const { clock, engine } = rouse;
  const second = await openEngine({ config: engine.core.config, home: scratchFolder(), clock, logLevel: "silent" });
  onTestFinished(() => second.close());
  await second.start();
  await logIn(rouse);
  await engine.core.store.write((tx) => tx.db.updateTable("mcp_servers_logins").set({ refresh_at: 1 }).execute());

  // The first machine's refresh is held until the second one's run has begun.
  const working = () => rouse.db.selectFrom("runs").select("id").where("status", "=", "running").execute();
  const held = {};
  server.provider.before = () => new Promise((resolve) => Object.assign(held, { resolve }));
  const runs = [await rouse.fire({ access_profile: "mcp" }), await rouse.fire({ access_profile: "mcp" })];
  await expect.poll(async () => held.resolve && (await working()).length).toBe(2);
  server.provider.before = undefined;
  held.resolve();
  for (const run of runs) expect((await rouse.output(run)).turn_summary.notices).toEqual([]);
  expect(server.tokens).toHaveLength(2);
});

test("a login that is refused, mixed up, used twice or not on offer says so", async () => {
  const [server, plain] = [await startOAuthServer(), await startHttpServer({})];
  plain.guard = ({ url }) => (url.includes("well-known") ? new Response(null, { status: 404 }) : undefined);
  const keyed = { url: plain.url, headers: { authorization: "Bearer key" } };
  const { rouse } = await startWith({ crm: { url: server.url }, plain: { url: plain.url }, keyed });
  const finish = (url) => rouse.call("finish_mcp_login", { server: "crm", url });
  const approved = async () => (await approveLogin(rouse, "crm")).url;
  const examined = await checkOf("crm", { url: server.url }, rouse.engine.core).run();
  expect(examined).toEqual({ ok: true, detail: expect.stringContaining("uses OAuth") });
  await expect(approveLogin(rouse, "plain")).rejects.toThrow("does not offer OAuth");
  await expect(approveLogin(rouse, "keyed")).rejects.toThrow("has an Authorization header");
  await expect(finish("a-code")).rejects.toThrow("the whole address");
  await expect(finish((await approved()).replace("iss=http", "iss=https"))).rejects.toThrow(/issuer/i);
  const [late] = [await approved(), rouse.advance(15 * MINUTE)];
  await expect(finish(late)).rejects.toThrow("is over");
  const url = await approved();
  await finish(` "${url}"\r\n`);
  await expect(finish(url)).rejects.toThrow("is over");
  server.provider.person = undefined;
  await expect(finish(await approved())).rejects.toThrow("refused: access_denied");
  expect((await rouse.call("list_mcp_logins")).items.map(({ refreshes }) => refreshes)).toEqual([true, false]);
  expect(await rouse.call("delete_mcp_login", { server: "crm" })).toMatchObject({ logged_in_at: null });
});

test("the command hears from a browser on its machine, or takes the address that another ended at", async () => {
  const server = await startOAuthServer();
  const rouse = await startProgram({ config: { mcp_servers: { crm: { url: server.url } } } });
  for (const isPasted of [false, true]) {
    const command = rouse.launch(["mcp-server", "login", "crm"]);
    const back = await passThrough((await command.printed(/^(http\S+)\n/m, "stderr"))[1]);
    if (isPasted) command.child.stdin.write(`what?\r\n${back}\r\n`);
    else expect(await (await fetch(back)).text()).toContain("close this page");
    expect(await command.exited).toMatchObject({ code: 0, stdout: "Logged in to crm.\n" });
  }
  expect(server.tokens).toHaveLength(2);
});

test("a server that leaves the config no longer needs a login", async () => {
  const { url } = await startOAuthServer();
  const rouse = await startEngine({ config: { mcp_servers: { crm: { url } }, access_profiles }, script });
  const problems = () => rouse.db.selectFrom("problems").select("heading").execute();
  await rouse.run({ access_profile: "mcp" });
  await rouse.call("admin_reload");
  expect(await problems()).toEqual([{ heading: "The MCP server crm needs a login" }]);
  await rouse.reload({ access_profiles: { mcp: { allow: ["read_file"] } } });
  expect(await problems()).toEqual([]);
});
