import { expect, test } from "vitest";
import { linkOf, sent } from "../../../../../test/notices/support.ts";
import { faultOf, textOf } from "../../../../../test/support/chat-apps/slack-blocks.ts";
import { heardIn } from "./heard.ts";
import { check, keys } from "./keys.ts";

const webhook = ({ url }) => ({ kind: "slack", url: `${url}/services/T0/B0/abcdefghijklmnopqrstuvwx` });

test("an incoming webhook gets rendered Markdown, with no mention or preview", async () => {
  const { run, json } = await sent(webhook, "**Now** <!channel> <@U1>", { title: "<!here>" });
  expect(json).toMatchObject({ mrkdwn: false, link_names: false, unfurl_links: false, unfurl_media: false });
  expect(faultOf(json)).toBeUndefined();
  expect(json.text).not.toMatch(/<[!@]/);
  expect(textOf(json)).toContain("Now <!channel> <@U1>");
  expect(textOf(json)).toContain(linkOf(run));
});

const app = { bot_token: "xoxb-1", app_token: "xapp-1-A1-2-c" };

test.each([
  [{ ...app, bot_token: " xoxb-1\r\n", channel: "c0123456 " }, []],
  [{}, ["url"]],
  [{ bot_token: "xoxb-1" }, ["app_token"]],
  [{ bot_token: app.app_token, app_token: app.bot_token }, ["bot_token", "app_token"]],
  [{ url: "https://example.com", channel: "C0123456" }, ["channel"]],
  [{ ...app, channel: "general", api_url: "example.com" }, ["channel", "api_url"]],
])("the keys %j have faults in %j", (given, faulty) => {
  expect([...check(keys.parse(given))].map(([key]) => key)).toEqual(faulty);
});

const heard = (fields) =>
  heardIn({ event: { type: "message", user: "U1", channel: "D1", ts: "1.2", text: "hi", ...fields } }, "UBOT");

test.each([
  ["a &amp;lt; b &amp;&amp; c &gt; d", "a &lt; b && c > d"],
  ["<@UBOT> ask <@U2> in <#C1|ops> <!here>", "ask @U2 in #ops @here"],
  ["<http://example.com|example.com> <mailto:a@example.com|a@example.com>", "example.com a@example.com"],
  ["<https://example.com/?a&amp;b|this> <https://example.com>", "this (https://example.com/?a&b) https://example.com"],
  ["link <tel:1234567890123456|1234-5678-9012-3456>", "link 1234-5678-9012-3456"],
])("%s was typed as %s", (text, typed) => {
  expect(heard({ text })).toMatchObject({ text: typed });
});

test("only a person's new message is heard, under one id however it comes", () => {
  const others = [{ user: "UBOT" }, { bot_id: "B1" }, { subtype: "message_changed" }, { subtype: "channel_join" }];
  expect(others.map(heard).filter(Boolean)).toEqual([]);
  const same = [{}, { type: "app_mention" }, { subtype: "thread_broadcast" }, { subtype: "file_share" }];
  expect(same.map((fields) => heard(fields)?.id)).toEqual(same.map(() => "D1 1.2"));
});
