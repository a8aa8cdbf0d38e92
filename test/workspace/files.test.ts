import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { redactor } from "../../src/base/redact.ts";
import { listFiles } from "../../src/plugins/workspace/list.ts";
import { readFile } from "../../src/plugins/workspace/read.ts";
import { searchFiles } from "../../src/plugins/workspace/search.ts";
import { writeFile } from "../../src/plugins/workspace/write.ts";
import { put, startWorkspace } from "./support.ts";

const everyTool = (path) => [
  ["read_file", { path }],
  ["list_files", { path }],
  ["search_files", { path, pattern: "." }],
  ["write_file", { path, text: "changed" }],
  ["edit_file", { path, old_text: "not", new_text: "now" }],
];

describe("staying inside", () => {
  test("no path or symlink leads out, whether or not its target exists", async () => {
    const { folder, outside, useAll, use } = await startWorkspace();
    symlinkSync(join(outside, "private.txt"), join(folder, "file-link"));
    symlinkSync("../work-outside", join(folder, "folder-link"));
    symlinkSync(join(outside, "new.txt"), join(folder, "dangling"));
    symlinkSync("dangling", join(folder, "chain"));
    symlinkSync(join(outside, "new"), join(folder, "dangling-folder"));
    const paths = [
      ...["..", "../work-outside/private.txt", "a/../../work-outside/new.txt", join(outside, "private.txt")],
      ...["file-link", "file-link/x", "folder-link/private.txt", "folder-link/a/b.txt"],
      ...["dangling", "chain", "dangling-folder/a.txt"],
    ];
    for (const path of paths) {
      for (const result of await useAll(everyTool(path))) expect(result, path).toContain("outside the workspace");
    }
    expect(await use("search_files", { pattern: "agents" })).toBe("[No matches.]");
    expect(await use("list_files", { recursive: true })).not.toContain("private");
    expect(readdirSync(outside)).toEqual(["private.txt"]);
    expect(readFileSync(join(outside, "private.txt"), "utf8")).toBe("not for agents");
  });

  test("links and absolute paths that stay inside work, and a loop is named", async () => {
    const { folder, use, read } = await startWorkspace({ files: { "real/a.txt": "A", "..dots": "D" } });
    symlinkSync("real", join(folder, "alias"));
    symlinkSync("real/later.txt", join(folder, "dangling"));
    symlinkSync("loop", join(folder, "loop"));
    expect(await use("read_file", { path: join(folder, "alias/a.txt") })).toBe("A");
    expect(await use("read_file", { path: "..dots" })).toBe("D");
    await use("write_file", { path: "dangling", text: "L" });
    expect(read("real/later.txt")).toBe("L");
    expect(await use("read_file", { path: "loop" })).toContain("loop of symlinks");
    expect(await use("read_file", { path: "real/b.txt" })).toContain("does not exist");
  });

  test.skipIf(process.platform !== "linux")("a folder that keeps turning into a link leads nowhere", async () => {
    const { folder, outside } = await startWorkspace({ files: { "real/private.txt": "inside" } });
    symlinkSync(outside, join(folder, "link"));
    const swap = `for (;;) for (const name of ["real", "link"]) try {
      fs.renameSync(name, "sub"); fs.renameSync("sub", name);
    } catch { try { fs.renameSync("sub", "made" + Math.random()) } catch {} }`;
    const swapper = spawn(process.execPath, ["-e", `fs.writeSync(1, "."); ${swap}`], { cwd: folder });
    await once(swapper.stdout, "data");
    const context = { workspace: async () => folder, signal: new AbortController().signal };
    const seen = new Set();
    try {
      for (let round = 0; round < 200; round++) {
        const tries = await Promise.allSettled([
          readFile(redactor([])).run({ path: "sub/private.txt" }, context),
          searchFiles(redactor([])).run({ path: "sub", pattern: "agents" }, context),
          listFiles.run({ path: "sub" }, context),
          round % 10 === 0 && writeFile(redactor([])).run({ path: "sub/new.txt", text: "x" }, context),
        ]);
        for (const { value } of tries) seen.add(value?.text);
      }
    } finally {
      swapper.kill("SIGKILL");
      await once(swapper, "exit");
    }
    expect([...seen].join()).not.toContain("not for agents");
    expect(readdirSync(outside)).toEqual(["private.txt"]);
  });
});

test("pipes, binary files and huge files are refused or passed over, with the reason", async () => {
  const files = { "image.png": Buffer.from([137, 80, 0, 1]), "huge.log": "start\n".repeat(10_000), "a.txt": "start" };
  const { folder, use, useAll } = await startWorkspace({ files });
  execFileSync("mkfifo", [join(folder, "pipe")]);
  truncateSync(join(folder, "huge.log"), 20e9);
  for (const result of await useAll(everyTool("pipe"))) expect(result).toMatch(/not an ordinary file|not a directory/);
  expect(await use("read_file", { path: "image.png" })).toContain("is binary");
  expect(await use("read_file", { path: "huge.log" })).toMatch(/start\n\n\[cut: 19999960004 more bytes.*39996\]$/);
  expect(await use("edit_file", { path: "huge.log", old_text: "a", new_text: "b" })).toContain("over 5 MB");
  expect(await use("search_files", { pattern: "start" })).toMatch(
    /^a.txt:1: start\n\[Not read.*huge.log, image.png\]$/,
  );
});

test("text that is not UTF-8 is said to be so, and no edit damages it", async () => {
  const text = "café = 1\nname = 2\n";
  const wide = Buffer.from(text, "utf16le");
  const files = {
    latin: Buffer.from(text, "latin1"),
    little: Buffer.from(`\ufeff${text}`, "utf16le"),
    big: Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    unmarked: wide,
    // It has no NUL byte.
    chinese: Buffer.from("\ufeff你好", "utf16le"),
  };
  const late = Buffer.concat([Buffer.from("é€😀".repeat(10_000)), Buffer.from("\nFiné\n", "latin1")]);
  const { folder, use, useAll } = await startWorkspace({ files: { ...files, late, sound: "A real \ufffd" } });
  for (const [path, bytes] of Object.entries(files)) {
    const results = await useAll([
      ["read_file", { path }],
      ["search_files", { path, pattern: "café" }],
      ["edit_file", { path, old_text: "name", new_text: "title" }],
      ...(path === "latin" ? [["write_file", { path, text: "caf\ufffd = 1\ntitle = 2\n" }]] : []),
    ]);
    for (const result of results) expect(result, path).toContain("not UTF-8");
    expect(readFileSync(join(folder, path))).toEqual(bytes);
  }
  expect(await use("search_files", { pattern: "name" })).toMatch(/^latin:2: name = 2\n\[.*not UTF-8.*big.*latin/);
  const [middle, end, sound, rewritten] = await useAll([
    ["read_file", { path: "late", offset: 6 }],
    ["read_file", { path: "late", line: 2 }],
    ["read_file", { path: "sound" }],
    ["write_file", { path: "sound", text: "Another \ufffd" }],
  ]);
  expect(middle).not.toContain("UTF-8");
  expect(end).toMatch(/^\[This file is not UTF-8.*\]\nFin\ufffd\n$/);
  expect([sound, rewritten]).toEqual(["A real \ufffd", expect.stringContaining("Wrote")]);
});

test("following the notes in cut results gives everything, once", async () => {
  const line = "é€😀".repeat(10_000);
  const names = Array.from({ length: 300 }, (_, i) => `many/${String(i).padStart(100, "0")}`);
  const files = { line, ...Object.fromEntries(names.map((name) => [name, "hit"])) };
  const { use } = await startWorkspace({ files });
  async function pages(tool, args) {
    const [page, field, next] = (await use(tool, args)).split(/\n\[cut: .* (offset|skip): (\d+)\]$/);
    return [page, ...(field ? await pages(tool, { ...args, [field]: next }) : [])];
  }
  const parts = await pages("read_file", { path: "line" });
  expect([parts.length, parts.join("")]).toEqual([3, line]);
  const listed = await pages("list_files", { path: "many" });
  expect([listed.length, listed.join("\n").split("\n")]).toEqual([2, names]);
  const found = await pages("search_files", { pattern: "hit" });
  expect(found.join("\n").split("\n")).toEqual(names.map((name) => `${name}:1: hit`));
});

test("a read can start at a line", async () => {
  const { use } = await startWorkspace({ files: { a: "\ufeffone\ntwo\nthree", empty: "" } });
  expect(await use("read_file", { path: "a" })).toBe("one\ntwo\nthree");
  expect(await use("read_file", { path: "a", line: "2", offset: 0 })).toBe("two\nthree");
  expect(await use("read_file", { path: "a", line: 9 })).toContain("ends at line 3");
  expect(await use("read_file", { path: "empty" })).toBe("[The file is empty.]");
});

test("a search sees through CRLF and a BOM, leaves .git alone, and never backtracks", async () => {
  const files = { "src/a.txt": "\ufeffOne\r\ntwo\r\n", ".git/x": "one", slow: `${"a".repeat(5000)}!` };
  const { use } = await startWorkspace({ files });
  expect(await use("search_files", { pattern: "(?i)^one$" })).toBe("src/a.txt:1: One");
  expect(await use("search_files", { pattern: "one", path: ".git" })).toBe(".git/x:1: one");
  expect(await use("search_files", { pattern: "^(a+)+$" })).toBe("[No matches.]");
  expect(await use("search_files", { pattern: "!" })).toBe(`slow:1: …${"a".repeat(100)}!`);
  expect(await use("search_files", { pattern: "f(" })).toContain("missing closing )");
});

test("text is written exactly as given, even if it is blank, and a file keeps its mode", async () => {
  const { folder, use, read } = await startWorkspace({ files: { "a/run.sh": "old" } });
  chmodSync(join(folder, "a/run.sh"), 0o755);
  for (const text of ["", " \n", "null", "  x\t\r\n\n", '{"a": 1}']) {
    await use("write_file", { path: "a/run.sh", text });
    expect(read("a/run.sh")).toBe(text);
  }
  expect(await use("write_file", { path: "a/run.sh" })).toContain('"field":"text"');
  expect(statSync(join(folder, "a/run.sh")).mode & 0o777).toBe(0o755);
  expect(await use("write_file", { path: "b/c/d.txt", text: "é" })).toBe("Wrote 2 bytes to b/c/d.txt.");
  expect(await use("list_files", { recursive: true })).toBe("a/\na/run.sh\nb/\nb/c/\nb/c/d.txt");
});

test("an edit changes only what it names", async () => {
  const { folder, use, read } = await startWorkspace();
  for (const [before, old_text, new_text, after] of [
    ["\ufeffa\r\nb\r\nc\r\n", "a\nb", "x\ny\nz", "\ufeffx\r\ny\r\nz\r\nc\r\n"],
    ["a\r\nb\nc\r\nd", "b", "b\r\nb", "a\r\nb\nb\nc\r\nd"],
    ["a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
    ["a\r\nb\r\n", "\nb", "", "a\r\n"],
    ["a\tb", "\t", "  ", "a  b"],
    ["cost", "cost", "$& $1", "$& $1"],
  ]) {
    put(folder, { file: before });
    await use("edit_file", { path: "file", old_text, new_text });
    expect(read("file")).toBe(after);
  }
});

test("an edit that cannot be sure says why, and changes nothing", async () => {
  const { use, read } = await startWorkspace({ files: { file: "x\ny\nx\naaa", latin: Buffer.from("café", "latin1") } });
  const edit = (old_text, path = "file") => use("edit_file", { path, old_text, new_text: "new" });
  expect(await edit("z")).toContain("is not in the file");
  expect(await edit("x")).toContain("more than once, first at lines 1 and 3");
  expect(await edit("aa")).toContain("more than once");
  expect(await edit("")).toContain("is empty");
  expect(await edit("caf", "latin")).toContain("is not UTF-8");
  expect(read("file")).toBe("x\ny\nx\naaa");
});
