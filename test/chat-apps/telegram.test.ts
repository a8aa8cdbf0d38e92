/** What only Telegram has. The other files here run for every chat app. */
import { expect, test } from "vitest";
import { SECOND } from "../../src/base/clock.ts";
import { telegram } from "../../src/engine/notices/kinds/telegram/index.ts";
import { startTelegram, TOKEN } from "../support/chat-apps/telegram.ts";
import { startOtherServer } from "../support/http.ts";
import { startProxy } from "../support/proxy.ts";
import { startWithApp } from "./support.ts";

const deliveries = (rouse) => rouse.db.selectFrom("deliveries").selectAll().orderBy("seq").execute();
const problems = async (rouse) => JSON.stringify(await rouse.db.selectFrom("problems").selectAll().execute());

test("a long answer is cut and attached, with no preview, in a group whose id has changed", async () => {
  const channel = { chat_id: " -77 ", token: `bot${TOKEN}` };
  const { rouse, app, notice } = await startWithApp(startTelegram, { channel });
  rouse.model.script = () => ({ text: `${"**Née** 🎉 and `code`\n\n".repeat(600)}The end.` });
  const { message } = await notice("Report.", app.group);
  expect(message.body.link_preview_options).toEqual({ is_disabled: true });
  const files = app.messages(app.group).flatMap(({ files }) => files);
  expect(files.map(({ content }) => content.toString())).toEqual([expect.stringMatching(/Née.*The end\.\s*$/s)]);
  expect(await deliveries(rouse)).toMatchObject([{ status: "delivered", error: null, attempts: 1 }]);
});

test("messages, files and polls go through the proxy", async () => {
  const { rouse, app, config, link, notice } = await startWithApp(startTelegram);
  const proxy = await startProxy({ hosts: { "telegram.test": config.channels.app.api_url } });
  proxy.use();
  const channels = { app: { ...config.channels.app, api_url: "https://telegram.test/" } };
  await rouse.restart({ config: { ...config, channels } });
  await link("ops");
  rouse.model.script = () => ({ text: "Long. ".repeat(1000) });
  await notice("Report.", app.dm("ops"));
  expect(app.messages(app.dm("ops")).at(-1).files).toHaveLength(1);
  expect(proxy.requests).toContain("CONNECT telegram.test:443");
});

test("a notice waits as long as the rate limit asks", async () => {
  const { rouse, app, config } = await startWithApp(startTelegram, { group: true });
  const { api_url, chat_id } = config.channels.app;
  const body = JSON.stringify({ chat_id, text: "Earlier." });
  for (let sent = 0; sent < 20; sent++) await fetch(`${api_url}/bot${TOKEN}/sendMessage`, { method: "POST", body });
  await rouse.run({ notify: ["app"] });
  await expect.poll(() => deliveries(rouse)).toMatchObject([{ due_at: rouse.clock.now() + 60 * SECOND }]);
  rouse.advance(60 * SECOND);
  await expect.poll(() => app.messages(app.group)).toHaveLength(21);
});

test("forwarded words, bots and anonymous senders decide nothing, and strangers get few replies", async () => {
  const { rouse, app, link, say, notice, quiet } = await startWithApp(startTelegram, { group: true });
  await link("ops");
  const { message } = await notice("Ask me.", app.group, { question_timeout_seconds: 600 });
  const forwarded = { forward_origin: { type: "hidden_user", sender_user_name: "someone", date: 1 } };
  const asBot = { from: { id: Number(app.dm("ops")), is_bot: true, first_name: "bot" } };
  for (const more of [forwarded, asBot, { sender_chat: { id: Number(app.group), type: "supergroup" } }]) {
    expect(await say("ops", "Red", { replyTo: message, more, hears: false })).toBe("");
  }
  expect((await rouse.call("list_questions")).items).toMatchObject([{ status: "pending" }]);
  const { code } = await rouse.call("create_link_code");
  expect(await say("dev", `/link ${code}`, { more: forwarded })).toContain("run rouse link");
  expect(await say("dev", `/link@rouse_test_bot ${code}`)).toContain("now linked");

  rouse.advance(60 * SECOND);
  for (let tries = 0; tries < 25; tries++) app.say("stranger", `/link ${tries}`);
  await quiet();
  expect(app.told("stranger")).toHaveLength(20);
});

test("admins hear of a refused token or a webhook until it is mended, and no error holds the token", async () => {
  const { rouse, app, say } = await startWithApp(startTelegram, { group: true });
  const tick = () => {
    rouse.advance(5 * SECOND);
    return problems(rouse);
  };
  for (const change of [{ webhook: "https://hooks.example/" }, { token: "7001:revoked" }]) {
    await expect.poll(app.listeners).toBe(1);
    Object.assign(app, change);
    app.down(false);
    await expect.poll(tick).toContain("bot:telegram:7001");
    if (change.token) break;
    app.webhook = "";
    await expect.poll(async () => (await tick()) && app.listeners()).toBe(1);
    await say("ops", "Hello");
    await expect.poll(() => problems(rouse)).toBe("[]");
  }
  await rouse.run({ notify: ["app"] });
  await expect.poll(async () => (await deliveries(rouse))[0].error).toMatch(/401: Unauthorized. Check the channel's/);
  expect(JSON.stringify(await deliveries(rouse)) + (await problems(rouse))).not.toContain(TOKEN.split(":")[1]);
  await rouse.restart({ config: {} });
  await expect.poll(() => problems(rouse)).not.toContain("bot:");
});

test("the doctor's probe names each fault, and leaves the listener alone", async () => {
  const { app } = await startWithApp(startTelegram);
  const probe = (keys) => telegram.probe({ ...app.config(), ...keys }, new AbortController().signal);
  const other = await startOtherServer((request, response) => response.writeHead(502).end(`No ${request.url}`));
  expect(await probe({})).toEqual({ ok: true, detail: "The bot @rouse_test_bot sends direct messages." });
  expect((await probe({ chat_id: app.group })).detail).toContain("can see the chat Ops");
  expect((await probe({ chat_id: "-5" })).advice).toContain("Add the bot to the group");
  expect((await probe({ chat_id: app.oldGroup })).advice).toContain(`chat_id to ${app.group}`);
  expect((await probe({ token: "7001:wrong" })).advice).toContain("BotFather");
  expect((await probe({ api_url: other })).detail).toBe("Telegram answered 502: The answer is not the Bot API's.");
  app.webhook = "https://hooks.example/";
  expect((await probe({})).advice).toContain("deleteWebhook");
  expect(app.refusals.join()).not.toContain("Conflict");
});
