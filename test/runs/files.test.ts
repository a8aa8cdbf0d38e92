import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { databases } from "../support/databases.ts";
import { scratchFolder } from "../support/engine.ts";
import { startHttp } from "../support/http.ts";
import { DUMMY_KEY } from "../support/model-server.ts";
import { startProgram } from "../support/program.ts";
import { noBubblewrap, obeying, ordering, put, startWorkspace } from "../workspace/support.ts";

const finish = (...files) => ["finish", { outcome: "done", answer: "Here.", files }];

for (const database of databases) {
  test.skipIf(database.skip)(`a run's files are downloads for its owner, on ${database.kind}`, async () => {
    const workspace = scratchFolder();
    put(workspace, { "out/Übersicht (1).html": `<b>${DUMMY_KEY}</b>`, "a.bin": Buffer.from([0, 255]), other: "" });
    const config = { access_profiles: { worker: { allow: ["read_file"], workspace } } };
    const { rouse, admin, addUser, url } = await startHttp({ database, config, script: obeying });
    const { run_id, files } = await rouse.run(
      ordering(finish("out/Übersicht (1).html", "a.bin", "./a.bin"), finish("other")),
    );
    expect(files).toEqual([
      { name: "Übersicht (1).html", size: 17, type: "text/html" },
      { name: "a.bin", size: 2, type: "application/octet-stream" },
    ]);
    const file = await admin.call("get_run_file", { run_id, name: "a.bin" });
    expect([...new Uint8Array(await file.arrayBuffer())]).toEqual([0, 255]);
    const headers = { Authorization: `Bearer ${admin.token}` };
    const page = await fetch(`${url}/v1/runs/${run_id}/files/${encodeURIComponent(files[0].name)}`, { headers });
    expect(await page.text()).toBe("<b>[redacted]</b>");
    expect(Object.fromEntries(page.headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": expect.stringMatching(/^attachment; .*%C3%9Cbersicht%20%281%29.html$/),
      "content-security-policy": expect.stringMatching(/^sandbox;/),
      "x-content-type-options": "nosniff",
    });
    const other = await addUser("ops");
    await expect(other.call("get_run_file", { run_id, name: "a.bin" })).rejects.toMatchObject({ code: "not_found" });
  });
}

test("files that cannot go get a reason, and a finish that does not stand keeps none", async () => {
  const files = { a: "a", "b/A": "b", "c\n": "", big: Buffer.alloc(20_000_001), key: `\0${DUMMY_KEY}` };
  const { rouse, folder, outside, useAll } = await startWorkspace({ files });
  symlinkSync(join(outside, "private.txt"), join(folder, "link"));
  const bad = [["link"], ["b"], ["a", "b/A"], ["c\n"], ["big"], ["key"], Array(11).fill("a")];
  expect(await useAll([...bad.map((paths) => finish(...paths)), finish("a"), ["read_file", { path: "none" }]])).toEqual(
    ["outside", "folder", "same name", "odd", "20 MB", "secret", "at most 10", "Noted", "not exist"].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect(await rouse.db.selectFrom("run_files").select("name").execute()).toEqual([]);
  const blind = await startWorkspace({ files: { a: "a" }, profile: { allow: ["list_tasks"] } });
  expect(await blind.use(...finish("a"))).toContain("does not allow read_file");
});

test.skipIf(noBubblewrap)("files stand only with the finish that verify passes", async () => {
  const { rouse } = await startWorkspace({ files: { draft: "1", report: "1" } });
  const calling = ([name, args]) => ({ calls: [{ name, args }] });
  const mend = calling(["write_file", { path: "report", text: "mended" }]);
  async function filesAfter(...replies) {
    rouse.model.script = ({ step }) => replies[step] ?? replies.at(-1);
    const { status, files } = await rouse.run({
      prompt: "Go.",
      access_profile: "worker",
      verify: "grep mended report",
    });
    return [status, files];
  }
  const first = calling(finish("draft", "report"));
  expect(await filesAfter(first)).toEqual(["failed", []]);
  const mended = { name: "report", size: 6, type: "text/plain" };
  expect(await filesAfter(first, mend, calling(finish("report")))).toEqual(["succeeded", [mended]]);
});

test("rouse run download makes its folder, and saves all or none", async () => {
  const [workspace, to] = [scratchFolder(), join(scratchFolder(), "new")];
  put(workspace, { a: "1", "ü b": "2" });
  const config = { access_profiles: { worker: { allow: ["read_file"], workspace } } };
  const rouse = await startProgram({ config, script: obeying });
  await rouse.call("create_task", { ...ordering(finish("a", "ü b")), run_at: "now" });
  const newest = async () => (await rouse.call("list_task_runs", {})).items[0];
  await expect.poll(newest).toMatchObject({ status: "succeeded" });
  const args = ["run", "download", (await newest()).run_id, "--to", to];
  expect(await rouse.run(args)).toMatchObject({ code: 0 });
  expect(readFileSync(join(to, "ü b"), "utf8")).toBe("2");
  rmSync(join(to, "a"));
  expect(await rouse.run(args)).toMatchObject({ code: 1, stderr: expect.stringContaining("ü b exists") });
  expect(readdirSync(to)).toEqual(["ü b"]);
});
