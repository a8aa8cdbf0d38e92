import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { DAY } from "../../src/base/clock.ts";
import { purgeCaches } from "../../src/engine/maintenance/commands.ts";
import { decide, pending } from "../approvals/support.ts";
import { startWithAgent } from "../external-agents/support.ts";
import { rowsOf, sweepNow, write } from "../maintenance/support.ts";
import { say } from "../runs/support.ts";
import { emit, listen } from "../triggers/support.ts";
import { put } from "../workspace/support.ts";
import { sandbox, sh, start, WAIT } from "./support.ts";

function withVariables(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return env;
}

test("date gives the task's zone, and a chat's is the default one", async () => {
  const { rouse, create, run, plan } = await start({ args: { default_timezone: "Asia/Tokyo" } });
  // Some machines have no file for a zone's former name.
  for (const timezone of ["Asia/Kolkata", "Asia/Calcutta"]) {
    const output = await run(await create({ timezone, precheck: "date +%z" }), sh("date +%z"));
    expect([output.prompt, output.final_answer]).toEqual(Array(2).fill(expect.stringContaining("\n+0530")));
  }
  plan(sh("date +%z; env | grep -c ROUSE_"));
  const { messages } = await say(rouse, await rouse.call("create_conversation"), "What time is it?");
  expect(messages.at(-1).text).toContain("\n+0900\n0");
});

test("ROUSE_EVENT is the event of an event's run, and cannot be written", async () => {
  const { rouse, plan, printed } = await start();
  const task = await listen(rouse, { access_profile: "worker" });
  const spoil = sandbox === "none" ? "true" : 'chmod +w "$ROUSE_EVENT"; echo >"$ROUSE_EVENT"';
  plan(sh(spoil), sh('cat "$ROUSE_EVENT"'));
  const event_id = await emit(rouse, { scope: "demo $(touch no) 'é'", n: 7 });
  const { final_answer } = await rouse.output((await rouse.until(task, "succeeded"))[0]);
  const [{ type, scope, subject, occurred_at, payload }] = (await rouse.call("list_events", { event_id })).items;
  expect(JSON.parse(final_answer.replace(/.*/, ""))).toEqual({ event_id, type, scope, subject, occurred_at, payload });
  expect(await printed(task, "printenv ROUSE_EVENT || echo none")).toBe("none");
});

test("a bound name in a command gets a warning, in a declared task too", async () => {
  const fields = { bind: { sha: "kind" }, setup: "git show {{ sha }}", precheck: "echo {{sha}}", verify: "x {{sha}}" };
  const entry = { name: "a", on: "job.completed", scope: "demo", prompt: "Go.", access_profile: "worker", ...fields };
  const { rouse } = await start({ config: { tasks: { declared: [entry] } } });
  const about = (...names) => names.map((name) => expect.stringMatching(`${name} has {{sha}}.*ROUSE_EVENT`));
  const ofEvent = ({ warnings }) => warnings.filter((warning) => warning.includes("ROUSE_EVENT"));
  expect(ofEvent(rouse.engine.core.config).sort()).toEqual(about("precheck", "setup", "verify"));
  const task = await listen(rouse, { access_profile: "worker", ...fields });
  expect(ofEvent(task)).toEqual(about("precheck", "setup", "verify"));
  const change = { task_id: task.task_id, precheck: "docker ps --format '{{.ID}} {{end}}'", clear: ["setup"] };
  expect(ofEvent(await rouse.call("update_task", change))).toEqual(about("verify"));
});

test("a run with no command makes no folder and no row", async () => {
  const { rouse, create, run, inHome } = await start();
  expect(await run(await create())).toMatchObject({ status: "succeeded" });
  expect([inHome("commands"), inHome("caches")]).toEqual([undefined, undefined]);
  expect(await rowsOf(rouse, "task_states")).toEqual([]);
});

test("an external agent gets the same, and what it leaves in the state is saved", async () => {
  const { rouse, run } = await startWithAgent({ profile: { shell: { sandbox } } });
  const steps = [{ sh: 'date +%z >>"$ROUSE_STATE/log"; touch "$ROUSE_CACHE/a" && cat "$ROUSE_STATE/log"' }];
  const { task_id } = await run(steps, { timezone: "Asia/Tokyo" });
  expect((await rouse.output(await rouse.call("run_task", { task_id }))).final_answer).toBe("+0900\n+0900");
});

test("the sweep removes caches by age and total size, and what a crash has left", async () => {
  const { rouse, create, fire, printed, inHome, workspace } = await start();
  const tasks = [await create(), await create(), await create()];
  const cached = (...wanted) => expect(inHome("caches").sort()).toEqual(wanted.map((at) => tasks[at].task_id).sort());
  const fill = 'cd "$ROUSE_CACHE"; ls; head -c 1000000 /dev/urandom >file';
  for (const task of tasks) {
    expect(await printed(task, fill)).toBe("");
    rouse.advance(5 * DAY);
  }
  mkdirSync(join(rouse.home, "commands/turn_gone.1/state"), { recursive: true });
  await sweepNow(rouse);
  cached(1, 2);
  await expect.poll(() => inHome("commands")).toEqual([]);
  expect(await printed(tasks[1], fill)).toBe("file");

  const busy = await fire(tasks[2], sh('until [ -e go ]; do sleep 0.02; done; ls "$ROUSE_STATE" "$ROUSE_CACHE"'));
  await expect.poll(() => inHome("commands").length && rouse.model.requests.at(-1).step === 0).toBe(true);
  rouse.advance(1000);
  await printed(tasks[0], fill);
  await purgeCaches(rouse.engine.core, 10, 2_500_000);
  cached(0, 2);
  await purgeCaches(rouse.engine.core, 10, 1_500_000);
  await sweepNow(rouse);
  cached(2);
  put(workspace, { go: "" });
  expect((await rouse.output(busy)).final_answer).toMatch(/^Exit status 0.*file/s);
  await purgeCaches(rouse.engine.core, 10, 500_000);
  cached();
});

/** Fires a run that waits, and gives it what a checkout would have, before its commands. */
async function afterCheckout({ rouse, fire }, task, columns, ...replies) {
  const fired = await fire(task, WAIT, ...replies);
  const approval = await pending(rouse);
  await write(rouse, (db) => db.updateTable("runs").set(columns).where("id", "=", fired.run_id));
  await decide(rouse, approval);
  return rouse.output(fired);
}

test("a fork's code gets no shell.env, and an empty state and cache that are thrown away", async () => {
  const env = withVariables({ GIVEN: "a value" });
  const started = await start({ env, profile: { shell: { sandbox, env: ["GIVEN"] } } });
  const { rouse, create, printed, plan } = started;
  const task = await create();
  const look = 'env | grep -c ^GIVEN; find "$ROUSE_STATE" "$ROUSE_CACHE" -type f -printf "%f "';
  const leave = (name) => `touch "$ROUSE_STATE/${name}" "$ROUSE_CACHE/${name}"`;
  await printed(task, leave("own"));
  const output = await afterCheckout(started, task, { from_fork: 1 }, sh(leave("fork")), sh(look));
  expect(output.final_answer).toBe("Exit status 0.\n0\nfork fork ");
  plan(...Array(4), sh(look));
  expect((await say(rouse, output, "Look again.")).messages.at(-1).text.trim()).toBe("Exit status 0.\n0");
  expect(await printed(task, look)).toBe("1\nown own");
});

test("with repo, no command has a forge's token, under any name", async () => {
  const token = "forge-token-0123456789";
  const env = withVariables({ PUSH: token, REMOTE: `https://bot:${token}@git.invalid/a.git`, OTHER: "a value" });
  const started = await start({
    env,
    profile: { repos: ["git/*"], shell: { sandbox, env: Object.keys(env) } },
    config: { forges: { git: { kind: "gitea", url: "https://git.invalid", token } } },
  });
  const { rouse, create, printed, plan } = started;
  expect(rouse.engine.core.config.warnings).toEqual([expect.stringMatching(/shell\.env.*token, in PUSH and REMOTE/)]);
  const task = await create();
  const names = "env | grep -oE '^(PUSH|REMOTE|OTHER)' | sort | xargs";
  const output = await afterCheckout(started, task, { repo: "git/acme/app" }, sh(names));
  expect(output.final_answer).toBe("Exit status 0.\nOTHER\n");
  plan(...Array(3), sh(names));
  expect((await say(rouse, output, "Look again.")).messages.at(-1).text.trim()).toBe("Exit status 0.\nOTHER");
  expect(await printed(task, names)).toBe("OTHER PUSH REMOTE");
});

test("with repo, a declared command that the configuration fills with a forge's token is not run", async () => {
  const [token, reference] = ["forge-token-0123456789", "$".concat("{PUSH}")];
  const entry = { name: "a", cron: "@yearly", prompt: "Go.", access_profile: "worker", precheck: `echo ${reference}` };
  const { rouse, fire } = await start({
    env: { PUSH: token },
    profile: { allow: [], ask: ["shell"] },
    config: { forges: { git: { kind: "gitea", url: "https://git.invalid", token } }, tasks: { declared: [entry] } },
  });
  const fired = await fire((await rouse.call("list_tasks")).items[0]);
  const approval = await pending(rouse);
  await write(rouse, (db) => db.updateTable("runs").set({ repo: "git/acme/app" }));
  await decide(rouse, approval);
  expect(await rouse.output(fired)).toMatchObject({ error_kind: "precheck", error: expect.stringContaining("token") });
});
