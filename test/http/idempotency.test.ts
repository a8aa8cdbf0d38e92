import { expect, test } from "vitest";
import { DAY } from "../../src/base/clock.ts";
import { RouseError } from "../../src/base/errors.ts";
import { sweep } from "../../src/engine/maintenance/sweep.ts";
import { callOperation } from "../../src/engine/operations.ts";
import { issueAdminToken } from "../../src/engine/users/users.ts";
import { z } from "../../src/plugin.ts";
import { probeOperation, probing } from "../plugins/support.ts";
import { onEachDatabase } from "../runs/support.ts";
import { startHttp } from "../support/http.ts";

const TASK = { prompt: "Check the backups.", cron: "0 9 1 1 *" };
const KEY = { idempotencyKey: "k" };
const CONFLICT = { code: "conflict", field: "Idempotency-Key" };
const rows = (rouse, table = "idempotency_keys") => rouse.db.selectFrom(table).selectAll().execute();

onEachDatabase("an idempotency key", (database) => {
  test("gives one effect and one reply, at once and on two machines, for a day", async () => {
    const { rouse, admin, addUser } = await startHttp({ database });
    const post = (body, key = "k") => admin.send("POST", "/v1/tasks", body, { "Idempotency-Key": key });
    expect((await post({ ...TASK, cron: "never" })).status).toBe(400);
    expect((await post(TASK, "k".repeat(256))).body.error).toMatchObject({ code: "invalid" });
    expect(await rows(rouse)).toEqual([]);

    const [first, second] = await Promise.all([post(TASK), post({ cron: TASK.cron, prompt: TASK.prompt }, '"k"')]);
    expect([first.status, second.status, second.body]).toEqual([201, 201, first.body]);
    expect((await post({ ...TASK, title: "Other" })).body.error).toMatchObject(CONFLICT);
    expect((await (await addUser("ops")).call("create_task", TASK, KEY)).task_id).not.toBe(first.body.task_id);

    // A store of its own is all that sets another machine apart.
    const { core, operations } = rouse.engine;
    const machine = () => ({
      ...core,
      store: Object.create(core.store, {
        write: { value: (work) => core.store.write(work) },
        db: { value: core.store.db },
      }),
    });
    const race = (name, input) => {
      const caller = { ...rouse.engine.admin, idempotency: { key: "race", path: name } };
      const operation = operations.find((one) => one.name === name);
      return Promise.all([1, 2, 3].map(() => callOperation(machine(), operation, input, caller, AbortSignal.any([]))));
    };
    const made = await race("create_task", TASK);
    const cancelled = await race("admin_cancel_task", { task_id: made[0].task_id });
    const goals = await race("create_goal", { objective: "Find the slow test." });
    const notes = await race("kb_write", { path: "a.md", text: "New.", version: 0 });
    for (const replies of [made, cancelled, goals, notes]) expect(replies).toEqual(Array(3).fill(replies[0]));
    expect(await rows(rouse, "tasks")).toHaveLength(4);

    rouse.advance(DAY - 1);
    expect((await post(TASK)).body).toEqual(first.body);
    rouse.advance(2);
    expect((await post({ ...TASK, title: "Other" })).status).toBe(201);
    await sweep(core);
    expect(await rows(rouse)).toHaveLength(1);
  });
});

test("a token, a code or a link is never stored, and is not made twice", async () => {
  const { rouse, admin } = await startHttp();
  const calls = { create_token: {}, create_user: { name: "ops" }, create_link_code: {}, create_sign_in_link: {} };
  for (const [name, input] of Object.entries(calls)) {
    await admin.call(name, input, KEY);
    await expect(admin.call(name, input, KEY)).rejects.toMatchObject(CONFLICT);
  }
  expect((await rows(rouse)).map(({ reply }) => reply)).toEqual([null, null, null, null]);
  const telling = rouse.engine.operations.filter(({ output }) => output.shape?.token ?? output.shape?.code);
  expect(telling.filter(({ showsSecret }) => !showsSecret)).toEqual([]);
});

test("a key follows its token into a session and through a start, and counts for one path", async () => {
  const { rouse, url, as } = await startHttp();
  const start = () => rouse.engine.core.store.write((tx) => issueAdminToken(tx, "a-token-of-the-operator"));
  const admin = as(await start());
  const task = await admin.call("create_task", TASK, KEY);
  await start();
  const session = await admin.send("POST", "/v1/session", { token: admin.token });
  const headers = { Cookie: session.headers.get("Set-Cookie").split(";")[0], "Idempotency-Key": "k", Origin: url };
  expect(
    await (await fetch(`${url}/v1/tasks`, { method: "POST", headers, body: JSON.stringify(TASK) })).json(),
  ).toEqual(task);
  for (const { task_id } of [task, await admin.call("create_task", TASK)]) {
    expect(await admin.call("pause_task", { task_id }, KEY)).toMatchObject({ task_id, status: "paused" });
  }
});

test("a repeat needs the rights of a first call", async () => {
  const { rouse, admin, addUser } = await startHttp();
  const tool = { name: "create_task", arguments: TASK };
  expect(await admin.call("call_tool", tool, KEY)).toEqual(await admin.call("call_tool", tool, KEY));
  rouse.swap({ access_profiles: { standard: { allow: ["list_tasks"] } } });
  await expect(admin.call("call_tool", tool, KEY)).rejects.toMatchObject({ code: "forbidden" });

  const ops = await addUser("ops");
  await admin.call("create_team", { name: "platform", members: ["ops"] });
  const { task_id } = await ops.call("create_task", { ...TASK, team: "platform" });
  expect(await ops.call("pause_task", { task_id }, KEY)).toEqual(await ops.call("pause_task", { task_id }, KEY));
  await rouse.engine.core.store.write(({ db }) => db.deleteFrom("members").execute());
  await expect(ops.call("pause_task", { task_id }, KEY)).rejects.toMatchObject({ code: "not_found" });
});

test("a plugin's operation may write twice or not at all, and fail or hang in between", async () => {
  let [count, between] = [0, async () => {}];
  const config = probing((api) => {
    const data = api.data();
    const output = z.object({ count: z.int() });
    async function twice(context) {
      await data.write(context, async () => ({ count, private: "kept out" }));
      await between();
      await data.write(context, async () => count++);
      return { count };
    }
    api.addOperations([
      probeOperation("twice", twice, { output }),
      probeOperation("never", () => ({ count: ++count })),
    ]);
  });
  const { rouse, admin } = await startHttp({ config });
  const post = async (name, key = "k") =>
    (await admin.send("POST", `/v1/plugins/probe/${name}`, {}, { "Idempotency-Key": key })).body;
  between = () => Promise.reject(new RouseError("invalid", "No."));
  expect((await post("twice")).error.code).toBe("invalid");
  expect(await rows(rouse)).toEqual([]);
  let cutShort: unknown;
  between = async () => void ([cutShort] = await rows(rouse));
  const replies = [await post("twice"), await post("twice"), await post("never"), await post("never")];
  expect(replies.map((reply) => reply.count)).toEqual([1, 1, 2, 2]);

  // As a kill between the writes leaves it.
  expect(cutShort.reply).toBeNull();
  await rouse.engine.core.store.write(({ db }) => db.updateTable("idempotency_keys").set({ reply: null }).execute());
  expect([(await post("twice")).error, count]).toMatchObject([CONFLICT, 2]);
});
