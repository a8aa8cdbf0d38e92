import { expect, test } from "vitest";
import { toolSchema } from "../../src/agent/tool-schema.ts";
import { configWith, create, createTask, decide, PROFILE, park, pending, steps } from "../approvals/support.ts";
import { startReceiver } from "../notices/support.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { DUMMY_KEY } from "../support/model-server.ts";

const team = "platform";
const refused = (code, words) => ({ code, message: expect.stringContaining(words) });
const changesOf = async (rouse, { task_id }, caller = undefined) =>
  (await rouse.call("list_task_changes", { task_id, limit: 200 }, caller)).items.reverse();
const summary = (changes) => changes.map(({ action, actor, user }) => `${action} ${actor} ${user}`);

test("teams and users share their names, and a team is no account", async () => {
  const rouse = await startEngine();
  const [dev, ops] = [await rouse.addUser("dev"), await rouse.addUser("ops")];
  expect(await rouse.call("create_team", { name: " Platform", members: ["DEV", "dev"] })).toMatchObject({
    name: team,
    members: ["dev"],
  });
  for (const [name, input, error] of [
    ["create_team", { name: "dev" }, refused("conflict", "already")],
    ["create_user", { name: team }, refused("conflict", "already")],
    ["create_team", { name: "lost", members: ["dev", "nobody"] }, refused("invalid", "no user")],
    ["create_team", { name: "nested", members: [team] }, refused("invalid", "is a team")],
    ["add_team_members", { team_id: "dev", members: ["ops"] }, refused("not_found", "no team")],
    ["remove_team_member", { team_id: team, user_id: "ops" }, refused("not_found", "not in the team")],
    ["disable_user", { user_id: team }, refused("conflict", "is a team")],
    ["enable_user", { user_id: team }, { code: "conflict" }],
  ]) {
    await expect(rouse.call(name, input), name).rejects.toMatchObject(error);
  }
  const names = async (list, caller = undefined) => (await rouse.call(list, {}, caller)).items.map(({ name }) => name);
  expect(await names("list_users")).toEqual(["ops", "dev", "admin"]);
  expect(await Promise.all([undefined, dev, ops].map((who) => names("list_teams", who)))).toEqual([[team], [team], []]);

  const task = await rouse.call("create_task", { prompt: "Go on.", cron: "@daily", team: " PLATFORM " }, dev);
  await rouse.call("disable_user", { user_id: "dev" });
  await rouse.call("add_team_members", { team_id: team, members: ["ops"] });
  expect(await rouse.call("get_task", { task_id: task.task_id }, ops)).toMatchObject({ team, status: "active" });
  for (const { input, name } of rouse.engine.operations.filter(({ audience }) => audience === "tool")) {
    expect(toolSchema(input).properties, name).not.toHaveProperty("team");
  }
});

for (const database of databases) {
  test.skipIf(database.skip)(`a transfer takes a task's history along, on ${database.kind}`, async () => {
    const channels = { hook: (await startReceiver()).hook() };
    const config = configWith({ channels, tasks: { daily_cost_limit_usd: 5 } }, { ...PROFILE, users: ["admin"] });
    config.prices = { "local/test": { input: 1, output: 2 } };
    const rouse = await startEngine({ database, config, script: steps([create("made")]) });
    const dev = await rouse.addUser("dev");
    await rouse.call("create_team", { name: team, members: ["admin", "dev"] });
    await rouse.call("create_team", { name: "others", members: ["dev"] });
    const task = await createTask(rouse, { notify: ["hook"] });
    const { task_id } = task;
    const transfer = (to = team) => rouse.call("transfer_task", { task_id, team: to });
    await expect(transfer("others")).rejects.toMatchObject(refused("invalid", "in no team"));
    await expect(transfer()).rejects.toMatchObject(refused("invalid", "profile careful or the channel hook"));
    await rouse.restart({
      config: { ...config, ...configWith({ channels: { hook: { ...channels.hook, users: ["admin", team] } } }) },
    });
    const asked = await park(rouse, task);
    await expect(transfer()).rejects.toMatchObject(refused("conflict", "not finished"));
    const run = await rouse.output(await decide(rouse, asked, "approve", { always: true }));

    expect(await transfer()).toMatchObject({ team, last_run: { run_id: run.run_id, team } });
    expect((await rouse.call("list_grants")).items).toEqual([]);
    expect(await rouse.output(run, dev)).toMatchObject({ final_answer: run.final_answer, tokens: run.tokens });
    expect((await rouse.call("get_conversation", { conversation_id: run.conversation_id }, dev)).cards).not.toEqual([]);
    expect((await rouse.call("list_approvals", {}, dev)).items).toMatchObject([{ team, decided_by: "admin" }]);
    const usage = await rouse.call("get_usage", { team }, dev);
    expect(usage).toMatchObject({ by_task: [{ task_id }], cost_limits: [{ scope: "team", title: team }] });
    expect((await changesOf(rouse, task, dev)).at(-1)).toMatchObject({
      action: "transferred",
      user: "admin",
      changed: { owner: { old: "admin", new: team } },
    });

    await rouse.call("remove_team_member", { team_id: team, user_id: "admin" });
    for (const list of ["list_task_runs", "list_approvals", "list_conversations"]) {
      expect((await rouse.call(list)).items, list).toEqual([]);
    }
    // What its agent made before stays with the former owner.
    expect((await rouse.call("list_tasks")).items).toMatchObject([{ title: "made", team: null }]);
  });

  test.skipIf(database.skip)(`a transfer takes replies along, those of format 1 too, on ${database.kind}`, async () => {
    const script = ({ messages }) =>
      messages.at(-1).text.includes("Make one") ? { calls: [create("made")] } : { text: "Done." };
    const rouse = await startEngine({ database, config: configWith(), script });
    const dev = await rouse.addUser("dev");
    await rouse.call("create_team", { name: team, members: ["admin", "dev"] });
    const { task_id } = await createTask(rouse);
    const { conversation_id } = await rouse.output(await rouse.call("run_task", { task_id }));
    await rouse.call("post_message", { conversation_id, text: "Make one" });
    const { approval_id } = await pending(rouse);
    await rouse.engine.core.store.write(({ db }) =>
      db.updateTable("turns").set({ task_id: null }).where("run_id", "is", null).execute(),
    );
    const transfer = () => rouse.call("transfer_task", { task_id, team });
    await expect(transfer()).rejects.toMatchObject(refused("conflict", "not finished"));
    await rouse.call("cancel_turn", { conversation_id });
    await transfer();
    await rouse.call("remove_team_member", { team_id: team, user_id: "admin" });
    expect((await rouse.call("list_approvals", {}, dev)).items).toMatchObject([{ approval_id, team }]);
    expect((await rouse.call("list_approvals")).items).toEqual([]);
  });
}

test("a declared task keeps its history only for a team of its owner's", async () => {
  const declare = (more = {}) => ({
    tasks: { declared: ["kept", "lost"].map((name) => ({ name, prompt: "Look.", cron: "@daily", ...more[name] })) },
  });
  const rouse = await startEngine({ config: declare() });
  const dev = await rouse.addUser("dev");
  await rouse.call("create_team", { name: team, members: ["admin", "dev"] });
  await rouse.call("create_team", { name: "others", members: ["dev"] });
  const [lost, kept] = (await rouse.call("list_tasks")).items;
  await expect(rouse.call("transfer_task", { task_id: kept.task_id, team })).rejects.toMatchObject({
    code: "conflict",
  });
  const run = await rouse.output(await rouse.call("run_task", { task_id: kept.task_id }));

  const config = declare({ kept: { team: "Platform", prompt: "Look again." }, lost: { team: "others" } });
  await rouse.restart({ config });
  await rouse.restart({ config });
  expect((await rouse.call("list_tasks", {}, dev)).items).toMatchObject([
    { name: "lost", team: "others", last_run: null },
    { task_id: kept.task_id, team, last_run: { run_id: run.run_id } },
  ]);
  expect(summary(await changesOf(rouse, kept, dev))).toEqual(
    ["created", "transferred", "updated"].map((action) => `${action} config null`),
  );
  expect(summary(await changesOf(rouse, lost))).toEqual(["created config null", "cancelled config null"]);
});

test("a task's changes name people, agents and Rouse, hold no secret, and are bounded", async () => {
  const script = ({ prompt, step }) => {
    const task_id = prompt.match(/^Pause (task_\w+)/)?.[1];
    if (!task_id) return { status: 400 };
    return step === 0 ? { calls: [{ name: "pause_task", args: { task_id } }] } : { text: "Done." };
  };
  const rouse = await startEngine({ script, config: { tasks: { auto_disable_after: 1 } } });
  const dev = await rouse.addUser("dev");
  await rouse.call("create_team", { name: team, members: ["dev"] });
  const task = await rouse.call("create_task", { prompt: "Fail.", cron: "@daily", team }, dev);
  const act = (verb, more = {}) => rouse.call(`${verb}_task`, { task_id: task.task_id, ...more }, dev);
  await act("update", { prompt: `Fail with ${DUMMY_KEY}.` });
  await act("update", { cron: "@daily" });
  const { run_id } = await rouse.run({ prompt: `Pause ${task.task_id}`, team }, dev);
  await act("resume");
  await act("resume");
  const { next_fire_at } = await act("snooze", { until: "in 2 days" });
  rouse.advanceTo(next_fire_at);
  await expect.poll(async () => (await act("get")).status).toBe("disabled");
  await act("resume");
  await rouse.call("admin_pause_task", { task_id: task.task_id });

  const changes = await changesOf(rouse, task, dev);
  expect(summary(changes)).toEqual([
    "created person dev",
    "updated person dev",
    "paused agent platform",
    "resumed person dev",
    "snoozed person dev",
    "disabled rouse null",
    "resumed person dev",
    "paused person admin",
  ]);
  const masked = { old: "Fail.", new: "Fail with [redacted]." };
  expect(changes[1].changed).toEqual({ prompt: masked, title: masked });
  expect(changes[2].run_id).toBe(run_id);
  expect(changes[4].changed.next_fire_at.new).toBe(next_fire_at);

  for (let count = 0; count < 200; count++) await act(count % 2 ? "pause" : "resume");
  const kept = await rouse.db.selectFrom("task_changes").select("action").where("task_id", "=", task.task_id).execute();
  expect([kept.length, kept[0].action]).toEqual([201, "created"]);
});
