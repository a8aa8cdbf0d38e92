/** What is Slack's alone. The app is made from examples/slack-app-manifest.yaml. */
import { expect, onTestFinished, test } from "vitest";
import { systemClock } from "../../src/base/clock.ts";
import { BotRefused } from "../../src/engine/notices/bot.ts";
import { slack as kind } from "../../src/engine/notices/kinds/slack/index.ts";
import { advance, startWithChannel, until } from "../notices/support.ts";
import { startSlack } from "../support/chat-apps/slack.ts";
import { startProxy } from "../support/proxy.ts";

async function start(options = {}) {
  const slack = await startSlack(options);
  onTestFinished(slack.close);
  return slack;
}

function listen(channel, hear = async (_heard) => undefined) {
  const abort = new AbortController();
  const ended = kind.bot(channel).listen({ clock: systemClock, signal: abort.signal, connected() {}, hear });
  const settled = ended.catch((error) => error);
  onTestFinished(async () => {
    abort.abort();
    await settled;
  });
  return settled;
}

test("an event is acknowledged only once it is heard, and comes again under its id until then", async () => {
  const slack = await start({ ackMs: 200 });
  const ids = [];
  listen(slack.config(), async ({ id }) => {
    if (ids.push(id) === 1) throw new Error("The database is away.");
    return "Heard <!channel>";
  });
  slack.say("ops", "hello", { inGroup: true });
  await expect.poll(() => slack.told("ops")).toContain("Heard <!channel>");
  expect(ids.length).toBeGreaterThan(1);
  expect(new Set(ids).size).toBe(1);
  expect(slack.posted[0]).toMatchObject({ chat: slack.dm("ops"), text: "Heard &lt;!channel&gt;" });
});

test("a refresh opens a new connection at once, and Socket Mode turned off is for an admin to mend", async () => {
  const slack = await start();
  const ended = listen(slack.config(), async ({ account, text }) => `${account.name}: ${text}`);
  await expect.poll(slack.listeners).toBe(1);
  slack.disconnect("refresh_requested");
  await expect.poll(() => slack.calls.filter(({ method }) => method === "apps.connections.open")).toHaveLength(2);
  slack.say("ops", "/link 12");
  slack.say("ops", "link 34");
  await expect.poll(() => slack.told("ops")).toEqual(["ops: /link 12", "ops: link 34"]);
  slack.disconnect("link_disabled");
  expect(await ended).toBeInstanceOf(BotRefused);
  await expect.poll(slack.listeners).toBe(0);
});

test.each(["bot_token", "app_token"])("a wrong %s is named, by the listener and by the doctor", async (key) => {
  const config = (await start()).config();
  config[key] += "x";
  const error = await listen(config);
  expect(error).toBeInstanceOf(BotRefused);
  expect(error.message).toContain(`invalid_auth. Copy ${key}`);
  expect(await kind.probe(config, new AbortController().signal)).toMatchObject({
    detail: "Slack says invalid_auth.",
    advice: expect.stringContaining(key),
  });
});

test("the doctor checks the scopes and the channel, and posts nothing", async () => {
  const slack = await start();
  const probe = () => kind.probe(slack.config({ group: true }), new AbortController().signal);
  expect(await probe()).toEqual({ ok: true, detail: "It is @rouse in Example, and posts in #ops." });
  slack.app.isMember = false;
  expect(await probe()).toMatchObject({ ok: false, advice: "Send /invite @rouse there." });
  slack.app.next["bots.info"] = [{ bot: { app_id: "A0OTHER" } }];
  expect(await probe()).toMatchObject({ ok: false, advice: "Copy both from one app." });
  slack.app.scopes = slack.app.scopes.filter((scope) => scope !== "files:write");
  expect(await probe()).toMatchObject({ ok: false, detail: "The app lacks these scopes: files:write." });
  expect(slack.posted).toEqual([]);
});

test("the API and the socket both go through the proxy", async () => {
  const slack = await start();
  const proxy = await startProxy({ hosts: { "slack.test": new URL(slack.config().api_url).origin } });
  proxy.use();
  const { url } = await (
    await fetch(`${slack.config().api_url}apps.connections.open`, {
      method: "POST",
      headers: { authorization: `Bearer ${slack.config().app_token}` },
    })
  ).json();
  slack.app.next["apps.connections.open"] = [{ url: url.replace(/^ws:\/\/[^/]+/, "wss://slack.test") }];
  listen({ ...slack.config(), api_url: "https://slack.test/api/" });
  await expect.poll(slack.listeners).toBe(1);
  expect(new Set(proxy.requests)).toEqual(new Set(["CONNECT slack.test:443"]));
});

test("a long answer is attached, a rate limit repeats nothing, and refused blocks go as words", async () => {
  const slack = await start();
  const answer = "A line of the answer.\n\n".repeat(2500).trim();
  slack.app.next["files.completeUploadExternal"] = [{ ok: false, error: "ratelimited", retryAfter: 30 }];
  const rouse = await startWithChannel(slack.config({ group: true }), answer);
  const run = await rouse.run();
  await until(rouse, run, { error: expect.stringContaining("fewer requests") });
  advance(rouse, 30_000);
  await until(rouse, run, { status: "delivered", error: null });
  expect(slack.posted).toMatchObject([{ unfurl_links: "false", unfurl_media: "false" }, { files: [{}] }]);
  expect(String(slack.posted[1].files[0].content)).toContain(answer);

  slack.app.next["chat.postMessage"] = [{ ok: false, error: "invalid_blocks" }];
  const plain = await rouse.run();
  await until(rouse, plain, { status: "delivered" });
  expect(slack.posted[2]).toMatchObject({ blocks: [], text: expect.stringContaining(plain.run_id) });

  slack.app.isMember = false;
  await until(rouse, await rouse.run(), { status: "failed", error: expect.stringContaining("invite the bot") });
});
