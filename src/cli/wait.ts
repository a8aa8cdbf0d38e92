/** `--wait`: following a run to its end, also across a restart of the server. */
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode, RouseError } from "../base/errors.ts";
import type { Client } from "../client/client.ts";
import { isUnfinished } from "../vocabulary.ts";
import { connect } from "./connect.ts";
import { note } from "./output.ts";
import { type RunOutput, showApproval, showQuestion } from "./views.ts";

const MAX_RETRIES = 60;
export const TRYING_AGAIN = "The server is unavailable. Trying again for a minute.";
/** The server answers early when a run ends, but not when it starts to wait for approval. */
const LOOK_SECONDS = 2;

export async function patiently<Result>(call: (client: Client) => Promise<Result>): Promise<Result> {
  for (let retries = 0; ; retries++) {
    try {
      // Anew each time, since a restarted server may have another address.
      return await call(connect());
    } catch (error) {
      if (!hasCode(error, "unavailable") || retries === MAX_RETRIES) throw error;
      if (retries === 0) note(TRYING_AGAIN);
      await sleep(1000);
    }
  }
}

export async function waitForFirstRun(task_id: string): Promise<RunOutput> {
  for (;;) {
    const { last_run, status, next_fire_at } = await patiently((client) => client.call("get_task", { task_id }));
    if (last_run) return waitForRun(last_run.run_id);
    if (status !== "active") throw new RouseError("conflict", `The task is ${status}, and has not run.`);
    // An event task cannot say when it will fire.
    const ahead = next_fire_at ? Date.parse(next_fire_at) - Date.now() : 500;
    await sleep(Math.min(Math.max(ahead, 50), 2000));
  }
}

/** Sets the exit code to the run's result. */
export async function waitForRun(run_id: string): Promise<RunOutput> {
  let shown: string | undefined;
  for (let wait_seconds = 0; ; wait_seconds = LOOK_SECONDS) {
    const run = await patiently((client) => client.call("get_task_run_output", { run_id, wait_seconds }));
    const approval_id = run.waiting_on;
    if (approval_id && approval_id !== shown) {
      note(showApproval(await patiently((client) => client.call("get_approval", { approval_id }))));
      shown = approval_id;
    }
    const question_id = run.waiting_for === "answer" && run.waiting_detail;
    if (question_id && question_id !== shown) {
      note(showQuestion(await patiently((client) => client.call("get_question", { question_id }))));
      shown = question_id;
    }
    if (isUnfinished(run.status)) continue;
    if (run.status !== "succeeded") process.exitCode = 1;
    return run;
  }
}
