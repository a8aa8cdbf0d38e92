/** One abuse by one user of a fresh server, and what it does to another user and to the server's memory. */
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { ANSWER } from "../compare/model.ts";
import { peakMegabytesOf } from "../program.ts";
import { Server } from "../server.ts";
import { median, percentile } from "../statistics.ts";

const LEAST_MS = 5000;
/** The prompt of a run that is no part of the abuse. */
export const ORDINARY = "An ordinary run.";
const TARGET = { ms: 250, megabytes: 500 };

export interface Scene {
  server: Server;
  /** The headers that sign each user in. The abuser is the one that `server.call` is by default. */
  abuser: Record<string, string>;
  other: Record<string, string>;
  /** The loopback server that is both the model and the web. */
  outside: string;
  /** Whether the least time of a measurement has yet to pass. */
  going(): boolean;
}

export interface Abuse {
  config?: object;
  /** The reply to a request of this body, or nothing if it has answered by itself. A page's body is empty. */
  answer?(body: string, response: ServerResponse, outside: string): string | undefined | Promise<string>;
  /** Says what came of it, which shows that the load was real. */
  run(scene: Scene): Promise<string>;
}

export interface Strain {
  "median ms": number;
  "p99 ms": number;
  "peak MB": number;
  met: boolean;
  outcome: string;
}

export async function underStrain(abuse: Abuse, database: string | null): Promise<Strain> {
  const world = createServer(async (request, response) => {
    const body = await text(request).catch(() => "");
    const reply = abuse.answer && !body.includes(ORDINARY) ? await abuse.answer(body, response, outside) : ANSWER;
    if (reply) response.writeHead(200, { "content-type": "text/event-stream" }).end(reply);
  });
  await once(world.listen(0, "127.0.0.1"), "listening");
  const outside: string = `http://127.0.0.1:${(world.address() as AddressInfo).port}`;
  const server = await Server.start({
    model: "local/bench",
    providers: { local: { kind: "openai-compatible", base_url: `${outside}/v1`, context_window: 128_000 } },
    prices: { "local/bench": { input: 1, output: 2 } },
    database: { url: database },
    tasks: { max_per_user: 10_000 },
    ...abuse.config,
  });
  try {
    return await measure(abuse, server, outside);
  } finally {
    // A clean stop would wait for what is left of the load.
    await server.program.stop("SIGKILL");
    await server.close();
    world.close().closeAllConnections();
  }
}

async function measure(abuse: Abuse, server: Server, outside: string): Promise<Strain> {
  const tokenFrom = async (path: string, input: object): Promise<string> =>
    (await server.call<{ token: string }>(path, JSON.stringify(input))).token;
  const token = await tokenFrom("/v1/users", { name: "other" });
  const abuser = { authorization: `Bearer ${await tokenFrom("/v1/tokens", {})}` };
  let end = Infinity;
  const going = (): boolean => performance.now() < end;
  const scene: Scene = { server, abuser, other: { authorization: `Bearer ${token}` }, outside, going };
  // A server that has been up for a while has loaded all that a run needs.
  const as = { authorization: `Bearer ${await tokenFrom("/v1/users", { name: "earlier" })}` };
  await server.call("/v1/tasks", JSON.stringify({ prompt: ORDINARY, run_at: "now" }), as);
  while ((await server.call<{ items: [] }>("/v1/runs?status=succeeded", undefined, as)).items.length === 0)
    await sleep(50);

  const bystander = new Worker(new URL("bystander.js", import.meta.url), { workerData: { url: server.url, token } });
  await once(bystander, "message");
  end = performance.now() + LEAST_MS;
  const load = Promise.all([abuse.run(scene), sleep(LEAST_MS)]).finally(() => bystander.postMessage("stop"));
  const [[outcome], [times]] = await Promise.all([load, once(bystander, "message")]);
  const [p99, peak] = [Math.round(percentile(times, 99)), peakMegabytesOf(server.program.pid)];
  const met = p99 <= TARGET.ms && peak < TARGET.megabytes;
  return { "median ms": Math.round(median(times)), "p99 ms": p99, "peak MB": peak, met, outcome };
}
