/** Who reaches what a team owns. It goes by the list of operations, so a new one is walked as soon as it exists. */
import { expect, test } from "vitest";
import { configWith } from "../approvals/support.ts";
import { startWithApp } from "../chat-apps/support.ts";
import { startReceiver } from "../notices/support.ts";
import { APPS } from "../support/chat-apps/index.ts";
import { databases } from "../support/databases.ts";
import { scratchFolder } from "../support/engine.ts";
import { startHttp, watch } from "../support/http.ts";
import { addLink } from "../support/links.ts";
import { put } from "../workspace/support.ts";

/** It is in all of the team's words, and in nobody else's. */
const MARK = "marigold";
const team = "platform";
const NOTE = { path: "note.md" };
const TASK = { prompt: "Wait.", cron: "@yearly" };
const BODIES = {
  create_task: TASK,
  update_task: { title: `Another ${MARK}` },
  snooze_task: { until: "in 500 days" },
  transfer_task: { team },
  preview_schedule: { cron: "@daily" },
  post_message: { text: "Hello." },
  update_conversation: { title: "Renamed" },
  decide_approval: { decision: "deny" },
  answer_question: { answer: "Red." },
  test_channel: { channel: "hook" },
  create_goal: { objective: "Wait." },
  get_run_file: { name: "report.txt" },
  kb_search: { query: "note" },
  kb_read: NOTE,
  kb_write: { path: "other.md", text: "More." },
  kb_delete: NOTE,
};
/** Ids of what no team can own. `event_id` and `ingest_id` name what is shared. */
const NOT_A_TEAMS = ["token_id", "link_id", "event_id", "ingest_id"];
/** What a member is told, where the thing is found but does not suit the operation. */
const FOR_MEMBERS = { update_conversation: "conflict", delete_conversation: "conflict", test_trigger: "invalid" };
const LAST = ["cancel_run", "cancel_task", "delete_run", "delete_task"];

const TOOLS = ["list_tasks", "list_task_runs", "list_events", "list_goals", "kb_search"];
function script({ prompt, step, messages }) {
  const [verb, task_id] = prompt.match(/^\w+|task_\w+/g);
  const calls = {
    Ask: [{ name: "list_event_types" }, { name: "list_task_options" }],
    Wonder: [{ name: "ask_user", args: { question: `Which ${MARK}?` } }],
    Report: [{ name: "finish", args: { outcome: "done", answer: MARK, files: ["report.txt"] } }],
    Look: [...TOOLS.map((name) => ({ name, args: BODIES[name] })), { name: "get_task", args: { task_id } }],
  }[verb];
  if (verb === "Fail") return { status: 400 };
  if (!calls || messages.at(-1).text === "Hello.") return { hang: true };
  return step === 0 ? { calls } : { text: messages.map(({ role, text }) => (role === "tool" ? text : "")).join("\n") };
}

/** One of everything that a team can own. `only` has the ids that single operations need in another state. */
async function thingsOf(rouse, user) {
  const caller = await rouse.callerOf(user.token);
  const fields = (verb, more = {}) => ({ prompt: `${verb} ${MARK}.`, team, access_profile: "careful", ...more });
  const pending = async (list) => {
    const read = async () => (await user.call(list, { status: "pending" })).items;
    await expect.poll(read).toHaveLength(1);
    return (await read())[0];
  };
  const { task_id } = await user.call("create_task", fields("Wait", { cron: "@yearly" }));
  const { run_id } = await user.call("run_task", { task_id });
  const reported = await rouse.run(fields("Report"), caller);
  const failed = await rouse.run(fields("Fail"), caller);
  await rouse.fire(fields("Ask"), caller);
  const first = (await pending("list_approvals")).approval_id;
  await user.call("decide_approval", { approval_id: first, decision: "approve", always: true });
  const { approval_id } = await pending("list_approvals");
  const [{ grant_id }] = (await user.call("list_grants", {})).items;
  await rouse.fire(fields("Wonder", { question_timeout_seconds: 600 }), caller);
  const { question_id } = await pending("list_questions");
  const { goal_id } = await user.call("create_goal", { objective: `Find the ${MARK}.`, team });
  await user.call("kb_write", { ...NOTE, text: `A note on the ${MARK}.`, team });
  const { trial_id } = await user.call("create_trial", { task_id: failed.task_id, prompt: `Wait ${MARK}.` });
  const { conversation_id } = reported;
  return {
    ids: { task_id, run_id, approval_id, grant_id, question_id, goal_id, conversation_id, trial_id },
    only: {
      get_run_file: { run_id: reported.run_id },
      retry_run: { run_id: failed.run_id },
      create_trial: { task_id: failed.task_id },
    },
  };
}

/** Each way to aim an operation at the team: by an id, and by its name. */
function aimsOf({ name, input }, { ids, only }) {
  const fields = Object.keys(input.shape);
  const byId = fields
    .filter((field) => field.endsWith("_id") && !NOT_A_TEAMS.includes(field))
    .map((field) => {
      expect(ids, `${name} takes an id that this test does not know`).toHaveProperty(field);
      return { ...BODIES[name], [field]: ids[field], ...only[name] };
    });
  return fields.includes("team") && name !== "transfer_task" ? [...byId, { ...BODIES[name], team }] : byId;
}

/** What came of a call, and all that it told. */
async function attempt(call, name, input) {
  try {
    const output = await call(name, input);
    return { code: "ok", text: output instanceof Blob ? await output.text() : JSON.stringify(output) };
  } catch (error) {
    return { code: error.code, text: error.message };
  }
}

for (const database of databases) {
  test.skipIf(database.skip)(`a team's things reach its members and nobody else, on ${database.kind}`, async () => {
    const workspace = scratchFolder();
    put(workspace, { "report.txt": MARK });
    const ask = ["list_event_types", "list_task_options"];
    const channels = { hook: { ...(await startReceiver()).hook(), users: "*" } };
    const config = configWith({ channels }, { allow: ["read_file"], ask, workspace, users: [team] });
    config.agent = { chat_profile: "standard" };
    const { rouse, admin, addUser, as } = await startHttp({ database, config, script });
    const [owner, mate, former, stranger] = await Promise.all(["owner", "mate", "former", "stranger"].map(addUser));
    await admin.call("create_team", { name: team, members: ["owner", "former"] });
    const streams = await Promise.all([owner, mate, former, stranger, admin].map((user) => watch(user)));
    const heard = () => streams.map(({ events }) => JSON.stringify(events).includes(MARK));
    await admin.call("add_team_members", { team_id: team, members: ["mate"] });
    await admin.call("remove_team_member", { team_id: team, user_id: "former" });

    const things = await thingsOf(rouse, owner);
    await expect.poll(heard).toEqual([true, true, false, false, false]);
    const { operations } = rouse.engine;
    const forUsers = operations.filter(({ audience }) => audience !== "admins");
    const isTool = ({ name }) => operations.find((operation) => operation.name === name).audience === "tool";
    const agent = as((await owner.call("create_token", { agent: true })).token);
    const lent = (name, input) => owner.call("call_tool", { name, arguments: input });
    const { tools } = await owner.call("list_tools", {});
    const isLent = ({ name }) => tools.some((tool) => tool.name === name);
    const outsiders = { former: former.call, stranger: stranger.call, admin: admin.call, agent: agent.call, lent };

    for (const [who, call] of Object.entries(outsiders)) {
      const isAgent = who === "agent" || who === "lent";
      for (const operation of who === "lent" ? forUsers.filter(isLent) : forUsers) {
        const { name, effect } = operation;
        for (const input of aimsOf(operation, things)) {
          const { code, text } = await attempt(call, name, input);
          const byName = "team" in input && !("task_id" in input);
          const refusal = isAgent && (byName || !isTool(operation)) ? "forbidden" : byName ? "invalid" : "not_found";
          expect([code, text.includes(MARK)], `${who}: ${name}: ${text}`).toEqual([refusal, false]);
        }
        if (effect !== "read") continue;
        const { text } = await attempt(call, name, BODIES[name] ?? {});
        expect(text, `${who}: ${name}`).not.toContain(MARK);
        // The ledger is shared, and has the ids.
        if (name !== "list_events") expect(text, `${who}: ${name}`).not.toContain(things.ids.task_id);
      }
    }
    for (const { name, effect } of operations.filter(({ audience }) => audience === "admins")) {
      expect((await attempt(mate.call, name, things.ids)).code, name).toMatch(/forbidden|invalid/);
      if (effect === "read") expect((await attempt(admin.call, name, {})).text, name).not.toContain(MARK);
    }
    await expect(agent.send("GET", "/v1/stream")).resolves.toMatchObject({ status: 403 });

    // A member's own run finds nothing of the team's, and the team's run nothing of a member's.
    const caller = await rouse.callerOf(owner.token);
    const own = await owner.call("create_task", { ...TASK, title: "Dandelion" });
    const look = async (task_id, more = {}) =>
      (await rouse.run({ prompt: `Look at ${task_id}.`, ...more }, caller)).final_answer;
    const [asMember, asTeam] = [await look(things.ids.task_id), await look(own.task_id, { team })];
    expect([asMember, asTeam].map((text) => [MARK, "Dandelion"].map((word) => text.includes(word)))).toEqual([
      [false, true],
      [true, false],
    ]);

    // Nor does a teammate reach what a member owns alone.
    const { token_id } = await owner.call("create_token", {});
    const link_id = await addLink(rouse, caller);
    const { conversation_id } = await owner.call("create_conversation", {});
    const personal = { task_id: own.task_id, conversation_id, token_id, link_id };
    for (const { name, input } of forUsers) {
      for (const [field, id] of Object.entries(personal).filter(([field]) => field in input.shape)) {
        expect((await attempt(mate.call, name, { ...BODIES[name], [field]: id })).code, name).toBe("not_found");
      }
    }

    const lists = ["list_tasks", "list_task_runs", "list_approvals", "list_questions", "list_grants", "list_goals"];
    for (const name of [...lists, "get_overview"]) {
      expect((await attempt(mate.call, name, {})).text, name).toContain(`"team":"${team}"`);
      expect((await attempt(owner.call, name, { team })).text, name).not.toContain("Dandelion");
    }
    for (const [who, user] of Object.entries({ mate, owner })) {
      const aimed = who === "mate" ? things : await thingsOf(rouse, owner);
      for (const operation of forUsers.toSorted((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name))) {
        for (const input of aimsOf(operation, aimed)) {
          const { code, text } = await attempt(user.call, operation.name, input);
          expect.soft(code, `${who}: ${operation.name}: ${text}`).toBe(FOR_MEMBERS[operation.name] ?? "ok");
        }
      }
      expect(await user.call("get_approval", { approval_id: aimed.ids.approval_id })).toMatchObject({
        decided_by: who,
      });
      expect(await user.call("get_question", { question_id: aimed.ids.question_id })).toMatchObject({
        answered_by: who,
      });
    }

    // An open stream loses the team with its reader, and goes on with their own things.
    await admin.call("remove_team_member", { team_id: team, user_id: "mate" });
    await rouse.run({ prompt: "Fail, tulip.", team }, caller);
    await rouse.run({ prompt: "Fail, daisy." }, await rouse.callerOf(mate.token));
    const told = (index) => JSON.stringify(streams[index].events);
    await expect.poll(() => [told(0).includes("tulip"), told(1).includes("daisy")]).toEqual([true, true]);
    expect([told(1).includes("tulip"), ...heard().slice(2)]).toEqual([false, false, false, false]);
  });
}

test("in a chat app, each member is told and may act, and nobody else", async () => {
  const users = [team, "former", "stranger", "admin"];
  const { rouse, app, link, say, press, notice, reread } = await startWithApp(APPS.telegram, { channel: { users } });
  const callers = { admin: rouse.engine.admin };
  for (const name of ["owner", "mate", "former", "stranger"]) callers[name] = await rouse.addUser(name);
  await rouse.call("create_team", { name: team, members: ["owner", "mate", "former"] });
  for (const [name, caller] of Object.entries(callers)) expect(await link(name, caller)).toContain("now linked");
  const send = (prompt, more = {}) => notice(prompt, app.dm("mate"), { team, ...more }, callers.owner);
  await send("Report.");
  await send("Make one.");
  await send("Ask me.", { question_timeout_seconds: 6000 });
  const got = (name) => app.messages(app.dm(name)).slice(1);
  expect(Object.keys(callers).map((name) => got(name).length)).toEqual([0, 3, 3, 3, 0]);

  await rouse.call("remove_team_member", { team_id: team, user_id: "former" });
  const [answer, call, question] = got("former");
  expect(await press("former", call, "Approve")).toBe("You cannot use this button.");
  expect(await press("former", question, "Red")).toBe("You cannot use this button.");
  for (const replyTo of [answer, question]) expect(await say("former", "Red", { replyTo })).toContain("no longer kept");
  const told = app.told("former");

  expect(await press("mate", got("mate")[1], "Approve")).toContain("Approved.");
  expect(await say("owner", "Blue", { replyTo: got("owner")[2] })).toContain("Answered.");
  expect(await say("mate", "Why so?", { replyTo: got("mate")[0] })).toContain("Heard Why so");
  expect(reread(got("owner")[1]).text).toMatch(/approved by mate/i);
  expect(await say("mate", "Remind me.")).toContain("open only to your team");
  expect(app.told("former")).toEqual(told);
  expect([got("stranger"), got("admin")]).toEqual([[], []]);
});
