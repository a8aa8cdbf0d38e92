import { describe, expect, test } from "vitest";
import { configWith, createTask, decide, park, pending } from "../approvals/support.ts";
import { startReceiver } from "../notices/support.ts";
import { databases } from "../support/databases.ts";
import { startHttp } from "../support/http.ts";
import { addLink } from "../support/links.ts";
import { when } from "../waits/support.ts";

const TASK = { prompt: "Check the backups.", cron: "0 9 * * *" };
const NOTE = { path: "backups.md" };
const BODIES = {
  create_task: TASK,
  update_me: { timezone: "UTC" },
  update_task: { title: "Changed" },
  snooze_task: { until: "in 3 days" },
  post_message: { text: "Hello." },
  preview_schedule: { cron: "@daily" },
  test_trigger: { on: "task.run_failed", replay_days: 7 },
  decide_approval: { decision: "deny" },
  answer_question: { answer: "Red." },
  update_conversation: { title: "Renamed" },
  call_tool: { name: "list_task_options" },
  create_team: { name: "another" },
  add_team_members: { members: ["ops"] },
  transfer_task: { team: "platform" },
  bind_user: { subject: "1", issuer: "https://id.example.com" },
  start_mcp_login: { redirect_uri: "http://127.0.0.1:9/callback" },
  finish_mcp_login: { url: "http://127.0.0.1:9/callback?code=a&state=b" },
  dismiss_need: { problem: "provider:local" },
  create_user: { name: "third" },
  test_channel: { channel: "hook" },
  test_model: { model: "demo/echo" },
  create_goal: { objective: "Find the slow test." },
  kb_search: { query: "backups" },
  kb_read: NOTE,
  kb_write: { ...NOTE, text: "The backups are fine." },
  kb_delete: NOTE,
  kb_ingest: { documents: [{ path: "rota.md", text: "Who is on call." }] },
};

/** A shared base is open to its creator and to admins. */
const SHARED = ["kb_ingest", "kb_get_ingest", "kb_delete_base"];

const LAST = ["cancel_task", "admin_cancel_task", "delete_run", "delete_task", "delete_conversation"];

const ASKED = ["list_tasks", "list_task_runs"];
const REPLIES = {
  "Ask.": { calls: ASKED.map((name) => ({ name })) },
  "Wonder.": { calls: [{ name: "ask_user", args: { question: "Which?" } }] },
  "Fail.": { status: 400 },
};
const script = ({ prompt }) => REPLIES[prompt] ?? { hang: true };

/** One of everything, owned by `user`. */
async function thingsOf(rouse, user) {
  const { task_id } = await user.call("create_task", TASK);
  const { run_id } = await user.call("run_task", { task_id });
  const { conversation_id } = await user.call("create_conversation", {});
  const { token_id } = await user.call("create_token", {});
  const asker = await createTask(user, { prompt: "Ask." });
  await decide(user, await park(user, asker), "approve", { always: true });
  const { approval_id } = await pending(user);
  const [{ grant_id }] = (await user.call("list_grants", {})).items;
  const { goal_id } = await user.call("create_goal", BODIES.create_goal);
  await user.call("kb_write", BODIES.kb_write);
  const { name, ingest_id } = await user.call("kb_ingest", { name: "handbook", ...BODIES.kb_ingest });
  const caller = await rouse.callerOf(user.token);
  const { run_id: failed, task_id: tried } = await rouse.run({ prompt: "Fail." }, caller);
  const { trial_id } = await user.call("create_trial", { task_id: tried, prompt: "Hang." });
  const wondering = await rouse.fire({ prompt: "Wonder.", question_timeout_seconds: 600 }, caller);
  const question_id = (await when(rouse, wondering, { waiting_for: "answer" }, caller)).waiting_detail;
  const link_id = await addLink(rouse, caller);
  const ids = { task_id, run_id, conversation_id, token_id, approval_id, grant_id, goal_id, name, ingest_id };
  return { ...ids, question_id, link_id, trial_id, tried, failed };
}

function send(user, { name, route }, ids) {
  const special = { retry_run: ids.failed, create_trial: ids.tried }[name];
  const path = route.path.replace(/\{(\w+)\}/g, (_, field) => special ?? ids[field]);
  if (["POST", "PATCH"].includes(route.method)) return user.send(route.method, path, BODIES[name]);
  return user.send(route.method, BODIES[name] ? `${path}?${new URLSearchParams(BODIES[name])}` : path);
}

const outcome = ({ status, body }) => [status, body.error?.code];

for (const database of databases) {
  describe.skipIf(database.skip)(`the routes on ${database.kind}`, () => {
    async function start() {
      const channels = { hook: (await startReceiver()).hook() };
      return startHttp({ database, script, config: configWith({ channels }, { ask: ASKED, users: "*" }) });
    }

    test("each answers with its status and its declared output", async () => {
      const { rouse, admin, addUser } = await start();
      await addUser("ops");
      const { team_id } = await admin.call("create_team", { name: "platform", members: ["admin"] });
      const idle = (await admin.call("create_task", TASK)).task_id;
      const ids = { ...(await thingsOf(rouse, admin)), user_id: "ops", team_id };
      const last = (operation) => LAST.indexOf(operation.name);
      for (const operation of rouse.engine.operations.toSorted((a, b) => last(a) - last(b))) {
        // Its answer is no JSON. runs/files.test.ts calls it.
        if (operation.name === "get_run_file") continue;
        // They need an authorization server. mcp-servers/login.test.ts calls them.
        if (operation.name.endsWith("_mcp_login")) continue;
        const named = operation.name === "transfer_task" ? { task_id: idle } : ids;
        const { status, body } = await send(admin, operation, named);
        expect(status, `${operation.name}: ${body.error?.message}`).toBe(operation.effect === "create" ? 201 : 200);
        expect(operation.output.parse(body)).toEqual(body);
      }
    });

    test("each needs a token that is known", async () => {
      const { rouse, admin, as } = await start();
      const ids = { ...(await thingsOf(rouse, admin)), user_id: "admin" };
      for (const operation of rouse.engine.operations) {
        for (const token of ["", "rouse_unknown"]) {
          const answer = await send(as(token), operation, ids);
          expect(outcome(answer), operation.name).toEqual([401, "unauthenticated"]);
          expect(answer.headers.get("WWW-Authenticate")).toBe("Bearer");
        }
      }
    });

    test("another user's things are not found, even by an admin, and stay as they were", async () => {
      const { rouse, admin, addUser } = await start();
      const [owner, other] = [await addUser("owner"), await addUser("other")];
      const ids = await thingsOf(rouse, owner);
      const byId = rouse.engine.operations.filter(
        ({ name, audience, route }) =>
          audience !== "admins" && !SHARED.includes(name) && (route.path.includes("{") || BODIES[name] === NOTE),
      );
      expect(byId.length).toBeGreaterThanOrEqual(22);
      for (const user of [other, admin]) {
        for (const operation of byId) {
          expect(outcome(await send(user, operation, ids)), operation.name).toEqual([404, "not_found"]);
        }
        expect(outcome(await user.send("GET", `/v1/runs?task_id=${ids.task_id}`))).toEqual([404, "not_found"]);
        for (const list of [
          "tasks",
          "runs",
          "conversations",
          "approvals",
          "grants",
          "goals",
          "documents",
          "questions",
          "links",
        ]) {
          expect((await user.send("GET", `/v1/${list}`)).body.items).toEqual([]);
        }
        expect((await user.call("list_tokens", {})).items).toHaveLength(1);
        expect((await user.call("kb_search", BODIES.kb_search)).items).toEqual([]);
      }
      expect(await owner.call("get_goal", { goal_id: ids.goal_id })).toMatchObject({ status: "active" });
      expect(await owner.call("kb_read", NOTE)).toMatchObject({ version: 1 });
      expect(await owner.call("get_task", { task_id: ids.task_id })).toMatchObject({
        status: "active",
        title: TASK.prompt,
        last_run: { run_id: ids.run_id, finished_at: null },
      });
    });

    test("a shared base is changed only by its creator and by admins", async () => {
      const { rouse, admin, addUser } = await start();
      const [ids, other] = [await thingsOf(rouse, await addUser("owner")), await addUser("other")];
      const outcomes = [];
      for (const operation of rouse.engine.operations.filter(({ name }) => SHARED.includes(name))) {
        outcomes.push([
          operation.name,
          (await send(other, operation, ids)).status,
          (await send(admin, operation, ids)).status,
        ]);
      }
      expect(outcomes).toEqual([
        ["kb_ingest", 403, 201],
        ["kb_get_ingest", 404, 200],
        ["kb_delete_base", 403, 200],
      ]);
    });

    test("an id that holds odd characters is not found or invalid, never a failure", async () => {
      const { rouse, admin } = await start();
      for (const operation of rouse.engine.operations.filter(({ route }) => route.path.includes("{"))) {
        for (const id of ["a%00b", "%E0%A4%A", "a%2Fb", "%20", "x".repeat(5000)]) {
          const { status } = await send(admin, operation, new Proxy({}, { get: () => id }));
          expect([400, 404], `${operation.name} ${id.slice(0, 10)}`).toContain(status);
        }
      }
    });

    test("an agent's token reaches only tools, and a user no admin route", async () => {
      const { rouse, admin, as, addUser } = await start();
      const user = await addUser("ops");
      const agent = as((await admin.call("create_token", { agent: true })).token);
      const ids = { ...(await thingsOf(rouse, admin)), user_id: "ops" };
      for (const operation of rouse.engine.operations) {
        const { audience, name } = operation;
        expect((await send(agent, operation, ids)).status === 403, name).toBe(["people", "admins"].includes(audience));
        if (audience === "admins") expect(outcome(await send(user, operation, ids))).toEqual([403, "forbidden"]);
      }
      expect(outcome(await agent.send("GET", "/v1/stream"))).toEqual([403, "forbidden"]);
    });

    test("a list comes in pages, newest first", async () => {
      const { admin } = await start();
      for (const title of ["a", "b", "c"]) await admin.call("create_task", { ...TASK, title });
      const first = await admin.call("list_tasks", { limit: 2, status: "active", cursor: undefined });
      const second = await admin.call("list_tasks", { limit: 2, cursor: first.next_cursor });
      expect([first, second].map(({ items }) => items.map(({ title }) => title))).toEqual([["c", "b"], ["a"]]);
      expect(second.next_cursor).toBeNull();
    });
  });
}
