import { expect, test } from "vitest";
import { callsIn, flagsOf, leavesOf, nameOf, program, resolve } from "./commands.ts";
import { blocksIn, filesIn, PAGES, read, spansIn } from "./pages.ts";

const callsOn = (file) => [...blocksIn(read(file), "sh"), ...spansIn(read(file))].flatMap(callsIn);

test("the reference has every command", () => {
  const shown = callsOn("docs/reference/commands.md").map((words) => resolve(words).command);
  expect(
    leavesOf(program)
      .filter((command) => !shown.includes(command))
      .map(nameOf),
  ).toEqual([]);
});

test("a flag that docs/cli.md names by itself is some command's", () => {
  const known = leavesOf(program).flatMap(flagsOf);
  const named = spansIn(read("docs/cli.md")).flatMap((span) => span.match(/^--[\w-]+/) ?? []);
  expect(named).toContain("--json");
  expect(named.filter((flag) => !known.includes(flag))).toEqual([]);
});

test("every rouse line in the manual and the examples has real commands and flags", () => {
  const faults = [...PAGES, ...filesIn("examples").filter((file) => file.endsWith(".yaml"))].flatMap((file) =>
    callsOn(file).flatMap((words) =>
      resolve(words).unknown.map((word) => `${file}: ${word} in rouse ${words.join(" ")}`),
    ),
  );
  expect(faults).toEqual([]);
});

test.each([
  ["rouse task make", ["make"]],
  ['git log | rouse task create "--quoted" \\\n  --corn @daily # --remark', ["--corn"]],
  ["TOKEN=$(rouse token create [--wait]) && ROUSE_HOME=/a rouse start", ["--wait", "start"]],
])("%j is seen to be wrong", (line, unknown) => {
  expect(callsIn(line).flatMap((words) => resolve(words).unknown)).toEqual(unknown);
});
