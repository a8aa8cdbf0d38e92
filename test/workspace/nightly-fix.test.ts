import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { databases } from "../support/databases.ts";
import { scratchFolder } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { noBubblewrap, put } from "./support.ts";

const profile = { workspace: `\${CHECKOUT}`, allow: ["read_file", "edit_file"], ask: ["shell"] };
const config = { access_profiles: { "nightly-fix": profile } };
const TEST = "npm test";
const COMMIT = 'git commit -am "Fix the sum"';

function makeCheckout() {
  const folder = scratchFolder();
  const env = { PATH: process.env.PATH, HOME: folder };
  const git = (...args) => execFileSync("git", args, { cwd: folder, env, encoding: "utf8" }).trim();
  put(folder, {
    "package.json": JSON.stringify({ scripts: { test: "node check.js" } }),
    "sum.js": "module.exports = (a, b) => a - b;\n",
    "check.js": 'require("node:assert").equal(require("./sum.js")(2, 3), 5, "The sum is wrong");\n',
  });
  git("init", "-q");
  git("config", "user.name", "Rouse");
  git("config", "user.email", "rouse@localhost");
  git("add", ".");
  git("commit", "-qm", "Start");
  return { folder, git };
}

/** Each step follows from what the last call really gave. Step n costs n thousand tokens in, and ten out. */
function maintainer({ step, messages }) {
  const reply = (what) => ({ ...what, usage: { input: (step + 1) * 1000, output: 10 } });
  const call = (name, args) => reply({ calls: [{ name, args }] });
  const last = messages.at(-1).text;
  if (step === 0 || last.startsWith("Edited")) return call("shell", { command: TEST });
  if (last.includes("The sum is wrong")) return call("edit_file", { path: "sum.js", old_text: "-", new_text: "+" });
  if (!last.startsWith("Exit status 0")) return reply({ text: last });
  if (step === 3) return call("shell", { command: COMMIT });
  return reply({ text: step === 1 ? "The tests pass." : "Fixed and committed." });
}

for (const database of databases) {
  describe.skipIf(database.skip || noBubblewrap)(
    `a fix in a checkout of the operator's on ${database.kind}`,
    { timeout: 3 * MINUTE },
    () => {
      test("it tests, edits, waits through a kill for leave to commit, and counts every token once", async () => {
        const { folder, git } = makeCheckout();
        const node = await startProgram({ database, config, script: maintainer, env: { CHECKOUT: folder } });
        const ended = ({ run_id }) => node.call("get_task_run_output", { run_id, wait_seconds: 50 });
        async function askedAbout(command) {
          const pending = async () => (await node.call("list_approvals", { status: "pending" })).items;
          await expect.poll(pending, { timeout: MINUTE }).toMatchObject([{ tool: "shell", arguments: { command } }]);
          return (await pending())[0].approval_id;
        }

        const flags = ["--title", "Nightly", "--cron", "0 3 * * *", "--access-profile", "nightly-fix"];
        const { task_id } = await node.json(["task", "create", "Run the tests, fix, and commit.", ...flags]);
        const first = await node.json(["task", "run", "Nightly"]);
        await node.json(["approval", "approve", await askedAbout(TEST), "--always"]);
        const approval = await askedAbout(COMMIT);
        await node.kill();
        expect([git("status", "--short"), git("log", "--format=%s")]).toEqual(["M sum.js", "Start"]);

        await node.start();
        expect(await askedAbout(COMMIT)).toBe(approval);
        await node.json(["approval", "approve", approval]);
        expect(await ended(first)).toMatchObject({
          status: "succeeded",
          final_answer: "Fixed and committed.",
          tokens: { input: 15_000, output: 50, total: 15_050 },
        });
        expect(node.model.requests).toHaveLength(5);
        expect([git("status", "--short"), git("log", "--format=%s")]).toEqual(["", "Fix the sum\nStart"]);

        const second = await node.call("run_task", { task_id });
        expect(await ended(second)).toMatchObject({ status: "succeeded", final_answer: "The tests pass." });
      });
    },
  );
}
