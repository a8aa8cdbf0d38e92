/** What the tests of several machines and of outages share. */
import { expect, onTestFinished } from "vitest";
import { QUEUE_NAMES } from "../../src/queue/queue.ts";

/**
 * A model script. A prompt that starts with "Gated" creates a task, but only after `open`, and then answers. One that
 * starts with "Hang" gets no answer, and any other gets one at once.
 */
export function gatedModel() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  async function script({ prompt, step, tools }) {
    if (tools.length === 0) return { text: "A title" };
    if (prompt.startsWith("Hang")) return { hang: true };
    if (!prompt.startsWith("Gated") || step > 0) return { text: `Answer to ${prompt}` };
    await opened;
    return { calls: [{ name: "create_task", args: { prompt: `Made by ${prompt}`, cron: "@yearly" } }] };
  }
  return { script, open };
}

export const requestsFor = (node, prompt) =>
  node.model.requests.filter((request) => request.prompt === prompt && request.tools.length > 0);

/** Resolves to the run's id once the model has been asked. */
export async function startRun(node, prompt) {
  const { task_id } = await node.call("create_task", { prompt, cron: "@yearly" });
  const { run_id } = await node.call("run_task", { task_id });
  await expect.poll(() => requestsFor(node, prompt)).toHaveLength(1);
  return run_id;
}

export async function listAll(node, operation, input = {}) {
  const all = [];
  let cursor: string | undefined;
  do {
    const page = await node.call(operation, { ...input, limit: 200, cursor });
    all.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return all;
}

/** A gated run ends with each of its two steps taken once, on its first attempt. */
export async function expectUnharmed(nodes, run_id, prompt) {
  const [node] = nodes;
  expect(await node.call("get_task_run_output", { run_id, wait_seconds: 30 })).toMatchObject({
    status: "succeeded",
    tokens: { total: 220, estimated: false },
    turn_summary: { tools: [{ name: "create_task", calls: 1, errors: [] }] },
  });
  expect(requestsFor(node, prompt).map(({ step }) => step)).toEqual([0, 1]);
  expect((await listAll(node, "list_tasks")).filter((task) => task.prompt === `Made by ${prompt}`)).toHaveLength(1);
  const endings = () => nodes.flatMap(logsOf).filter((line) => line.run_id === run_id && line.msg === "turn succeeded");
  await expect.poll(endings).toMatchObject([{ attempt: 1 }]);
}

export const logsOf = ({ server }) =>
  server.stderr
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** However long one outage lasts, no complaint is made more than once for each queue. */
export function expectQuietLog(node) {
  const complaints = logsOf(node).filter(({ level }) => level !== "info");
  expect(complaints).not.toEqual([]);
  const times = (msg) => complaints.filter((line) => line.msg === msg).length;
  expect(complaints.filter(({ msg }) => times(msg) > QUEUE_NAMES.length)).toEqual([]);
}

export const health = async (node) => {
  const response = await fetch(`${node.url}/healthz`);
  return { status: response.status, body: await response.json() };
};
export const HEALTHY = { status: 200, body: { status: "ok" } };
export const UNHEALTHY = { status: 503, body: { error: { code: "unavailable" } } };

/** Resolves, once the stream is ready, to a list that fills with its events until the test ends. */
export async function watch(node) {
  const events = [];
  const ended = new AbortController();
  onTestFinished(() => ended.abort());
  await new Promise<void>((onReady, reject) => {
    const read = async () => {
      for await (const event of node.client.stream({ signal: ended.signal, onReady })) events.push(event);
    };
    read().catch(reject);
  });
  return events;
}

export const cardsOf = (events, runId) =>
  events.filter(({ type, data }) => type === "card" && data.run_id === runId).map(({ data }) => data.phase);
