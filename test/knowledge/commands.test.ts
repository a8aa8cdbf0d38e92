import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { startProgram } from "../support/program.ts";
import { eventsOf, folderWith, found } from "./support.ts";

test("ingest takes a folder's text, and says what it passed over", async () => {
  const node = await startProgram();
  const checkout = folderWith({
    ".git/HEAD": "ref",
    ".gitignore": "\uFEFF.env\r\ndocs/\r\n",
    "docs/.env": "secret",
    "docs/.gitignore": "*.log\nbuild/\n",
    "docs/build/out.md": "built",
    "docs/a.log": "noise",
    "docs/inner/.gitignore": "!kept.log\n/local.md\n",
    "docs/inner/kept.log": "kept",
    "docs/inner/local.md": "local",
    "docs/windows.md": "\uFEFFcafé\r\nnoir\r\n",
    "docs/wide.md": Buffer.from("\uFEFFcafé\r\nnoir\r\n", "utf16le"),
    "docs/latin.md": Buffer.from("café noir", "latin1"),
    "docs/logo.png": Buffer.from([0x89, 0x50, 0, 1]),
  });
  symlinkSync(join(checkout, ".git/HEAD"), join(checkout, "docs/outside.md"));
  symlinkSync(".", join(checkout, "docs/loop"));
  const { stdout } = await node.run(["kb", "ingest", "docs", join(checkout, "docs")]);
  for (const line of ["docs: 3 added", "6 ignored", "1 binary: logo.png", "UTF-8: latin.md", "2 symbolic links"]) {
    expect(stdout).toContain(line);
  }
  const { items } = await node.json(["kb", "list", "docs"]);
  expect(items.map(({ path }) => path).sort()).toEqual(["inner/kept.log", "wide.md", "windows.md"]);
  for (const path of ["wide.md", "windows.md"]) {
    expect((await node.call("kb_read", { kb: "docs", path })).text).toBe("café\nnoir\n");
  }
  const absent = await node.run(["kb", "ingest", "other", join(checkout, "absent")]);
  expect(absent).toMatchObject({ code: 1, stderr: expect.stringContaining("Cannot read the folder") });
});

test("a note is written, found, read and deleted", async () => {
  const node = await startProgram();
  const kb = (args, input = undefined) => node.run(["kb", ...args], { input });
  expect((await kb(["write", "note", "-"], "An otter\x1b[2J swims")).stdout).toBe("Wrote note, version 1.\n");
  expect(await kb(["write", "note", "other", "--if-version", "0"])).toMatchObject({ code: 1 });
  expect((await kb(["search", "swimming", "otters"])).stdout).toBe("note\n  An otter\\u001b[2J swims\n");
  expect(await node.json(["kb", "read", "note"])).toMatchObject({ text: "An otter\x1b[2J swims" });
  expect((await kb(["delete", "note"])).stdout).toBe("Deleted note.\n");
  expect((await kb(["list"])).stdout).toMatch(/\(private\) +0 +yes/);
});

onEachDatabase("rouse kb ingest", (database) => {
  test("a folder of several batches ends in one event, across a SIGKILL", async () => {
    const node = await startProgram({ database });
    const text = (index) => Array.from({ length: 60 }, (_, word) => `w${index}x${word}`).join(" ");
    const folder = folderWith(
      Object.fromEntries(Array.from({ length: 2500 }, (_, index) => [`${index}.md`, text(index)])),
    );
    const command = node.launch(["kb", "ingest", "docs", folder, "--json"]);
    const progress = async () => (await node.call("kb_list_bases")).items[0]?.ingest?.done ?? 0;
    let done = 0;
    await expect.poll(async () => (done = await progress()), { interval: 5, timeout: 30_000 }).toBeGreaterThan(0);
    await node.kill();
    expect(done).toBeLessThan(2500);
    await node.start();
    const { code, stdout } = await command.exited;
    expect([code, JSON.parse(stdout)]).toMatchObject([
      0,
      { status: "finished", total: 2500, added: 2500, unchanged: 0 },
    ]);
    expect(await eventsOf(node, "kb.ingest_finished")).toMatchObject([{ payload: { added: 2500 } }]);
    expect(await found(node, "docs", "w2499x59")).toEqual(["2499.md"]);
  });
});
