import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith, resultsIn } from "../knowledge/support.ts";
import { startReceiver } from "../notices/support.ts";
import { calling } from "../runs/support.ts";
import { startProgram } from "../support/program.ts";
import { SECRET } from "./support.ts";

const config = parse(readFileSync(new URL("../../examples/alert-triage.yaml", import.meta.url), "utf8"));

/** In the shape that Alertmanager 0.25 sends. */
function notification(alertname, status) {
  const labels = { alertname, instance: "db1" };
  return {
    receiver: "rouse",
    status,
    alerts: [{ status, labels, annotations: {}, startsAt: "2027-03-01T07:30:00Z", endsAt: "0001-01-01T00:00:00Z" }],
    groupLabels: { alertname },
    commonLabels: labels,
    commonAnnotations: {},
    version: "4",
    groupKey: `{}:{alertname="${alertname}"}`,
    truncatedAlerts: 0,
  };
}

/** Follows the prompt, and knows only what the prompt and the tools say. */
function triage(request) {
  const [, kb] = request.prompt.match(/knowledge base "(\w+)"/);
  const [, name] = request.prompt.match(/name="name">\n(\w+)/);
  const [hits, runbook] = resultsIn(request).map((text) => JSON.parse(text));
  if (!hits) return calling("kb_search", { kb, query: name });
  if (!runbook) return calling("kb_read", { kb, path: hits.items[0].path });
  return { text: `${request.prompt.match(/instance\W+(\w+)/)[1]} ${runbook.text}` };
}

test("the alert example sends each alert's runbook, merges its repeats, and rests when it is resolved", async () => {
  const phone = await startReceiver();
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  async function script(request) {
    if (request.prompt.includes("DiskFull")) await released;
    return triage(request);
  }
  const node = await startProgram({ config, script, env: { ALERTS_TOKEN: SECRET, NTFY_URL: `${phone.url}/oncall` } });
  const runbooks = { "disk.md": "DiskFull means check the archiver", "slow.md": "HighLatency means roll back" };
  await node.json(["kb", "ingest", "runbooks", folderWith(runbooks)]);
  async function send(name, status = "firing") {
    const headers = { authorization: `Bearer ${SECRET}`, "content-type": "application/json" };
    const body = JSON.stringify(notification(name, status));
    expect((await fetch(`${node.url}/hooks/alerts`, { method: "POST", headers, body })).status).toBe(200);
  }

  await send("DiskFull");
  await expect.poll(() => node.model.requests).toHaveLength(1);
  expect(node.model.requests[0].tools.toSorted()).toEqual(["finish", "kb_read", "kb_search"]);
  for (const name of ["DiskFull", "DiskFull", "HighLatency"]) await send(name);
  expect((await phone.got(1))[0].body).toContain("db1 HighLatency means roll back");

  release();
  for (const { body } of (await phone.got(3)).slice(1)) expect(body).toContain("db1 DiskFull means check the archiver");

  await send("DiskFull", "resolved");
  const newest = async () => (await node.call("list_events", { type: "webhook.alerts" })).items[0].decisions;
  await expect.poll(newest).toMatchObject([{ stage: "when[0]" }]);
  expect((await node.call("list_task_runs")).items.map(({ event_count }) => event_count)).toEqual([1, 2, 1]);
});
