import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { calling } from "../runs/support.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { noBubblewrap } from "../workspace/support.ts";

export const sandbox = noBubblewrap ? "none" : "bubblewrap";
export const sh = (command) => calling("shell", { command });
export const WAIT = calling("list_tasks");
export const FAIL = { status: 400 };

/** Each run gives the replies that were planned when it began, and then answers with its last result. */
export async function start({ profile = {}, config = {}, ...options } = {}) {
  const workspace = scratchFolder();
  const worker = { allow: ["shell"], ask: ["list_tasks"], workspace, shell: { sandbox }, users: "*", ...profile };
  let planned = [];
  const script = ({ step, messages, tools }) => (tools.length > 0 && planned[step]) || { text: messages.at(-1).text };
  const rouse = await startEngine({
    script,
    config: { access_profiles: { worker }, agent: { chat_profile: "worker" }, ...config },
    ...options,
  });
  const plan = (...replies) => {
    planned = replies;
  };
  function fire({ task_id }, ...replies) {
    plan(...replies);
    return rouse.call("run_task", { task_id });
  }
  const run = async (task, ...replies) => rouse.output(await fire(task, ...replies));
  return {
    rouse,
    workspace,
    plan,
    fire,
    run,
    create: (fields = {}) =>
      rouse.call("create_task", { prompt: "Work.", cron: "@yearly", access_profile: "worker", ...fields }),
    /** What a command prints, in a run of its own. */
    async printed(task, command) {
      const output = await run(task, sh(command));
      expect(output.final_answer).toMatch(/^Exit status 0/);
      return output.final_answer.replace(/^.*\n?/, "").trimEnd();
    },
    inHome: (name) => (existsSync(join(rouse.home, name)) ? readdirSync(join(rouse.home, name)) : undefined),
  };
}
