import { expect, test } from "vitest";
import { cast, ended, startGoal } from "../goals/support.ts";
import { onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { settled } from "../triggers/support.ts";

onEachDatabase("whose tasks an event fires", (database) => {
  test("a goal's end fires only its owner's", async () => {
    const rouse = await startEngine({ database, script: cast() });
    const other = await rouse.addUser("other");
    const fields = { on: "plugin.goals.achieved", prompt: "Follow on." };
    const [mine, theirs] = [await rouse.call("create_task", fields), await rouse.call("create_task", fields, other)];
    await ended(rouse, await startGoal(rouse));
    const [{ event_ids }] = await rouse.until(mine, "succeeded");
    await settled(rouse);
    expect(await rouse.runs(theirs, other)).toEqual([]);
    const asked = await rouse.call("test_trigger", { task_id: theirs.task_id, event_id: event_ids[0] }, other);
    expect(asked).toMatchObject({ outcome: "no_match", stage: "scope" });
  });

  test("a change to a shared knowledge base fires everyone's", async () => {
    const rouse = await startEngine({ database });
    const other = await rouse.addUser("other");
    const triggers = [{ on: "kb.ingest_finished" }, { on: "job.completed", scope: "knowledge.ingest" }];
    for (const trigger of [...triggers, { on: "kb.document_changed" }]) {
      await rouse.call("create_task", { ...trigger, prompt: "Read it." }, other);
    }
    await rouse.call("kb_ingest", { name: "handbook", documents: [{ path: "a.md", text: "A." }] });
    await rouse.call("kb_write", { kb: "handbook", path: "b.md", text: "B." });
    await expect.poll(() => rouse.runs(undefined, other)).toHaveLength(3);
  });
});
