import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { startWith } from "./support.ts";

const program = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-filesystem/dist/index.js");
const isAlive = (pid) =>
  /^[^Z]/.test(
    spawnSync("ps", ["-o", "stat=", "-p", String(pid)])
      .stdout.toString()
      .trim(),
  );

/** A server behind a launcher, which leaves notes in the folder. */
function launched(script) {
  const folder = realpathSync(scratchFolder());
  const args = ["-c", `cd "$1"; ${script}`, process.execPath, folder, program];
  const read = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "");
  return { folder, read, config: { command: "sh", args, env: { GIVEN: "a-given-secret-of-some-length" } } };
}
const filesystem = () => launched('env > env; echo $$ > pid; echo Starting; echo {}; exec "$0" "$2" "$1"');

test("a server starts on first need, in a clean environment, again after it dies, and ends with Rouse", async () => {
  vi.stubEnv("KEPT_FROM_SERVERS", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { folder, read, config } = filesystem();
  const { rouse, run } = await startWith({ files: config });
  await rouse.run();
  expect(read("pid")).toBe("");

  const { results } = await run(
    { name: "files_write_file", args: { path: join(folder, "note"), content: "Hello" } },
    { name: "files_read_text_file", args: { path: join(folder, "env") } },
    { name: "files_read_text_file", args: { path: 5 } },
  );
  expect(read("note")).toBe("Hello");
  expect(results[1]).toContain("GIVEN=[redacted]");
  expect(results[1]).not.toContain("KEPT_FROM_SERVERS");
  expect(results[2]).toContain("expected string");

  const first = Number(read("pid"));
  process.kill(first, "SIGKILL");
  expect((await run({ name: "files_list_allowed_directories" })).results[0]).toContain(folder);
  const second = Number(read("pid"));
  expect([isAlive(first), isAlive(second)]).toEqual([false, true]);
  await rouse.stop();
  expect(isAlive(second)).toBe(false);
});

test("a server that cannot start costs only its tools, and the model and the owner are told", async () => {
  const { rouse, run } = await startWith(
    { gone: { command: "/no/such/program" }, quits: launched("exit 3").config },
    { allow: ["gone_*", "quits_*", "list_tasks"] },
  );
  const { status, turn_summary } = await run();
  expect(status).toBe("succeeded");
  expect(turn_summary.notices.sort()).toEqual([
    expect.stringMatching(/gone is unavailable: .no.such.program.* was not found/),
    expect.stringMatching(/quits is unavailable: its process ended with status 3/),
  ]);
  expect(rouse.model.requests[0].tools).toEqual(["list_tasks", "finish"]);
  expect(JSON.stringify(rouse.model.requests[0].messages)).toContain("gone is unavailable");
});

test.each(["the time limit", "a cancellation and shutdown"])("a stuck server is ended whole by %s", async (way) => {
  const { read, config } = launched("trap '' TERM; sleep 600 & echo $! > pid; wait");
  const { rouse, fire, ended } = await startWith({ stuck: config });
  const run = await fire();
  await expect.poll(() => read("pid")).not.toBe("");
  if (way === "the time limit") {
    rouse.clock.advance(20_000);
    expect((await ended(run)).turn_summary.notices).toEqual([expect.stringContaining("no answer within 20 s")]);
  } else {
    await rouse.call("cancel_run", { run_id: run.run_id });
    await rouse.stop();
  }
  await expect.poll(() => isAlive(read("pid").trim())).toBe(false);
});

test("a server that ignores the end of its input does not outlive a kill of Rouse", async () => {
  const { read, config } = launched("trap '' TERM; sleep 60 & echo $! > pid; wait");
  const access_profiles = { mcp: { allow: ["stuck_*"] } };
  const rouse = await startProgram({ config: { mcp_servers: { stuck: config }, access_profiles } });
  await rouse.call("create_task", { prompt: "Hello.", run_at: "now", access_profile: "mcp" });
  await expect.poll(() => isAlive(read("pid").trim())).toBe(true);
  await rouse.kill();
  await expect.poll(() => isAlive(read("pid").trim())).toBe(false);
});
