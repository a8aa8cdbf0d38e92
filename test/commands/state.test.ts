import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { decide, pending, pendingOf } from "../approvals/support.ts";
import { rowsOf } from "../maintenance/support.ts";
import { onEachDatabase, say } from "../runs/support.ts";
import { put } from "../workspace/support.ts";
import { FAIL, sh, start, WAIT } from "./support.ts";

/** Prints the lines of the file `news` that it has not seen, and marks them. */
const NEWS = 'touch "$ROUSE_STATE/seen"; grep -vxFf "$ROUSE_STATE/seen" news; cp news "$ROUSE_STATE/seen"';
const inState = (command) => `cd "$ROUSE_STATE"; ${command}`;
const newsIn = ({ prompt }) => prompt.match(/^item \d/gm);

onEachDatabase("ROUSE_STATE", (database) => {
  test("is saved by a success and by a quiet precheck, and by nothing else", async () => {
    const { rouse, create, run, fire, printed, plan, inHome } = await start({ database });
    const task = await create();
    const add = (word) => inState(`echo ${word} >>log`);
    const first = await run(task, sh(add("succeeded")));
    expect(await run(task, sh(add("failed")), FAIL)).toMatchObject({ status: "failed" });
    await fire(task, sh(add("cancelled")), WAIT);
    await rouse.call("cancel_run", { run_id: (await pending(rouse)).run_id });
    for (const [precheck, status] of [
      [add("quiet"), "skipped"],
      [`${add("broken")}; exit 1`, "failed"],
    ]) {
      await rouse.call("update_task", { task_id: task.task_id, precheck });
      expect(await run(task)).toMatchObject({ status });
    }
    await rouse.call("update_task", { task_id: task.task_id, clear: ["precheck"] });
    plan(undefined, undefined, sh(`${add("chat")}; cat log`));
    const { messages } = await say(rouse, first, "Add a word.");
    expect(messages.at(-1).text).toContain("succeeded\nquiet\nchat");

    expect(await printed(task, inState("cat log"))).toBe("succeeded\nquiet");
    expect(await printed(await create(), inState("ls -A"))).toBe("");
    expect(await rowsOf(rouse, "run_states")).toEqual([]);
    await expect.poll(() => inHome("commands")).toEqual([]);
  });

  test("goes with a run through a wait, and a precheck that was cut off starts from what it first found", async () => {
    const { rouse, workspace, create, fire, run, inHome } = await start({ database });
    put(workspace, { news: "item 1\n" });
    const task = await create({ precheck: `${NEWS}; [ -e once ] || { touch once; sleep 100; }` });
    const fired = await fire(task, sh(inState("echo a note >note")), WAIT, sh(inState("cat seen note")));
    await expect.poll(() => existsSync(join(workspace, "once"))).toBe(true);
    await rouse.restart();
    const approval = await pending(rouse);
    await rouse.restart();
    // So it makes no difference which machine goes on.
    expect(inHome("commands")).toEqual([]);
    await decide(rouse, approval);
    const output = await rouse.output(fired);
    expect([newsIn(output), output.final_answer]).toEqual([["item 1"], "Exit status 0.\nitem 1\na note\n"]);
    expect(await run(task)).toMatchObject({ skip_reason: "precheck" });
  });

  test("a retry saves what the first try's precheck wrote, and not what its agent did", async () => {
    const { rouse, workspace, create, run, plan } = await start({ database });
    put(workspace, { news: "item 1\n" });
    const task = await create({ precheck: `echo >>times; ls "$ROUSE_STATE" >listed; ${NEWS}`, retries: 2 });
    await run(task, sh(inState("touch spoilt")), FAIL);
    rouse.advance(MINUTE);
    await rouse.until(task, "failed", "failed", "queued");
    plan();
    rouse.advance(5 * MINUTE);
    await rouse.until(task, "failed", "failed", "succeeded");
    expect(readFileSync(join(workspace, "times"), "utf8")).toBe("\n");
    expect(await run(task)).toMatchObject({ skip_reason: "precheck" });
    expect(readFileSync(join(workspace, "listed"), "utf8")).toBe("seen\n");
  });

  test("a late retry puts no older file back", async () => {
    const { rouse, workspace, create, run } = await start({ database });
    put(workspace, { news: "item 1\n" });
    const task = await create({ precheck: NEWS });
    const { run_id } = await run(task, FAIL);
    put(workspace, { news: "item 1\nitem 2\n" });
    expect(newsIn(await run(task))).toEqual(["item 1", "item 2"]);
    expect(await rouse.output(await rouse.call("retry_run", { run_id }))).toMatchObject({ status: "succeeded" });
    expect(await run(task)).toMatchObject({ skip_reason: "precheck" });
  });

  test("runs side by side keep each other's files, and the last to end wins a clash", async () => {
    const { rouse, create, fire, run, printed, plan } = await start({ database });
    const task = await create({ mode: "parallel" });
    async function overtaken(slow, quick) {
      const fired = await fire(task, sh(inState(slow)), WAIT);
      const approval = await pending(rouse);
      await run(task, sh(inState(quick)));
      plan();
      await decide(rouse, approval);
      expect(await rouse.output(fired)).toMatchObject({ status: "succeeded" });
    }
    await run(task, sh(inState("mkdir dir; echo old | tee gone kept dir/old")));
    await overtaken(
      "rm -r gone dir; mkdir y; echo slow | tee slow both x y/in",
      "mkdir x; echo quick | tee quick both kept x/in y dir/new",
    );
    const all = inState("grep -rI . | sort | xargs");
    const merged = "both:slow dir/new:quick kept:quick quick:quick slow:slow x:slow y/in:slow";
    expect(await printed(task, all)).toBe(merged);

    await overtaken("truncate -s 6000000 big1", "truncate -s 6000000 big2");
    expect(await printed(task, inState("ls big*"))).toBe("big2");
    expect(await pendingOf(rouse)).toEqual([]);
  });
});

test("a state keeps bytes, odd names, empty folders, times and what can be run", async () => {
  const { create, printed } = await start();
  const task = await create();
  const list = String.raw`find . -mindepth 1 -type d -o -type f -printf '%p %Ts ' -exec cksum {} \; -o -print | sort; find . -type d | sort; ./run`;
  const made = String.raw`mkdir -p empty 'a b/é😀'; printf '\0\377\r\n' >'a b/é😀/bytes'; touch -- $'new\nline' -rf __proto__ 'back\slash' .hidden A a
    echo 'echo ran' >run; chmod +x run; ln run hard; find . -type f -exec touch -d 2020-02-03 {} +`;
  const before = await printed(task, inState(`${made}; ${list}`));
  expect(before).toMatch(/bytes 1580688000 \d+ 4 .*empty.*ran$/s);
  expect(await printed(task, inState(list))).toBe(before);
});

test("a command that leaves what cannot be kept has failed, is told why, and is undone", async () => {
  const { rouse, create, run, printed } = await start();
  const task = await create();
  const faults = {
    "ln -s /etc/passwd link": 'holds "link", which is a link or a special file',
    "mkdir d; ln -s / d/top": 'holds "d/top", which is a link',
    "mkfifo pipe": 'holds "pipe", which is a link or a special file',
    "touch $'caf\\xe9'": "whose name is not UTF-8",
    "mkdir -p $(printf 'folder/%.0s' {1..100})": "whose path is over 500 bytes",
    "truncate -s 1T sparse": "is over 10 MB",
    "truncate -s 5000000 one two": "is over 10 MB",
    "seq 5000 | xargs touch": "has over 5000 files and folders",
  };
  const steps = Object.keys(faults).map((command) => sh(inState(`echo spoilt >note; ${command}`)));
  await run(task, sh(inState("echo kept >note")), ...steps);
  const results = rouse.model.requests.at(-1).messages.filter(({ role }) => role === "tool");
  expect(results.slice(1).map(({ text }) => text)).toEqual(
    Object.values(faults).map((words) => expect.stringContaining(words)),
  );
  expect(await printed(task, inState("ls -A; cat note"))).toBe("note\nkept");

  expect(await run(await create({ precheck: inState("truncate -s 10000001 big") }))).toMatchObject({
    error_kind: "precheck",
    error: expect.stringContaining("ROUSE_STATE is over 10 MB"),
    tokens: { total: 0 },
  });
  const full = await create();
  await printed(full, inState("truncate -s 10000000 big"));
  expect(await printed(full, inState("wc -c big"))).toBe("10000000 big");
});
