/** Whatever lives long reads the current settings, so other ones are in force as soon as they are swapped in. */
import { expect, onTestFinished, test } from "vitest";
import { startHttpServer } from "../mcp-servers/support.ts";
import { startReceiver } from "../notices/support.ts";
import { probeOperation, probing } from "../plugins/support.ts";
import { startEngine } from "../support/engine.ts";
import { startModelServer } from "../support/model-server.ts";

const calling =
  (...calls) =>
  ({ step }) =>
    step === 0 ? { calls } : { text: "Done." };

const resultsOf = ({ requests }) =>
  requests
    .at(-1)
    .messages.filter(({ role }) => role === "tool")
    .map(({ text }) => text);

/** The swap falls between the model's first reply and the calls that it asks for. */
function swapInRun(rouse, config, ...calls) {
  rouse.model.script = (request) => {
    if (request.step === 0) rouse.swap(config);
    return calling(...calls)(request);
  };
  return rouse.run();
}

test("the next run of a task has the new model, budget and profile", async () => {
  const rouse = await startEngine();
  const { task_id } = await rouse.call("create_task", { prompt: "Do the work.", cron: "@daily" });
  const run = async () => rouse.output(await rouse.call("run_task", { task_id }));
  expect(await run()).toMatchObject({ status: "succeeded", token_budget: 2_000_000 });
  const access_profiles = { standard: { allow: ["list_tasks"] } };
  rouse.swap({ model: "local/other", tasks: { default_run_token_budget: 50_000 }, access_profiles });
  expect(await run()).toMatchObject({ status: "succeeded", token_budget: 50_000 });
  expect(rouse.model.requests.map(({ model }) => model)).toEqual(["test", "other"]);
  expect(rouse.model.requests[1].tools).toEqual(["list_tasks", "finish"]);
});

test("the next model call of a run goes to the new address", async () => {
  const [rouse, other] = [await startEngine(), await startModelServer(() => ({ text: "From the other." }))];
  onTestFinished(other.close);
  const output = await swapInRun(rouse, { providers: { local: other.provider() } }, { name: "list_tasks" });
  expect(output.status).toBe("succeeded");
  expect([rouse.model, other].map(({ requests }) => requests.map(({ step }) => step))).toEqual([[0], [1]]);
});

test("the next tool call of a run meets the new limits", async () => {
  const rouse = await startEngine();
  const create = { name: "create_task", args: { prompt: "Later.", run_at: "in 20m" } };
  await swapInRun(rouse, { tasks: { max_scheduled_per_run: 0 } }, create);
  expect(resultsOf(rouse.model)).toEqual([expect.stringContaining("max_scheduled_per_run")]);
});

test("a plugin sees the new config, and both old and new secrets are hidden", async () => {
  const config = probing((api) => {
    const { redact } = api;
    const look = () => ({ steps: api.config.agent.max_steps, hidden: redact("old-secret new-secret").split(" ") });
    api.addOperations([probeOperation("look", look)]);
  });
  const hook = (secret) => ({ webhooks: { ci: { kind: "token", secret } } });
  const rouse = await startEngine({ config: { ...config, ...hook("old-secret") } });
  expect(await rouse.call("probe_look")).toEqual({ steps: 100, hidden: ["[redacted]", "new-secret"] });
  await swapInRun(rouse, { ...config, ...hook("new-secret"), agent: { max_steps: 7 } }, { name: "probe_look" });
  expect(resultsOf(rouse.model).map(JSON.parse)).toEqual([{ steps: 7, hidden: ["[redacted]", "[redacted]"] }]);
});

test("the catalog has a new webhook source, and operations follow the task policy", async () => {
  const rouse = await startEngine();
  const types = async () => JSON.stringify(await rouse.call("list_event_types"));
  expect(await types()).not.toContain("webhook.pager");
  rouse.swap({ webhooks: { pager: { kind: "token", secret: "a-long-token" } } });
  expect(await types()).toContain("webhook.pager");
  const { settings } = rouse.engine;
  settings.swap({ ...settings, policy: { ...settings.policy, allow_cron: false } });
  await expect(rouse.call("create_task", { prompt: "Do the work.", cron: "@daily" })).rejects.toThrow("allow_cron");
});

test("MCP servers and external agents are added, changed and removed", async () => {
  const [first, second] = [
    await startHttpServer({ who: () => "First" }),
    await startHttpServer({ who: () => "Second" }),
  ];
  const configOf = ({ url }) => ({
    mcp_servers: { web: { url } },
    external_agents: { coder: { command: "coder" } },
    access_profiles: { standard: { allow: ["web_*", "agent_coder"], shell: { sandbox: "none" } } },
  });
  const rouse = await startEngine({ script: calling({ name: "web_who" }) });
  rouse.swap(configOf(first));
  await rouse.run();
  expect(rouse.model.requests[0].tools).toEqual(["agent_coder", "web_who", "finish"]);
  expect(resultsOf(rouse.model)).toEqual(["First"]);
  await swapInRun(rouse, configOf(second), { name: "web_who" });
  expect(resultsOf(rouse.model)).toEqual(["Second"]);
  await swapInRun(
    rouse,
    { ...configOf(second), mcp_servers: { web: { url: second.url, disabled: true } } },
    { name: "web_who" },
  );
  expect(resultsOf(rouse.model)).toEqual(["The MCP server web is disabled."]);
});

test("more runs work at once when jobs.concurrency is raised", async () => {
  const rouse = await startEngine({ config: { jobs: { concurrency: 1 } }, script: () => ({ hang: true }) });
  await rouse.fire();
  const waiting = await rouse.fire();
  await expect.poll(() => rouse.model.requests).toHaveLength(1);
  await rouse.until(waiting, "queued");
  rouse.swap({ jobs: { concurrency: 3 } });
  await rouse.fire();
  await expect.poll(() => rouse.model.requests).toHaveLength(3);
});

test("a channel that is added gets its notices, and stays plain data", async () => {
  const [rouse, receiver] = [await startEngine(), await startReceiver()];
  const hook = receiver.hook({ default_for: ["admin"] });
  rouse.swap({ channels: { hook } });
  const { run_id } = await rouse.run();
  expect((await receiver.got(1))[0].body).toContain(run_id);
  expect(structuredClone(rouse.engine.core.config.channels)).toMatchObject({ hook });
});
