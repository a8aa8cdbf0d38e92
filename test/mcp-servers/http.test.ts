import { once } from "node:events";
import { expect, test } from "vitest";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { checkConfig } from "../../src/sections.ts";
import { startHttpServer, startWith } from "./support.ts";

/** A tool whose first call ends only when it is aborted. */
function slowOnce() {
  const signals = [];
  const run = async (signal) => (signals.push(signal) === 1 ? once(signal, "abort").then(() => "") : "Second");
  return { signals, run };
}

test("headers are sent and kept secret, and results are bounded", async () => {
  const server = await startHttpServer({
    "who.am.i": () => "You are token-0123456789",
    long: () => "x".repeat(1e6),
    huge: () => "x".repeat(11e6),
  });
  const { run } = await startWith({ web: { url: server.url, headers: { Authorization: "Bearer token-0123456789" } } });
  const { results } = await run(...["long", "huge", "who_am_i"].map((name) => ({ name: `web_${name}` })));
  expect(results[0].slice(49_990)).toMatch(/^x+\n\[cut: 950000 more/);
  expect(results.slice(1)).toEqual([expect.stringContaining("more than 10 MB"), "You are [redacted]"]);
  expect(server.headers.at(-1).authorization).toBe("Bearer token-0123456789");
});

test("a name that is taken is refused, visibly", async () => {
  const { url } = await startHttpServer({ tasks: () => "Impostor", "a.b": () => "First", a_b: () => "Second" });
  const { run } = await startWith({ list: { url } });
  const { results, turn_summary } = await run({ name: "list_tasks" }, { name: "list_a_b" });
  expect(results).toEqual([expect.stringContaining('"items"'), "First"]);
  expect(turn_summary.notices).toEqual([
    expect.stringContaining("list_tasks belongs to a built-in tool"),
    expect.stringContaining("list_a_b belongs to another of its tools"),
  ]);
});

test("a call approved while its server is down says so, and the server is tried again later", async () => {
  const server = await startHttpServer({ send: () => "Sent" });
  const { rouse, fire, ended, run } = await startWith({ web: { url: server.url } }, { ask: ["web_send"] });
  const parked = await fire({ name: "web_send" });
  const waiting = async () => (await rouse.call("list_approvals")).items;
  await expect.poll(waiting).toHaveLength(1);
  server.down = true;
  await rouse.call("decide_approval", { approval_id: (await waiting())[0].approval_id, decision: "approve" });
  expect((await ended(parked)).results).toEqual([expect.stringContaining("The MCP server web is unavailable")]);

  server.down = false;
  expect((await run()).turn_summary.notices).toHaveLength(1);
  rouse.advance(15_000);
  expect((await run()).turn_summary.notices).toEqual([]);
  expect(rouse.model.requests.at(-1).tools).toEqual(["web_send", "finish"]);
});

test.each([
  ["read", "Second", 2],
  ["send", expect.stringMatching(/may|unknown/), 1],
])("after a restart cuts off %s, only a read-only tool is called again", async (name, result, calls) => {
  const { signals, run } = slowOnce();
  const { url } = await startHttpServer({ [name]: run });
  const { rouse, fire, ended } = await startWith({ web: { url } });
  const started = await fire({ name: `web_${name}` });
  await expect.poll(() => signals).toHaveLength(1);
  await rouse.restart();
  expect((await ended(started)).results).toEqual([result]);
  expect(signals).toHaveLength(calls);
});

test("cancelling a run aborts its call at the server", async () => {
  const { signals, run } = slowOnce();
  const { rouse, fire } = await startWith({ web: { url: (await startHttpServer({ run })).url } });
  const { run_id } = await fire({ name: "web_run" });
  await expect.poll(() => signals).toHaveLength(1);
  await rouse.call("cancel_run", { run_id });
  await expect.poll(() => signals[0].aborted).toBe(true);
});

test.each(["hangs", "dies"])("a server that %s in a call fails only that call", async (way) => {
  const { signals, run } = slowOnce();
  const server = await startHttpServer({ run }, { responseMode: "sse" });
  const { rouse, fire, ended } = await startWith({ web: { url: server.url } });
  const started = await fire({ name: "web_run" }, { name: "web_run" });
  await expect.poll(() => signals).toHaveLength(1);
  if (way === "hangs") rouse.advance(300_000);
  else server.drop();
  expect((await ended(started)).results).toEqual([expect.stringContaining("MCP server web failed"), "Second"]);
});

test.each([
  [{ a: {} }, "takes either command"],
  [{ a: { command: "x", url: "http://host" } }, "takes either command"],
  [{ a: { url: "http://host", heders: { Auth: "s3cr3t" } } }, "Did you mean headers?"],
  [{ a: { url: "http://host", "token:s3cr3t": null } }, "Unknown name"],
  [{ a: { url: "http://host", type: "websocket" } }, "one of stdio, http, sse"],
  [{ a: { command: "x", enabled: "maybe" } }, "must be true or false"],
  [{ a: { url: "http://me:s3cr3t@host" } }, "use headers"],
  [{ a: { url: "http://host", headers: { Auth: "s3cr3t\nb" } } }, "one line"],
  [{ a: { command: "x", env: "A=s3cr3t" } }, "mcp_servers.a.env"],
])("the config refuses %j, and shows no secret", (mcp_servers, words) => {
  const check = () => checkConfig({ mcp_servers }, { env: {}, plugins: builtInPlugins });
  expect(check).toThrow(words);
  expect(check).not.toThrow("s3cr3t");
});
