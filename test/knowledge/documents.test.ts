import { expect, test } from "vitest";
import { calling, inOrder, onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { DUMMY_KEY } from "../support/model-server.ts";
import { eventsOf, found, ingest, resultsIn } from "./support.ts";

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });

onEachDatabase("documents", (database) => {
  test("of racing writes to one version, one wins, and 0 means new", async () => {
    const rouse = await startEngine({ database });
    const write = (text, version) => rouse.call("kb_write", { path: "claim", text, version });
    await refused(write("early", 1), "conflict");
    for (const version of [0, 1]) {
      const outcomes = await Promise.allSettled([1, 2, 3, 4].map((worker) => write(`${version}/${worker}`, version)));
      expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual([
        "conflict",
        "conflict",
        "conflict",
        undefined,
      ]);
      const text = `${version}/${outcomes.findIndex(({ value }) => value) + 1}`;
      expect(await rouse.call("kb_read", { path: "claim" })).toMatchObject({ text, version: version + 1 });
    }
    await write("\uFEFFone\r\ntwo");
    expect(await write("one\ntwo")).toEqual({ path: "claim", version: 3, changed: false });
    await write("");
    expect(await rouse.call("kb_read", { path: " ./claim" })).toMatchObject({ text: "", next_offset: null });
    await expect(rouse.call("kb_read", { path: "Claim" })).rejects.toThrow('Did you mean "claim"?');
    for (const path of ["a\nb", "notes/", "/"]) await refused(rouse.call("kb_write", { path, text: "x" }), "invalid");
  });

  test("a private base is its owner's alone, and a shared one is written by its creator and admins", async () => {
    const rouse = await startEngine({ database });
    const [owner, other] = [await rouse.addUser("owner"), await rouse.addUser("other")];
    await rouse.call("kb_write", { path: "diary", text: "walrus" }, owner);
    expect(await found(rouse, undefined, "walrus", owner)).toEqual(["diary"]);
    expect(await found(rouse, undefined, "walrus")).toEqual([]);
    await refused(rouse.call("kb_read", { path: "diary" }), "not_found");
    await refused(rouse.call("kb_list", { kb: `~${owner.userId}` }), "invalid");
    expect((await rouse.call("kb_list_bases")).items).toEqual([]);

    const page = { kb: "team", path: "page" };
    await rouse.call("kb_write", { ...page, kb: " Team ", text: "otter" }, owner);
    expect(await found(rouse, "team", "otter", other)).toEqual(["page"]);
    await refused(rouse.call("kb_write", { ...page, text: "x" }, other), "forbidden");
    await refused(rouse.call("kb_delete", page, other), "forbidden");
    await refused(rouse.call("kb_ingest", { name: "team" }, other), "forbidden");
    await refused(rouse.call("kb_delete_base", { name: "team" }, other), "forbidden");
    expect((await rouse.call("kb_list_bases", {}, other)).items).toMatchObject([{ name: "team", writable: false }]);
    await rouse.call("kb_write", { ...page, text: "seal" });
    expect(await found(rouse, "team", "otter")).toEqual([]);
    await rouse.call("kb_delete", page, owner);
    expect(await found(rouse, "team", "seal")).toEqual([]);
    expect((await eventsOf(rouse, "kb.document_changed")).map(({ payload }) => payload)).toMatchObject([
      { name: "team", path: "page", added: 1, updated: 0 },
      { updated: 1 },
      { removed: 1 },
    ]);
  });

  test("a list is filtered by prefix and paged, and a deleted base leaves nothing", async () => {
    const rouse = await startEngine({ database });
    await ingest(rouse, "docs", { "a_/1": "one", "ab/2": "two", "A_/3": "three", "a_/4": "four" });
    const first = await rouse.call("kb_list", { kb: "docs", prefix: "a_/", limit: 1 });
    const second = await rouse.call("kb_list", { kb: "docs", prefix: "a_/", cursor: first.next_cursor });
    expect([...first.items, ...second.items].map(({ path }) => path).sort()).toEqual(["a_/1", "a_/4"]);

    expect(await rouse.call("kb_delete_base", { name: "docs" })).toEqual({ name: "docs", documents: 4 });
    await refused(found(rouse, "docs", "one"), "not_found");
    const rows = (table) => rouse.db.selectFrom(`knowledge_${table}`).selectAll().execute();
    await expect.poll(() => rows("bases")).toEqual([]);
    for (const table of ["documents", "pieces", "terms", "ingests"]) expect(await rows(table)).toEqual([]);
  });

  test("a task that writes to the base that it listens to does not fire itself", async () => {
    const script = inOrder(calling("kb_write", { kb: "team", path: "index", text: "page" }), { text: "Indexed." });
    const rouse = await startEngine({ database, script });
    const task = await rouse.call("create_task", { prompt: "Index it.", on: "kb.document_changed", scope: "team" });
    await rouse.call("kb_write", { kb: "team", path: "page", text: "otter" });
    const [run] = await rouse.until(task, "succeeded");
    await expect
      .poll(() => eventsOf(rouse, "kb.document_changed"))
      .toMatchObject([
        { decisions: [{ fired: true }] },
        { caused_by: run.run_id, decisions: [{ stage: "provenance" }] },
      ]);
  });
});

test("an agent gets three small tools, stores no secret and creates no shared base", async () => {
  const script = inOrder(
    calling("kb_read", { path: "note" }),
    calling("kb_write", { kb: "private", path: "note", text: "mine" }),
    calling("kb_write", { path: "note", text: `key ${DUMMY_KEY}` }),
    { text: "Done." },
  );
  const rouse = await startEngine({ script });
  await rouse.run();
  const request = rouse.model.requests.at(-1);
  const [absent, shared] = resultsIn(request);
  expect(absent).toMatch(/normal on a first run.*kb_write/);
  expect(shared).toContain("Only a person can create one");
  expect((await rouse.call("kb_read", { path: "note" })).text).toBe("key [redacted]");
  const tools = request.body.tools.filter((tool) => tool.function.name.startsWith("kb_"));
  expect(tools).toHaveLength(3);
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(1000);
});
