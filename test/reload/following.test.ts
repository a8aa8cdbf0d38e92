/** What lives long follows a reload at once. config/swap.test.ts has the parts that need no waking. */
import { expect, test } from "vitest";
import { configWith, create, park, reread, steps } from "../approvals/support.ts";
import { startHttpServer } from "../mcp-servers/support.ts";
import { startReceiver } from "../notices/support.ts";
import { probing } from "../plugins/support.ts";
import { startEngine } from "../support/engine.ts";

const standard = (profile) => ({ access_profiles: { standard: profile } });
const resultsOf = ({ requests }) => requests.at(-1).messages.flatMap(({ role, text }) => (role === "tool" ? text : []));

test("a run at work loses a permission at its next call, and fails once its profile is withdrawn", async () => {
  const rouse = await startEngine({ config: standard({ allow: ["list_tasks"] }) });
  const profiles = [{ allow: ["list_tasks"] }, { allow: [] }, { ask: ["list_tasks"] }, { users: [] }];
  rouse.model.script = async ({ step }) => {
    await rouse.reload(standard(profiles[step]));
    return { calls: [{ name: "list_tasks", args: { limit: step + 1 } }] };
  };
  const run = await rouse.fire();
  const pending = async () => (await rouse.call("list_approvals", { status: "pending" })).items;
  await expect.poll(pending).toHaveLength(1);
  await rouse.call("decide_approval", { approval_id: (await pending())[0].approval_id, decision: "approve" });
  expect(await rouse.output(run)).toMatchObject({ status: "failed", error_kind: "access" });
  const listed = expect.stringContaining(run.task_id);
  expect(resultsOf(rouse.model)).toEqual([listed, "The access profile standard does not allow list_tasks.", listed]);
});

test("a call to an MCP server that is removed meanwhile gets its answer", async () => {
  const rouse = await startEngine({ script: steps([{ name: "web_slow" }]) });
  const { url } = await startHttpServer({ slow: () => rouse.reload({}).then(() => "Answered.") });
  await rouse.reload({ mcp_servers: { web: { url } }, ...standard({ allow: ["web_*"] }) });
  expect(await rouse.run()).toMatchObject({ status: "succeeded", final_answer: "Answered." });
});

test("new slots fill, the heartbeat begins, and an owner hears what the change broke", async () => {
  const receiver = await startReceiver();
  const [kept, dropped] = [receiver.hook({ default_for: ["admin"] }), receiver.hook()];
  const config = { jobs: { concurrency: 1 }, channels: { kept, dropped } };
  const rouse = await startEngine({ config, script: () => ({ hang: true }) });
  await rouse.fire({ notify: ["dropped"] });
  await rouse.until(await rouse.fire(), "queued");
  await expect.poll(() => rouse.model.requests).toHaveLength(1);
  const monitor = await startReceiver();
  await rouse.reload({ jobs: { concurrency: 2 }, channels: { kept }, server: { heartbeat_url: monitor.url } });
  await expect.poll(() => rouse.model.requests).toHaveLength(2);
  await monitor.got(1);
  expect((await receiver.got(1))[0].body).toContain("The channel dropped is gone");
});

test("the task tools' arguments need no restart, and retime the approvals that wait", async () => {
  const rouse = await startEngine({ config: configWith(), script: steps([create("made")]) });
  const approval = await park(rouse);
  const reloaded = await rouse.reload(configWith(), { parked_run_ttl_seconds: 60, enabled: false });
  expect(reloaded).toMatchObject({ changes: { length: 2 }, needs_restart: [] });
  expect(Date.parse((await reread(rouse, approval)).expires_at)).toBe(rouse.clock.now() + 60_000);
  await rouse.run();
  expect(rouse.model.requests.at(-1).tools).not.toContain("list_tasks");
});

test("a plugin is told, and the checks that need its id are made", async () => {
  const seen = [];
  const config = probing((api) => api.onReload(() => void seen.push(api.config.agent.max_steps)));
  const rouse = await startEngine({ config });
  await expect(rouse.reload({ ...config, ...standard({ allow: ["prob_*"] }) })).rejects.toThrow("prob_*");
  await expect(rouse.reload({ ...config, mcp_servers: { probe: { command: "x" } } })).rejects.toThrow("overlaps");
  expect(await rouse.reload({ ...config, agent: { max_steps: 7 } })).toMatchObject({ needs_restart: [] });
  expect(seen).toEqual([7]);
});
