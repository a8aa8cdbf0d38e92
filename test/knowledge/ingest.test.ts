import { sql } from "kysely";
import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { documentsOf, ended, eventsOf, found, ingest } from "./support.ts";

const staged = (rouse) => rouse.db.selectFrom("knowledge_staged").select("path").execute();

onEachDatabase("ingest", (database) => {
  test("skips what is unchanged, and prunes only when asked and only what was ingested", async () => {
    const rouse = await startEngine({ database });
    await ingest(rouse, "docs", { same: "one\n", edited: "otter", gone: "walrus" });
    await rouse.call("kb_write", { kb: "docs", path: "by-hand", text: "kept" });
    const texts = { same: "\uFEFFone\r\n", edited: "seal", empty: "" };
    expect(await ingest(rouse, "docs", texts)).toMatchObject({
      added: 1,
      updated: 1,
      unchanged: 1,
      removed: 0,
      done: 3,
    });
    expect(await found(rouse, "docs", "otter walrus")).toEqual(["gone"]);
    await ingest(rouse, "docs", texts, { prune: true });
    const { items } = await rouse.call("kb_list", { kb: "docs" });
    expect(Object.fromEntries(items.map(({ path, version }) => [path, version]))).toEqual({
      same: 1,
      edited: 2,
      empty: 1,
      "by-hand": 1,
    });
    expect((await rouse.call("kb_list_bases")).items).toMatchObject([{ documents: 4, ingest: { status: "finished" } }]);
    expect((await eventsOf(rouse, "kb.ingest_finished")).map(({ payload }) => payload)).toMatchObject([
      { name: "docs", added: 3, changed: 3 },
      { changed: 2 },
      { removed: 1, unchanged: 3, changed: 1, total: 3 },
    ]);
    expect(await eventsOf(rouse, "kb.document_changed")).toHaveLength(1);
    await expect
      .poll(async () => (await eventsOf(rouse, "job.completed")).filter(({ scope }) => scope === "knowledge.ingest"))
      .toHaveLength(3);
    await expect(ingest(rouse, "docs", {}, { prune: true })).rejects.toThrow("would empty the base");
    await expect(ingest(rouse, "docs", { a: "1", "./a": "2" })).rejects.toThrow("twice");
    await expect(ingest(rouse, "docs", { a: "x".repeat(5_000_001) })).rejects.toMatchObject({ code: "too_large" });
  });

  test("keeps an edit until its file agrees, and a path's versions go on after any deletion", async () => {
    const rouse = await startEngine({ database });
    const write = (text, version) => rouse.call("kb_write", { kb: "docs", path: "a", text, version });
    await ingest(rouse, "docs", { a: "file" });
    await write("edit");
    for (const a of ["file", "newer file"]) {
      expect(await ingest(rouse, "docs", { a }, { prune: true })).toMatchObject({
        done: 1,
        kept: 1,
        kept_paths: ["a"],
      });
    }
    expect(await ingest(rouse, "docs", { a: "edit" })).toMatchObject({ unchanged: 1, kept: 0 });
    expect(await ingest(rouse, "docs", { a: "file" })).toMatchObject({ updated: 1 });

    await ingest(rouse, "docs", { b: "other" }, { prune: true });
    expect(await ingest(rouse, "docs", { a: "back" })).toMatchObject({ added: 1, updated: 0 });
    await rouse.call("kb_delete", { kb: "docs", path: "a" });
    expect(await write("again", 0)).toMatchObject({ version: 5 });
    await rouse.call("kb_delete_base", { name: "docs" });
    await expect(write("stale", 5)).rejects.toMatchObject({ code: "not_found", field: "kb" });
    expect((await rouse.call("kb_list_bases")).items).toEqual([]);
    expect(await write("anew", 0)).toMatchObject({ version: 6 });
    expect((await rouse.call("kb_list_bases")).items).toMatchObject([{ documents: 1 }]);
  });

  test("batches can be sent again, a later ingest wins, and an abandoned one changes nothing", async () => {
    const rouse = await startEngine({ database });
    const send = (texts, fields) => rouse.call("kb_ingest", { name: "docs", documents: documentsOf(texts), ...fields });
    const abandoned = await send({ never: "walrus" }, { more: true });
    const { ingest_id } = await send({ a: "old", b: "old" }, { more: true });
    await send({ b: "old" }, { ingest_id, more: true });
    await ingest(rouse, "docs", { a: "new", c: "new" });
    expect(await ended(rouse, await send({}, { ingest_id, prune: true }))).toMatchObject({
      total: 2,
      added: 1,
      removed: 0,
    });
    expect((await found(rouse, "docs", "new")).sort()).toEqual(["a", "c"]);
    await expect(send({ d: "late" }, { ingest_id })).rejects.toMatchObject({ code: "conflict" });
    await expect(rouse.call("kb_get_ingest", { ingest_id }, await rouse.addUser("other"))).rejects.toMatchObject({
      code: "not_found",
    });

    await rouse.stop();
    rouse.clock.advance(3_600_000);
    await rouse.start();
    expect(await ended(rouse, abandoned)).toMatchObject({ status: "failed", done: 0 });
    await expect.poll(() => staged(rouse)).toEqual([]);
    expect(await eventsOf(rouse, "kb.ingest_finished")).toHaveLength(2);
  });

  test("one that breaks ends as failed, with job.failed", async () => {
    const rouse = await startEngine({ database });
    await rouse.engine.core.store.write(({ db }) => sql`drop table knowledge_pieces`.execute(db));
    expect(await ingest(rouse, "docs", { a: "one" })).toMatchObject({ status: "failed", error: expect.any(String) });
    await expect.poll(() => eventsOf(rouse, "job.failed")).toMatchObject([{ scope: "knowledge.ingest" }]);
    await expect.poll(() => staged(rouse)).toEqual([]);
    expect(await eventsOf(rouse, "kb.ingest_finished")).toEqual([]);
  });
});
