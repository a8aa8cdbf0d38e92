/** Another user's requests: a read and a write by turns. It is a thread of its own, so that making the load does not delay it. */
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { Pool } from "undici";

const GAP_MS = 20;

const { url, token } = workerData as { url: string; token: string };
const pool = new Pool(url);
const headers = { authorization: `Bearer ${token}` };
let going = true;
parentPort?.once("message", () => {
  going = false;
});

/** Timed from when it was due, so that a stall counts for every request that it holds up. */
async function ask(index: number, due: number): Promise<number> {
  const request = index % 2 ? { method: "POST", path: "/v1/conversations" } : { method: "GET", path: "/v1/tasks" };
  const { statusCode, body } = await pool.request({ ...request, headers });
  const text = await body.text();
  if (statusCode >= 300) throw new Error(`The other user's ${request.path} gave ${statusCode}: ${text}`);
  return performance.now() - due;
}

for (const index of [0, 1]) await ask(index, 0);
parentPort?.postMessage("ready");
const times: Promise<number>[] = [];
for (let due = performance.now(); going; due += GAP_MS) {
  await sleep(due - performance.now());
  times.push(ask(times.length, Math.min(due, performance.now())));
}
parentPort?.postMessage(await Promise.all(times));
await pool.close();
