/** Plays a runner of Gitea's Actions, which takes one job and fails it with a log. It runs nothing. */
import { expect } from "vitest";

export async function failJob(gitea, repo, lines) {
  const headers = { "content-type": "application/json" };
  async function call(name, body) {
    const url = `${gitea.url}/api/actions/runner.v1.RunnerService/${name}`;
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return response.json();
  }
  const { token } = await gitea.api("POST", `/repos/${repo}/actions/runners/registration-token`);
  const { runner } = await call("Register", { name: "runner", token, labels: ["any"] });
  Object.assign(headers, { "x-runner-uuid": runner.uuid, "x-runner-token": runner.token });
  let id = null;
  await expect.poll(async () => (id = (await call("FetchTask", {})).task?.id)).toBeDefined();
  const time = new Date().toISOString();
  await call("UpdateLog", { taskId: id, index: 0, rows: lines.map((content) => ({ time, content })), noMore: true });
  await call("UpdateTask", { state: { id, result: "RESULT_FAILURE", stoppedAt: time } });
}
