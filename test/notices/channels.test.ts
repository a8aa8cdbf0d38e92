import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadConfig } from "../../src/sections.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { startReceiver, until } from "./support.ts";

const TASK = { prompt: "Watch.", cron: "@yearly" };
const NO_CHANNEL = expect.stringContaining("reach no channel");

async function start(config = {}) {
  const { hook } = await startReceiver();
  const channels = {
    team: hook({ users: "*" }),
    pager: hook(),
    phone: hook({ default_for: ["Ops"] }),
    closed: hook({ users: [] }),
  };
  const rouse = await startEngine({ config: { channels, ...config } });
  return { rouse, ops: await rouse.addUser("ops") };
}

test("each user sees their own channels, by name and kind alone", async () => {
  const { rouse, ops } = await start();
  expect((await rouse.call("list_task_options", {}, ops)).channels).toEqual([
    { name: "team", kind: "webhook", default: false },
    { name: "phone", kind: "webhook", default: true },
  ]);
  expect((await rouse.call("list_task_options")).channels.map(({ name }) => name)).toEqual(["team", "pager", "phone"]);
});

test("notify is read as people type it, changed and cleared", async () => {
  const { rouse } = await start();
  for (const notify of [["team", "pager"], " Team, PAGER,team,", '["team","pager"]']) {
    expect((await rouse.call("create_task", { ...TASK, notify })).notify).toEqual(["team", "pager"]);
  }
  const { task_id, warnings } = await rouse.call("create_task", TASK);
  expect(warnings).toContainEqual(NO_CHANNEL);
  const update = (fields) => rouse.call("update_task", { task_id, ...fields });
  const named = await update({ notify: "team" });
  expect(named.changed).toEqual({ notify: { old: [], new: ["team"] } });
  expect(named.warnings).not.toContainEqual(NO_CHANNEL);
  expect((await update({ title: "New", notify: null })).notify).toEqual(["team"]);
  await expect(update({ notify: "team", clear: "notify" })).rejects.toMatchObject({ field: "clear" });
  expect((await update({ clear: "notify" })).notify).toEqual([]);
});

test("a default is used only by a task that names no channel", async () => {
  const { rouse, ops } = await start();
  const channelsOf = async (fields, caller) =>
    (await rouse.run(fields, caller)).deliveries.map(({ channel }) => channel);
  expect(await channelsOf({}, ops)).toEqual(["phone"]);
  expect(await channelsOf({ notify: "team" }, ops)).toEqual(["team"]);
  expect(await channelsOf({})).toEqual([]);
  expect((await rouse.call("create_task", TASK, ops)).warnings).not.toContainEqual(NO_CHANNEL);
});

test("an unknown or forbidden channel is refused, and an agent cannot try one", async () => {
  const { rouse, ops } = await start();
  await expect(rouse.call("create_task", { ...TASK, notify: "taem" }, ops)).rejects.toMatchObject({
    code: "invalid",
    field: "notify",
    message: expect.stringContaining("Did you mean team? Yours are: team, phone."),
  });
  await expect(rouse.call("create_task", { ...TASK, notify: "pager" }, ops)).rejects.toThrow('no channel "pager"');
  await expect(rouse.call("test_channel", { channel: "pager" }, ops)).rejects.toThrow('no channel "pager"');
  const agent = await rouse.callerOf((await rouse.call("create_token", { agent: true })).token);
  await expect(rouse.call("test_channel", { channel: "team" }, agent)).rejects.toMatchObject({ code: "forbidden" });
});

test("a declared task may name any channel that exists", async () => {
  const declared = (notify) => ({ tasks: { declared: [{ name: "watch", ...TASK, notify }] } });
  const { rouse } = await start(declared(["closed"]));
  const [{ task_id }] = (await rouse.call("list_tasks")).items;
  await until(rouse, await rouse.call("run_task", { task_id }), { channel: "closed", status: "delivered" });
  await expect(start(declared("taem"))).rejects.toThrow(/tasks.declared\[0\].notify: .* Did you mean team\?/);
});

const HIDDEN = "s3cr3t-value";

test.each([
  [`kind: slak\n    url: https://example.com/${HIDDEN}`, /:3: channels.team.kind .*slack/],
  [`kind: slack\n    ulr: https://example.com/${HIDDEN}`, /:4: Unknown name channels.team.ulr. Did you mean url\?/],
  [`kind: slack\n    url: example.com/${HIDDEN}`, /:4: channels.team.url must be an address that starts with http/],
  [`kind: slack\n    url: https://example.com\n    token: ${HIDDEN}`, /:5: channels.team.token is for the kind ntfy/],
  ["kind: ntfy\n    url: https://ntfy.example/", /:4: channels.team.url must be the address of a topic/],
  [`kind: ntfy\n    url: https://ntfy.example/a\n    token: Bearer ${HIDDEN}`, /:5: .*the token alone/],
  ["kind: webhook\n    url: https://example.com", /channels.team.secret must be a signing secret/],
  [`kind: webhook\n    url: https://example.com\n    secret: ${HIDDEN}`, /:5: channels.team.secret must be a signing/],
  [`kind: email\n    url: smtp://me:a/${HIDDEN}@example.com`, /from is required.*to is required.*Percent-encode/s],
  ["kind: email\n    url: smtp://example.com\n    from: a@b.c\n    to: a@b.c, d@e.f", /:6: .*must be one address/],
  ["kind: slack\n    url: https://example.com\n    users: a\n    default_for: b", /:6: .*names b, who may not use/],
  [HIDDEN, /:2: channels.team must be/],
])("the channel %j is refused with its line, and without secrets", (entry, message) => {
  const home = scratchFolder();
  writeFileSync(join(home, "rouse.yaml"), `channels:\n  team:\n    ${entry}\n`);
  const load = () => loadConfig({ home, env: {}, plugins: [] });
  expect(load).toThrow(message);
  expect(load).not.toThrow(HIDDEN);
});
