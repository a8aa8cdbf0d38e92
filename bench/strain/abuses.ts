/** The loads of `npm run bench -- strain`. docs/performance.md describes each. */
import { createHmac } from "node:crypto";
import { type ClientRequest, request } from "node:http";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { ANSWER, toolCall } from "../compare/model.ts";
import { timed } from "../statistics.ts";
import { type Abuse, ORDINARY, type Scene } from "./measure.ts";

const MEGABYTE = 1024 * 1024;
const SECRET = "a-secret-for-the-benchmark";
const PATIENCE_MS = 30_000;

interface Run {
  status: string;
  error_kind: string | null;
  waiting_for?: string | null;
  tokens: { total: number; cost_usd: number | null };
}

const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

function tally(words: unknown[]): string {
  return [...new Set(words)].map((word) => `${words.filter((one) => one === word).length} ${word}`).join(", ");
}

function create({ server }: Scene, fields: object, as: Record<string, string> = {}): Promise<{ task_id: string }> {
  return server.call("/v1/tasks", JSON.stringify({ prompt: "Work.", ...fields }), as);
}

const fire = (scene: Scene, count: number, fields: object = {}, as = scene.abuser): Promise<unknown> =>
  Promise.all(times(count, () => create(scene, { run_at: "now", ...fields }, as)));

async function runsOf({ server }: Scene, as: Record<string, string> = {}): Promise<Run[]> {
  return (await server.call<{ items: Run[] }>("/v1/runs?limit=200", undefined, as)).items;
}

const statesOf = (runs: Run[]): string =>
  tally(runs.map((run) => (run.waiting_for ? `wait for ${run.waiting_for}` : (run.error_kind ?? run.status))));

/** The runs once so many have ended, or as they stand when patience runs out. */
async function ended(scene: Scene, count: number, as = scene.abuser): Promise<Run[]> {
  for (const giveUp = performance.now() + PATIENCE_MS; ; await sleep(100)) {
    const runs = await runsOf(scene, as);
    const over = runs.filter(({ status }) => status !== "queued" && status !== "running");
    if (over.length >= count || performance.now() > giveUp) return runs;
  }
}

async function othersRun(scene: Scene): Promise<string> {
  const ms = await timed(() =>
    fire(scene, 1, { prompt: ORDINARY }, scene.other).then(() => ended(scene, 1, scene.other)),
  );
  return `the other user's run took ${Math.round(ms)} ms`;
}

async function whileGoing<T>({ going }: Scene, work: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (going()) results.push(await work());
  return results;
}

/** Gives its status, or `closed`. */
function statusOf(sent: ClientRequest): Promise<string> {
  return new Promise((resolve) => {
    sent.on("response", (response) => resolve(String(response.on("error", () => {}).resume().statusCode)));
    sent.on("error", () => resolve("closed"));
  });
}

function refusing(status: number, runs: number, headers: Record<string, string> = {}): Abuse {
  return {
    answer: (_, response) => void response.writeHead(status, headers).end('{"error": "Not now."}'),
    async run(scene) {
      await fire(scene, runs);
      await whileGoing(scene, () => sleep(100));
      return statesOf(await runsOf(scene));
    },
  };
}

const endless: Abuse = {
  answer(_, response) {
    const piece = `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content: "baa " } }] })}\n\n`.repeat(1000);
    function* forEver(): Iterable<string> {
      for (;;) yield piece;
    }
    return void pipeline(forEver(), response.writeHead(200, { "content-type": "text/event-stream" })).catch(() => {});
  },
  async run(scene) {
    const runs = await fire(scene, 8, { token_budget: 10_000 }).then(() => ended(scene, 8));
    return `${statesOf(runs)}; at most ${Math.max(...runs.map(({ tokens }) => tokens.total))} tokens each`;
  },
};

const cost: Abuse = {
  // The model reports 3,000 tokens of input, so a call costs $0.50.
  config: {
    jobs: { concurrency: 50 },
    prices: { "local/bench": { input: 500 / 3, output: 0 } },
    tasks: { max_per_user: 100, daily_cost_limit_usd: 1 },
  },
  answer: () => sleep(300, ANSWER),
  async run(scene) {
    const runs = await fire(scene, 50, { run_at: new Date(Date.now() + 1500).toISOString() }).then(() =>
      ended(scene, 50),
    );
    return `${statesOf(runs)}; $${runs.reduce((sum, { tokens }) => sum + (tokens.cost_usd ?? 0), 0).toFixed(2)} spent`;
  },
};

const backlog: Abuse = {
  answer: () => sleep(100, ANSWER),
  async run(scene) {
    await fire(scene, 2000, { run_at: new Date(Date.now() + 1000).toISOString() });
    await sleep(1500);
    return othersRun(scene);
  },
};

/** Each parent runs its own child task, and waits for that run's output. */
const waiting: Abuse = {
  answer(body) {
    const [, task_id] = /Run (task_\w+)/.exec(body) ?? [];
    const last: { role: string; content: string } = JSON.parse(body).messages.at(-1);
    if (!task_id || last.content.includes('"final_answer":"')) return ANSWER;
    if (last.role !== "tool") return toolCall("run_task", { task_id });
    return toolCall("get_task_run_output", { run_id: JSON.parse(last.content).run_id, wait_seconds: 50 });
  },
  async run(scene) {
    const children = await Promise.all(times(8, () => create(scene, { cron: "0 0 1 1 *" })));
    const run_at = new Date(Date.now() + 500).toISOString();
    await Promise.all(children.map(({ task_id }) => create(scene, { prompt: `Run ${task_id}.`, run_at })));
    return statesOf(await ended(scene, 16));
  },
};

/** By turns, a text that is refused, and the longest on which the regex is still tried. */
const regex: Abuse = {
  async run(scene) {
    const when = ["kind regex [ab]*a[ab]{900}[ab]{900}c"];
    async function ask(length: number): Promise<string> {
      const kind = `c${times(length - 1, () => (Math.random() < 0.5 ? "a" : "b")).join("")}`;
      const input = JSON.stringify({ on: "job.completed", when, event: { type: "job.completed", payload: { kind } } });
      return (await scene.server.call<{ outcome: string }>("/v1/triggers/test", input)).outcome;
    }
    const loops = times(8, () => whileGoing(scene, async () => [await ask(100_000), await ask(1100)]));
    return tally((await Promise.all(loops)).flat(2));
  },
};

const uploads: Abuse = {
  config: { webhooks: { hub: { kind: "github", secret: SECRET } } },
  async run({ server }) {
    const url = `${server.url}/hooks/hub`;
    const zeros = Buffer.alloc(25 * MEGABYTE);
    const stall = (bytes: number): Promise<string> => {
      const sent = request(url, { method: "POST", agent: false, headers: { "content-length": bytes } });
      sent.write(zeros.subarray(0, bytes - 1));
      return statusOf(sent);
    };
    const stalled: Promise<string>[] = [];
    for (let wave = 0; wave < 20; wave++, await sleep(100)) stalled.push(...times(50, () => stall(MEGABYTE)));
    stalled.push(...times(2, () => stall(25 * MEGABYTE)));
    await sleep(2000);
    const body = JSON.stringify({ zen: "x".repeat(2 * MEGABYTE) });
    const signature = `sha256=${createHmac("sha256", SECRET).update(body).digest("hex")}`;
    const headers = { "x-github-event": "ping", "x-hub-signature-256": signature };
    const signed = await statusOf(request(url, { method: "POST", agent: false, headers }).end(body));
    return `${(await Promise.all(stalled)).length} dropped; a signed 2 MB got ${signed}`;
  },
};

function pages(html: () => string): Abuse {
  let page: Buffer | undefined;
  let read = 0;
  return {
    config: { access_profiles: { standard: { allow: ["fetch_url"], hosts: ["127.0.0.1"] } } },
    answer(body, response, outside) {
      page ??= Buffer.from(html());
      if (!body) return void response.writeHead(200, { "content-type": "text/html" }).end(page);
      if (body.includes("Some words")) read++;
      return body.includes('"role":"tool"') ? ANSWER : toolCall("fetch_url", { url: `${outside}/page` });
    },
    async run(scene) {
      read = 0;
      const runs = await fire(scene, 8).then(() => ended(scene, 8));
      return `${statesOf(runs)}; ${read} got the page's text`;
    },
  };
}

const filled = (piece: string): string => piece.repeat(4_900_000 / piece.length);

const streams: Abuse = {
  async run(scene) {
    const open = times(500, () =>
      request(`${scene.server.url}/v1/stream`, { agent: false, headers: scene.abuser }).end(),
    );
    const statuses = await Promise.all(open.map(statusOf));
    let runs = 0;
    await whileGoing(scene, () => fire(scene, 8).then(() => ended(scene, Math.min((runs += 8), 200))));
    for (const stream of open) stream.destroy();
    return `${tally(statuses.map((status) => `got ${status}`))}; ${runs} runs`;
  },
};

export const ABUSES: Record<string, Abuse> = {
  outage: refusing(503, 200),
  "retry-after": refusing(429, 8, { "retry-after": "3600" }),
  endless,
  cost,
  backlog,
  waiting,
  regex,
  uploads,
  pages: pages(() => filled('<p>Some words, and <a href="/more">a link</a>.</p>')),
  markup: pages(() => `${filled('<div class="cell"><span data-id="12345"></span></div>')}Some words`),
  streams,
};
