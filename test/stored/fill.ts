/** Makes every kind of record through the operations, and leaves work of every kind unfinished. */
import { expect, onTestFinished } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { rollUpSpend } from "../../src/engine/usage/roll-up.ts";
import { createTask, decide, PROFILE, park } from "../approvals/support.ts";
import { ended, startGoal } from "../goals/support.ts";
import { ingest } from "../knowledge/support.ts";
import { write } from "../maintenance/support.ts";
import { approveLogin, startOAuthServer } from "../mcp-servers/oauth-server.ts";
import { SECRET, startReceiver, until } from "../notices/support.ts";
import { say } from "../runs/support.ts";
import { startGitHub } from "../support/forges/github.ts";
import { startHttp } from "../support/http.ts";
import { addLink } from "../support/links.ts";
import { act, settled } from "../triggers/support.ts";
import { when } from "../waits/support.ts";
import { script } from "./script.ts";

const WEBHOOK_SECRET = "dummy-webhook-secret";
const STATUSES = { "/up": 200, "/down": 503, "/gone": 404 };
const channel = (name) => ({ kind: "webhook", url: `\${CHANNELS}/${name}`, secret: SECRET });
const ALERTED = { on: "webhook.alerts", bind: { status: "status" }, prompt: "It is {{status}}." };

const config = {
  prices: { "local/test": { input: 1, output: 2 } },
  access_profiles: {
    careful: PROFILE,
    commanding: { allow: ["shell"], workspace: "temporary", shell: { sandbox: "none" } },
    proposing: { allow: ["write_file"], ask: ["open_pull_request"], repos: ["git/acme/*"] },
  },
  forges: { git: { kind: "github", url: `\${FORGE}`, token: `\${FORGE_TOKEN}` } },
  channels: { up: channel("up"), down: channel("down"), gone: channel("gone") },
  webhooks: { alerts: { kind: "token", secret: WEBHOOK_SECRET, fields: { status: "status" } } },
  tasks: {
    auto_disable_after: 1,
    declared: [
      { name: "weekly", cron: "30 8 * * fri", timezone: "Europe/Berlin", prompt: "Plan the week." },
      { name: "alerted", ...ALERTED, when: ["status == firing"] },
      { name: "holding", ...ALERTED, when: ["status == flapping"], debounce_seconds: 600 },
    ],
  },
};

const start = (rouse, task) => act(rouse, "run", task);

async function pastRuns(rouse) {
  const cron = (fields) => rouse.call("create_task", { prompt: "Look.", cron: "@daily", ...fields });
  const delegated = await rouse.run({ title: "Zählen 数える", prompt: "Delegate.", notify: ["up", "gone"] });
  await expect
    .poll(async () => (await rouse.output(delegated)).deliveries.map(({ status }) => status).sort())
    .toEqual(["delivered", "failed"]);
  await rouse.run({ prompt: "Ramble." });

  const failing = await cron({ prompt: "Fail.", cron: "1 8 * * *" });
  rouse.advance(MINUTE);
  await rouse.until(failing, "failed");

  const thrifty = await cron({ cron: "2,3 8 * * *", daily_cost_limit_usd: 0.0001, mode: "queue", missed: "skip" });
  rouse.advance(MINUTE);
  await rouse.until(thrifty, "succeeded");
  rouse.advance(MINUTE);
  await rouse.until(thrifty, "succeeded", "skipped");

  const hanging = await cron({ prompt: "Hang.", token_budget: 50_000, timeout_seconds: 600, model: "local/other" });
  await start(rouse, hanging);
  await expect.poll(() => rouse.model.requests.at(-1).prompt).toMatch(/^Hang/);
  await act(rouse, "cancel", hanging);
  await rouse.until(hanging, "cancelled");

  await act(rouse, "pause", await cron({ precheck: "git log -1", timezone: "Asia/Tokyo" }));
  await act(rouse, "snooze", await cron(), { until: "in 30 days" });
  await say(rouse, await rouse.call("create_conversation"), "Remind me.");
}

async function files(rouse) {
  const { script } = rouse.model;
  const calls = [
    { name: "write_file", args: { path: "report.csv", text: "a,b\n" } },
    { name: "finish", args: { outcome: "done", answer: "Attached.", files: ["report.csv"] } },
  ];
  rouse.model.script = (request) => (request.prompt === "Report." ? { calls } : script(request));
  expect((await rouse.run({ prompt: "Report." })).files).toHaveLength(1);
}

async function trials(rouse) {
  const { script } = rouse.model;
  const calls = [{ name: "kb_write", args: { path: "tried.md", text: "Tried." } }];
  rouse.model.script = (request) => (request.prompt === "Try." && request.step === 0 ? { calls } : script(request));
  const { pairs } = await rouse.call("create_trial", { task_id: (await rouse.run()).task_id, prompt: "Try." });
  expect((await rouse.output(pairs[0].after)).would_do).toHaveLength(1);
}

/** A state that was saved, and one that a retry would save. */
async function states(rouse) {
  const marking = { access_profile: "commanding", precheck: 'echo news | tee "$ROUSE_STATE/seen"' };
  expect(await rouse.run(marking)).toMatchObject({ status: "succeeded" });
  expect(await rouse.run({ ...marking, prompt: "Fail." })).toMatchObject({ status: "failed" });
}

async function repositories(rouse, forge) {
  const repo = `git/${await forge.repo("app")}`;
  const task = await createTask(rouse, {
    prompt: "Propose.",
    run_at: "in 119 days",
    access_profile: "proposing",
    repo,
  });
  expect((await rouse.output(await decide(rouse, await park(rouse, task)))).links).toHaveLength(1);
}

/** A run that waits for its provider, one for its retry, and what a crash leaves of a call under a cost limit. */
async function waits(rouse) {
  const waiting = await when(rouse, await rouse.fire({ prompt: "Wait." }), { waiting_for: "provider" });
  await rouse.until(
    await rouse.call("create_task", { prompt: "Fail.", run_at: "now", retries: 1 }),
    "failed",
    "queued",
  );
  const call = { id: "call_lost", owner_id: rouse.engine.admin.userId, cost_nanos: 1, expires_at: rouse.clock.now() };
  await write(rouse, (db) => db.insertInto("calls_in_flight").values(call));
  return { waiting: waiting.run_id };
}

/** Only PostgreSQL writes these, so they are put in by hand. */
async function reloads(rouse) {
  const reload = { id: 1, leader: null, expires_at: 0, reload_id: null, fingerprint: "{}" };
  await write(rouse, (db) => db.insertInto("reloads").values(reload));
  const machine = { id: "other", name: "node-b, process 1", seen_at: rouse.clock.now() };
  await write(rouse, (db) => db.insertInto("machines").values(machine));
}

/** Written directly, and for a calendar that the config lacks, so that opening the fixture fetches nothing. */
async function calendars(rouse) {
  await write(rouse, (db) => db.insertInto("calendars").values({ name: "holidays", source: "a", digest: "b" }));
  const span = { calendar: "holidays", wall: 1, starts_at: Date.UTC(2027, 11, 25), ends_at: Date.UTC(2027, 11, 27) };
  await write(rouse, (db) => db.insertInto("calendar_spans").values(span));
}

/** A question that waits, a link and a code. The bot's rows are written directly, since opening must reach no chat app. */
async function people(rouse) {
  const { script } = rouse.model;
  const calls = [{ name: "ask_user", args: { question: "Which?", choices: ["Red", "Blue"] } }];
  rouse.model.script = (request) => (request.prompt === "Wonder." ? { calls } : script(request));
  const run = await when(rouse, await rouse.fire({ prompt: "Wonder.", question_timeout_seconds: 86_400 }), {
    waiting_for: "answer",
  });
  const { admin } = rouse.engine;
  await addLink(rouse, admin);
  await rouse.call("create_link_code");
  const owned = { created_at: rouse.clock.now(), owner_id: admin.userId };
  const notice = JSON.stringify({ type: "question", heading: "A question", text: "", path: "/", facts: {} });
  const rows = {
    bot_leases: { bot: "telegram:1", holder: "other", expires_at: 0 },
    bot_updates: { ...owned, id: "telegram:1 7" },
    bot_messages: { ...owned, id: "telegram:1 2 3", channel: "app", chat: "2", message: "3", notice, buttons: "[]" },
    bot_turns: { turn_id: "turn_gone", channel: "app", place: "{}" },
  };
  for (const [table, row] of Object.entries(rows)) await write(rouse, (db) => db.insertInto(table).values(row));
  return { question: run.waiting_detail };
}

async function approvals(rouse) {
  // Each on a day of its own, so that no answer depends on the order of tasks that fire together.
  let days = 120;
  const asking = () => createTask(rouse, { prompt: "Ask.", run_at: `in ${days++} days` });
  const granted = await asking();
  await rouse.output(await decide(rouse, await park(rouse, granted), "approve", { always: true }));
  await rouse.output(await decide(rouse, await park(rouse, await asking()), "deny", { reason: "Not today." }));
  const { approval_id, run_id } = await park(rouse, await asking());
  return { granted: granted.task_id, approval: approval_id, parked: run_id };
}

async function knowledge(rouse) {
  await rouse.call("kb_write", { path: "notes/style.md", text: "Keep reports short." });
  await rouse.call("kb_write", { path: "notes/old.md", text: "Out of date." });
  await rouse.call("kb_delete", { path: "notes/old.md" });
  await ingest(rouse, "handbook", { "on-call.md": "The rota rotates on Mondays.", "café.md": "Crème brûlée, 東京." });
  await ended(rouse, await startGoal(rouse, { done_when: "Both are found.", deadline: "in 2 days" }));
  const documents = [{ path: "late.md", text: "A straggler." }];
  return { ingest: (await rouse.call("kb_ingest", { name: "handbook", documents, more: true })).ingest_id };
}

async function accounts({ rouse, admin, addUser }) {
  const ops = await addUser("ops");
  await ops.call("create_task", { prompt: "Mine alone.", cron: "@monthly" });
  await ops.call("kb_write", { path: "mine.md", text: "My own reports." });
  await admin.call("create_team", { name: "platform", members: ["ops"] });
  await ops.call("create_task", { prompt: "Ours together.", cron: "0 0 2 * *", team: "platform" });
  const disabled = await addUser("former");
  await rouse.call("bind_user", { user_id: "former", subject: "1", issuer: "https://id.example.com" });
  await rouse.call("disable_user", { user_id: "former" });
  const { token: agent } = await admin.call("create_token", { name: "outside", agent: true, profile: "read-only" });
  const { path } = await admin.call("create_sign_in_link", {});
  const { headers } = await admin.send("POST", "/v1/session", { token: admin.token });
  return {
    tokens: { admin: admin.token, ops: ops.token, agent, disabled: disabled.token },
    session: { code: path.split("=")[1], cookie: headers.get("set-cookie").match(/=([^;]+)/)[1] },
  };
}

/** One that is done, and one that waits for the browser. Their server is then taken out of the config. */
async function logins(rouse) {
  rouse.swap({ ...config, mcp_servers: { crm: { url: (await startOAuthServer()).url } } });
  await rouse.call("finish_mcp_login", await approveLogin(rouse, "crm"));
  await approveLogin(rouse, "crm");
  rouse.swap(config);
}

/** The engine that it returns has stopped working, so that nothing changes any more. */
export async function fill(database) {
  const receiver = await startReceiver(({ path }) => ({ status: STATUSES[path] }));
  const forge = await startGitHub();
  onTestFinished(forge.stop);
  const http = await startHttp({
    database,
    config,
    env: { CHANNELS: receiver.url, FORGE: forge.url, FORGE_TOKEN: forge.config.token },
    script: script({ interrupting: true }),
  });
  const { rouse } = http;
  const alert = (status) => http.as(WEBHOOK_SECRET).send("POST", "/hooks/alerts", { status });
  const declared = async (search) => (await rouse.call("list_tasks", { search })).items[0];

  const access = await accounts(http);
  await logins(rouse);
  await pastRuns(rouse);
  // The calls that follow stay outside the totals.
  await rollUpSpend(rouse.engine.core, 1000);
  await states(rouse);
  await files(rouse);
  await trials(rouse);
  await repositories(rouse, forge);
  await reloads(rouse);
  await http.admin.call("preview_schedule", { cron: "0 9 * * *" }, { idempotencyKey: "kept" });
  const ids = {
    ...(await approvals(rouse)),
    ...(await knowledge(rouse)),
    ...(await waits(rouse)),
    ...(await people(rouse)),
  };

  const [alerted, holding] = [await declared("alerted"), await declared("holding")];
  await alert("firing");
  await alert("flapping");
  await settled(rouse);
  await rouse.until(alerted, "succeeded");
  const undecided = await rouse.call("create_task", {
    prompt: "Read it.",
    on: "kb.document_changed",
    scope: "handbook",
  });

  const undelivered = await rouse.run({ notify: ["down"] });
  await until(rouse, undelivered, { status: "pending", error: expect.any(String) });
  const interrupted = await rouse.fire({ prompt: "Be interrupted." });
  await expect
    .poll(() => rouse.model.requests.at(-1))
    .toMatchObject({ prompt: expect.stringMatching(/^Be int/), step: 1 });

  const stopped = rouse.engine.stop();
  rouse.clock.fire(10_000);
  await stopped;
  await calendars(rouse);
  await rouse.call("kb_write", { kb: "handbook", path: "news.md", text: "Nobody has heard of this yet." });
  const queued = await start(rouse, await createTask(rouse));
  const goal = await startGoal(rouse);
  Object.assign(ids, {
    undecided: undecided.task_id,
    holding: holding.task_id,
    undelivered: undelivered.run_id,
    interrupted: interrupted.run_id,
    queued: queued.run_id,
    goal: goal.goal_id,
  });
  return { rouse, about: { at: new Date(rouse.clock.now()).toISOString(), config, ...access, ids } };
}
