import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { expect, test } from "vitest";
import { z } from "zod";
import { pathOf, read } from "../manual/pages.ts";
import { advance, until } from "../notices/support.ts";
import { startEngine } from "../support/engine.ts";
import { startModelServer } from "../support/model-server.ts";
import { prepareProgram } from "../support/program.ts";
import { PUSH, SECRET, SHA, startHooks } from "../webhooks/support.ts";
import { probing } from "./support.ts";

async function withJournal(yaml) {
  const rouse = await prepareProgram({ demo: true });
  copyFileSync(pathOf("examples/journal.mjs"), join(rouse.home, "journal.mjs"));
  writeFileSync(join(rouse.home, "rouse.yaml"), yaml);
  return rouse;
}

test("the example's kind of channel gets a run's answer", async () => {
  const rouse = await (await withJournal(read("examples/journal.yaml"))).start();
  expect((await rouse.run(["channel", "list"])).stdout).toMatch(/diary +journal_file +yes/);
  const run = await rouse.json(["task", "create", "Dear diary.", "--title", "Today", "--run-at", "now", "--wait"]);
  await until(rouse, run, { channel: "diary", status: "delivered" });
  expect(readFileSync(join(rouse.home, "diary.md"), "utf8")).toMatch(/## Today\n\n.*Dear diary\..*\/runs\/run_/s);
});

test("entries are checked once the plugin has loaded, by their lines, before anything is stored", async () => {
  const rouse = await withJournal(`plugins: [{module: ./journal.mjs}]
channels:
  a: {kind: journal_fil, path: a.md}
  b: {kind: journal_file, pth: b.md}
  c: {kind: journal_file, path: c.txt}
  d: {kind: journal_file, path: d.md, url: "https://example.com"}
webhooks:
  e: {kind: githb, secret: s}
providers:
  f: {kind: olama}
  g: {}
`);
  const { code, stderr } = await rouse.run(["serve", "--port", "0"]);
  expect(code).not.toBe(0);
  for (const fault of [
    /:3: channels.a.kind must be one of .*Did you mean journal_file\?/,
    /:4: Unknown name channels.b.pth. Did you mean path\?/,
    /:5: channels.c.path must end in .md./,
    /:6: channels.d.url is for the kind webhook or slack.*, and not for journal_file/,
    /:8: webhooks.e.kind .*Did you mean github\?/,
    /:10: providers.f.kind .*Did you mean ollama\?/,
    /:11: providers.g.kind is required/,
  ]) {
    expect(stderr).toMatch(fault);
  }
  expect(existsSync(join(rouse.home, "rouse.db"))).toBe(false);
  expect((await rouse.run(["doctor"])).stdout).toMatch(/FAIL +config .*channels.a.kind.*\nok +database/s);
});

const channelKind = (send) => ({
  keys: z.object({ room: z.string(), bot_token: z.string() }),
  secrets: ({ room }) => [room],
  format: "a limerick",
  send,
});
const channels = { hook: { kind: "probe_chat", room: "room-12345", bot_token: "token-12345", default_for: "admin" } };
const startChat = (send) =>
  startEngine({ config: { ...probing((api) => api.addChannelKind("probe_chat", channelKind(send))), channels } });

test("a kind of channel gives its format, has its secrets masked, and belongs to one engine", async () => {
  const rouse = await startChat(({ room, bot_token }) => ({ result: "refused", error: `${room} ${bot_token}` }));
  await until(rouse, await rouse.run(), { status: "failed", error: "[redacted] [redacted]" });
  expect(rouse.model.requests[0].briefing).toContain("Your answer is sent by probe_chat, as a limerick.");
  for (const others of [{}, probing(() => {})]) {
    await expect(startEngine({ config: { ...others, channels } })).rejects.toThrow(
      /channels.hook.kind must be one of webhook, slack, discord, ntfy, email[,;]/,
    );
  }
});

test("the plugin's own view of the config and its secrets is whole once setup is over", async () => {
  let seen = [];
  const plugin = probing((api) => {
    const { redact } = api;
    api.addChannelKind("probe_chat", channelKind(Function));
    api.onStart(() => void (seen = [api.config.channels.hook.room, redact("room-12345")]));
  });
  await startEngine({ config: { ...plugin, channels } });
  expect(seen).toEqual(["room-12345", "[redacted]"]);
});

test("a send that gives nothing is not repeated, and one that hangs is timed out", async () => {
  let calls = 0;
  const rouse = await startChat(() => (calls++ === 0 ? undefined : new Promise(() => {})));
  await until(rouse, await rouse.run(), { status: "failed", error: expect.stringContaining("must give a result") });
  const run = await rouse.run();
  await expect.poll(() => calls).toBe(2);
  advance(rouse, 20_000);
  await until(rouse, run, { status: "pending", error: "No answer in 20 seconds." });
});

test("a kind of webhook lets in only what it verifies, and has its fields mapped or reads them itself", async () => {
  const verify = ({ header }, secret) => header("x-key") && header("x-key") === secret;
  const read = ({ after }) => ({ type: "repo.tag", values: { repo: "acme/shop", tag: "v1", sha: after } });
  const hooks = await startHooks({
    config: probing((api) => {
      api.addWebhookKind("probe_shop", { verify, identify: ({ header }) => header("x-id") });
      api.addWebhookKind("probe_host", { verify, read });
    }),
    webhooks: {
      shop: { kind: "probe_shop", secret: SECRET, fields: { total: "order.total" } },
      host: { kind: "probe_host", secret: SECRET },
    },
  });
  const order = (headers) => hooks.post("shop", { order: { total: 7 } }, headers);
  const headers = { "x-key": SECRET, "x-id": "1" };
  for (const wrong of [{}, { "x-key": "wrong" }]) expect((await order(wrong)).status).toBe(401);
  expect(await order(headers)).toMatchObject({ type: "webhook.shop", payload: { total: 7 } });
  expect((await order(headers)).outcome).toBe("duplicate");
  expect(await hooks.counts("shop")).toMatchObject({ kind: "probe_shop", refused: { count: 2 } });
  expect(await hooks.post("host", PUSH, headers)).toMatchObject({ type: "repo.tag", payload: { sha: SHA } });
});

test("a kind of provider does a run through Rouse's fetch, and one with no model says so", async () => {
  const server = await startModelServer(() => ({ text: "From the plugin's model." }));
  const { base_url: url, api_key } = server.provider();
  const plugin = probing((api) => {
    api.addProviderKind("probe_broken", { connect: async () => ({ sdk: { specificationVersion: "v2" } }) });
    api.addProviderKind("probe_cloud", {
      url,
      async connect({ name, base, api_key }, fetch) {
        const maker = createOpenAICompatible({ name: "acme", baseURL: base, apiKey: api_key, fetch });
        return { sdk: maker.chatModel(name), outputTokens: 1234 };
      },
    });
  });
  const providers = { acme: { kind: "probe_cloud", api_key, headers: { "x-team": "ops" } }, probe_broken: {} };
  const rouse = await startEngine({ config: { ...plugin, providers, model: "acme/large" } });
  expect(await rouse.run()).toMatchObject({ status: "succeeded", final_answer: "From the plugin's model." });
  expect(server.requests[0]).toMatchObject({
    model: "large",
    body: { max_tokens: 1234 },
    headers: { "x-team": "ops" },
  });
  expect((await rouse.run({ model: "probe_broken/a" })).error).toContain("sdk.specificationVersion must be one of v3");
});

test.each([
  [(api) => api.addWebhookKind("github", { verify: Boolean }), "must be probe_ and then"],
  [(api) => [1, 2].map(() => api.addWebhookKind("probe_a", { verify: Boolean })), "probe_a is added twice"],
  [(api) => api.addChannelKind("probe_a", { keys: {} }), "probe_a.keys must be a z.object"],
  [(api) => api.addProviderKind("probe_a", {}), "probe_a.connect must be a function"],
])("a faulty kind stops the start: %#", async (setup, message) => {
  await expect(startEngine({ config: probing(setup) })).rejects.toThrow(message);
});
