/** The commands in docs/events.md, given as they are written there to the built program. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startProgram } from "../support/program.ts";

const manual = readFileSync(new URL("../../docs/events.md", import.meta.url), "utf8");

/** Runs the commands under a heading, and returns what the last one printed. */
async function follow(rouse, heading) {
  const script = manual.split(`## ${heading}\n`)[1].split("```")[1].replaceAll("\\\n", "");
  let printed = "";
  for (const [, line] of script.matchAll(/^rouse (.*)$/gm)) {
    const words = line.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^["']|["']$/g, ""));
    const { code, stdout, stderr } = await rouse.run(words);
    expect(code, stderr).toBe(0);
    printed = stdout;
  }
  return printed;
}

const asked = (rouse, start) => rouse.model.requests.find(({ prompt }) => prompt.startsWith(start))?.prompt;

test("one task runs with another's answer", async () => {
  const rouse = await startProgram({ script: () => ({ text: "a.iso, b.iso, c.iso" }) });
  await follow(rouse, "Run B with A's answer");
  await expect.poll(() => asked(rouse, "Write a short note")).toMatch(/name="found">\na.iso, b.iso, c.iso\n<\/data-/);
  expect((await rouse.run(["event", "types", "task.run_succeeded"])).stdout).toMatch(/answer +string +no +yes/);
});

test("a failure is looked into, and the commands say why", async () => {
  const script = ({ prompt }) =>
    prompt === "Run the tests." ? { calls: [{ name: "list_files" }] } : { text: "Seen." };
  const rouse = await startProgram({ script });
  expect(await follow(rouse, "When my nightly task fails, look into it")).toContain("0 of 0");
  const { run_id } = await rouse.json(["task", "run", "Nightly"]);
  await expect.poll(() => asked(rouse, `Run ${run_id} failed`)).toMatch(/error_kind: loop.*name="error">/s);

  const [{ event_id }] = (await rouse.json(["event", "list", "--type", "task.run_failed"])).items;
  expect((await rouse.run(["event", "list", "--event-id", event_id.slice(0, 12)])).stdout).toMatch(/Triage.*run_/);
  expect(await follow(rouse, "Testing a trigger")).toContain("tokens.total is 800");
  const bad = await rouse.run(["trigger", "test", "--on", "task.run_faild", "--replay-days", "1"]);
  expect(bad).toMatchObject({ code: 1, stdout: expect.stringContaining("Did you mean task.run_failed?") });
});
