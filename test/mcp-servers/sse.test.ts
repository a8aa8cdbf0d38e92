import { expect, test } from "vitest";
import { startProxy } from "../support/proxy.ts";
import { startHttpServer, startSseServer, startWith } from "./support.ts";

const tools = [{ name: "echo", inputSchema: { type: "object" } }];
const echo = { name: "old_echo", args: { a: 1 } };

test.each(["sse", "http", undefined])("a server of the older transport works with the type %s", async (type) => {
  const server = await startSseServer(tools);
  const { run } = await startWith({ old: { type, url: server.url, headers: { Authorization: "Bearer t" } } });
  expect((await run(echo)).results).toEqual(['{"a":1}']);
  expect(server.requests.filter((request) => !request.endsWith(" Bearer t"))).toEqual([]);
  expect(server.requests[0]).toMatch(type === "sse" ? /^GET/ : /^POST/);
});

test("a streamable server that a vendor calls sse works", async () => {
  const { url } = await startHttpServer({ hello: () => "Hello" });
  const { run } = await startWith({ web: { transport: "sse", url } });
  expect((await run({ name: "web_hello" })).results).toEqual(["Hello"]);
});

test("both transports go through the proxy that the environment names", async () => {
  const [old, web] = [await startSseServer(tools), await startHttpServer({ hello: () => "Hello" })];
  const proxy = await startProxy({ hosts: { "old.test": old.url, "web.test": web.url } });
  proxy.use();
  const { run } = await startWith({ old: { url: "http://old.test/sse" }, web: { url: "http://web.test/mcp" } });
  expect((await run(echo, { name: "web_hello" })).results).toEqual(['{"a":1}', "Hello"]);
  expect(proxy.requests).toEqual(expect.arrayContaining(["GET http://old.test/sse", "POST http://web.test/mcp"]));
});

test("the limit on size is for one message, not for the stream", async () => {
  const server = await startSseServer(tools);
  const { run } = await startWith({ old: { url: server.url } });
  const { results } = await run(...[1, 2, 3].map((bulk) => ({ name: "old_echo", args: { bulk } })));
  expect(results.map((text) => text.slice(0, 3))).toEqual(["xxx", "xxx", "xxx"]);
  expect(server.streams).toHaveLength(1);
});

test.each([
  ["the stream ends", undefined, (server) => server.streams[0].end(), "closed the connection"],
  ["the stream breaks", undefined, (server) => server.streams[0].destroy(), "connection broke"],
  ["a timeout in seconds passes", 45, (_, rouse) => rouse.advance(45_000), "no answer for 45 s"],
  ["a timeout in milliseconds passes", 45_000, (_, rouse) => rouse.advance(45_000), "no answer for 45 s"],
])("a call fails when %s, and the next works", async (_, timeout, happen, words) => {
  const server = await startSseServer(tools);
  const { rouse, fire, ended, run } = await startWith({ old: { url: server.url, timeout } });
  const { script } = rouse.model;
  rouse.model.script = (request) => {
    server.mute = rouse.model.requests.length === 1;
    return script(request);
  };
  const started = await fire(echo);
  await expect.poll(() => server.calls).toBe(1);
  happen(server, rouse);
  expect((await ended(started)).results).toEqual([expect.stringContaining(words)]);
  expect((await run(echo)).results).toEqual(['{"a":1}']);
});

test("a stream that never names its address is given up on, and closed", async () => {
  const server = Object.assign(await startSseServer(tools), { mute: true });
  const { rouse, fire, ended } = await startWith({ old: { type: "sse", url: server.url } });
  const started = await fire();
  await expect.poll(() => server.streams).toHaveLength(1);
  rouse.advance(20_000);
  expect((await ended(started)).turn_summary.notices).toEqual([expect.stringContaining("no answer within 20 s")]);
  await expect.poll(() => server.streams[0].destroyed).toBe(true);
});
