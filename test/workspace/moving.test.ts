import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { calling, conversationOf, inOrder, onEachDatabase, requested, say } from "../runs/support.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";

const write = (path) => calling("write_file", { path, text: "kept" });
const DONE = { text: "Done." };

onEachDatabase("a temporary workspace, when its work moves", (database) => {
  async function start(...replies) {
    const worker = { allow: ["write_file", "list_files"], ask: ["read_file", "list_tasks"], workspace: "temporary" };
    const config = { access_profiles: { worker }, agent: { chat_profile: "worker" } };
    const next = inOrder(...replies);
    const rouse = await startEngine({ database, config, script: ({ tools }) => (tools.length > 0 ? next() : DONE) });
    const [disks, workspaces] = [scratchFolder(), join(rouse.home, "workspaces")];
    let here = "first";
    const pending = async () => (await rouse.call("list_approvals", { status: "pending" })).items;
    /** All that tells one machine from another is its disk. */
    async function moveTo(machine) {
      await rouse.stop();
      mkdirSync(workspaces, { recursive: true });
      renameSync(workspaces, join(disks, here));
      here = machine;
      if (existsSync(join(disks, here))) renameSync(join(disks, here), workspaces);
      await rouse.start();
    }
    return {
      rouse,
      moveTo,
      left: () => readdirSync(join(workspaces, "temporary")),
      fire: () => rouse.fire({ access_profile: "worker" }),
      async approveAt(machine) {
        await expect.poll(pending).toHaveLength(1);
        await moveTo(machine);
        await rouse.call("decide_approval", { approval_id: (await pending())[0].approval_id, decision: "approve" });
      },
      /** The results of its calls, and Rouse's notices. */
      async heard(work) {
        const { messages } = await conversationOf(rouse, work.run_id ? await rouse.output(work) : work);
        return messages.filter(({ role, notice }) => role === "tool" || notice).map(({ text }) => text);
      },
    };
  }
  const like = (...parts) => parts.map((part) => expect.stringContaining(part));
  const TOLD = "[Notice from Rouse] The files of your temporary workspace are gone";

  test("an approved call is not made in an empty folder, and the run is told and can go on", async () => {
    const replies = [write("a"), calling("read_file", { path: "a" }), write("b"), calling("list_files"), DONE];
    const { fire, approveAt, heard, left } = await start(...replies);
    const run = await fire();
    await approveAt("second");
    expect(await heard(run)).toEqual([...like("Wrote", "This call was not made", TOLD, "Wrote"), "b"]);
    await expect.poll(left).toEqual([]);
  });

  test("back at its first machine, it does not take the old files for its newest", async () => {
    const wait = calling("list_tasks");
    const { fire, approveAt, heard } = await start(write("a"), wait, write("b"), wait, calling("list_files"), DONE);
    const run = await fire();
    await approveAt("second");
    await approveAt("first");
    expect(await heard(run)).toEqual(like("Wrote", "items", TOLD, "Wrote", "items", "(2 times now)", "is empty"));
  });

  test("nothing is said where the folder is there, or was never used", async () => {
    const wait = calling("list_tasks");
    const { fire, approveAt, heard } = await start(wait, write("a"), calling("read_file", { path: "a" }), DONE);
    const run = await fire();
    await approveAt("second");
    await approveAt("second");
    expect(await heard(run)).toEqual(like("items", "Wrote", "kept"));
  });

  test("a run that is handed back is told too", async () => {
    const { rouse, fire, moveTo, heard } = await start(write("a"), { hang: true }, DONE);
    const run = await fire();
    await requested(rouse, 2);
    await moveTo("second");
    expect(await heard(run)).toEqual(like("Wrote", TOLD));
  });

  test("a chat is told in its next turn, and only in that", async () => {
    const { rouse, moveTo, heard } = await start(write("a"), DONE, write("b"), DONE, calling("list_files"), DONE);
    const chat = await rouse.call("create_conversation");
    await say(rouse, chat, "One");
    await moveTo("second");
    for (const text of ["Two", "Three"]) await say(rouse, chat, text);
    expect(await heard(chat)).toEqual([...like("Wrote", TOLD, "Wrote"), "b"]);
  });
});
