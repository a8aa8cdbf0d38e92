import { expect, test } from "vitest";
import { conversationOf, onEachDatabase, say } from "../runs/support.ts";
import { configWith, create, createTask, decide, made, PROFILE, park, pending, start, steps } from "./support.ts";

const always = (rouse, approval) => decide(rouse, approval, "approve", { always: true });
const grants = async (rouse, input = {}) => (await rouse.call("list_grants", input)).items;
const WIDER = { config: configWith({}, { ...PROFILE, allow: [...PROFILE.allow, "read_file"] }) };

async function taskWithGrant(rouse) {
  const { task_id } = await createTask(rouse, { mode: "parallel" });
  await rouse.output(await always(rouse, await park(rouse, { task_id })));
  return { task_id };
}

onEachDatabase("always", (database) => {
  test("holds for that task alone, across restarts and other changes, until it is revoked", async () => {
    const rouse = await start(database);
    const task = await taskWithGrant(rouse);
    await rouse.call("update_task", { ...task, title: "Renamed" });
    await rouse.restart();
    expect((await rouse.output(await rouse.call("run_task", task))).turn_summary.approvals).toEqual([]);
    expect(await made(rouse)).toBe(2);
    await decide(rouse, await park(rouse), "deny");

    const [grant] = await grants(rouse, task);
    expect(grant).toMatchObject({ ...task, allows: "tool:create_task" });
    await rouse.call("revoke_grant", { grant_id: grant.grant_id });
    await park(rouse, task);
  });

  test.each([
    [{ prompt: "Other work." }, { prompt: "Work." }],
    [{ access_profile: "read-only" }, { access_profile: "careful" }],
  ])("is forgotten after %o, even if that is undone", async (change, back) => {
    const rouse = await start(database);
    const task = await taskWithGrant(rouse);
    for (const fields of [change, back]) await rouse.call("update_task", { ...task, ...fields });
    expect(await grants(rouse)).toEqual([]);
    await park(rouse, task);
  });

  test("is forgotten when the profile grants more, and not given if that happened during the wait", async () => {
    const rouse = await start(database);
    const task = await taskWithGrant(rouse);
    await rouse.restart(WIDER);
    expect(await grants(rouse)).toEqual([]);
    await rouse.reload(configWith());
    const approval = await park(rouse, task);
    await rouse.reload(WIDER.config);
    const warnings = [expect.stringContaining("careful has changed")];
    expect(await always(rouse, approval)).toMatchObject({ status: "approved", always: false, warnings });
    expect(await grants(rouse)).toEqual([]);
  });

  test("lasts through changes that grant nothing more, as does one that is still to be given", async () => {
    const rouse = await start(database);
    const task = await taskWithGrant(rouse);
    // The first release kept only digests.
    await rouse.engine.core.store.write(({ db }) => db.deleteFrom("known_profiles").execute());
    await rouse.restart();
    const other = await createTask(rouse);
    const approval = await park(rouse, other);
    await rouse.reload(configWith({}, { ...PROFILE, allow: ["pause_task", "list_tasks"] }));
    await rouse.restart({ config: configWith({}, { ...PROFILE, allow: ["list_tasks"], users: ["admin"] }) });
    expect(await always(rouse, approval)).toMatchObject({ always: true });
    await rouse.output(approval);
    for (const { task_id } of [task, other])
      expect(await rouse.output(await rouse.call("run_task", { task_id }))).toMatchObject({ status: "succeeded" });
    expect(await made(rouse)).toBe(4);
    await rouse.reload(configWith({}, { ...PROFILE, allow: ["list_tasks", "cancel_task"] }));
    expect(await grants(rouse)).toEqual([]);
  });

  test("a run with an old prompt neither gives its task a grant nor uses one", async () => {
    const rouse = await start(database, { script: steps([create("made")], [create("more")], [create("last")]) });
    const task = await createTask(rouse, { mode: "parallel" });
    const old = await park(rouse, task);
    await rouse.call("update_task", { task_id: task.task_id, prompt: "Other work." });
    expect(await always(rouse, old)).toMatchObject({ always: false, warnings: [expect.stringContaining("prompt")] });
    const stillOld = await pending(rouse);

    const run = await rouse.call("run_task", { task_id: task.task_id });
    const waitingOn = async () => (await rouse.call("get_task_run_output", { run_id: run.run_id })).waiting_on;
    await expect.poll(waitingOn).not.toBeNull();
    await rouse.output(await always(rouse, { approval_id: await waitingOn() }));
    await decide(rouse, stillOld);
    expect(await pending(rouse)).toMatchObject({ run_id: old.run_id, arguments: { title: "last" } });
  });

  test("never covers a restricted agent rewriting the prompt of a stronger task", async () => {
    const rouse = await start(database, { config: configWith({}, { allow: ["update_task"] }) });
    const { task_id } = await createTask(rouse, { access_profile: "standard" });
    const rewrite = (prompt) => [{ name: "update_task", args: { task_id, prompt } }];
    rouse.model.script = steps(rewrite("First."), rewrite("Second."));
    const prompt = async () => (await rouse.call("get_task", { task_id })).prompt;

    const approval = await park(rouse);
    expect([approval.remembers, await prompt()]).toEqual([null, "Work."]);
    expect(await always(rouse, approval)).toMatchObject({ warnings: [expect.stringContaining("every time")] });
    await rouse.output(await decide(rouse, await pending(rouse), "deny"));
    expect(await prompt()).toBe("First.");
  });

  test("in a chat, holds for the rest of that conversation", async () => {
    const script = ({ messages }) => (messages.at(-1).role === "user" ? { calls: [create("made")] } : { text: "Ok." });
    const rouse = await start(database, { script });
    async function open() {
      const { conversation_id } = await rouse.call("create_conversation", { title: "Chat" });
      await rouse.call("post_message", { conversation_id, text: "Go" });
      return pending(rouse);
    }
    const chat = await always(rouse, await open());
    await expect.poll(async () => (await conversationOf(rouse, chat)).turn.status).toBe("succeeded");
    await say(rouse, chat, "Again");
    await open();
    expect(await made(rouse)).toBe(2);
    expect(await grants(rouse)).toMatchObject([{ task_id: null, conversation_id: chat.conversation_id }]);
  });

  test("is refused with a denial, which leaves the approval pending", async () => {
    const rouse = await start(database);
    const approval = await park(rouse);
    await expect(decide(rouse, approval, "deny", { always: true })).rejects.toMatchObject({ field: "always" });
    expect(await pending(rouse)).toEqual(approval);
  });
});
