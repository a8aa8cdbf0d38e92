import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { MEGABYTE, Room } from "../../src/http/room.ts";
import { takeTurn } from "../../src/http/turns.ts";
import { startHttp, watch } from "../support/http.ts";
import { gate, record } from "../triggers/support.ts";
import { PUSH, startHooks } from "../webhooks/support.ts";

const ZEROS = Buffer.alloc(25 * MEGABYTE);

/** Sends all of a body but its last byte. Its `status` is null until it is answered or closed. */
function stall(url, bytes, headers = {}) {
  const sent = request(url, { method: "POST", agent: false, headers: { "content-length": bytes, ...headers } });
  onTestFinished(() => void sent.destroy());
  const upload = { status: null, sent: new Promise((resolve) => sent.write(ZEROS.subarray(0, bytes - 1), resolve)) };
  sent.on("error", () => (upload.status ??= "closed")).on("response", ({ statusCode }) => (upload.status = statusCode));
  return upload;
}

const open = (uploads) => uploads.filter(({ status }) => status === null).length;

test("stalled webhook bodies are bounded, make way for a signed one, and are dropped", async () => {
  const hooks = await startHooks();
  const url = `${hooks.url}/hooks/github`;
  const small = Array.from({ length: 80 }, () => stall(url, MEGABYTE));
  await expect.poll(() => open(small)).toBeLessThanOrEqual(50);
  const large = [stall(url, 25 * MEGABYTE), stall(url, 25 * MEGABYTE)];
  await Promise.all(large.map(({ sent }) => sent));
  await expect.poll(() => open(small)).toBe(0);

  expect((await hooks.github("push", { ...PUSH, text: "x".repeat(2 * MEGABYTE) })).outcome).toBe("accepted");
  await expect.poll(() => hooks.rouse.clock.advance(10_000) ?? open(large)).toBe(0);
  expect((await hooks.counts("github")).refused).toMatchObject({ count: 82 });
});

test.each(["/v1/tasks", "/v1/session", "/mcp", "/v1/knowledge/notes/ingest"])(
  "a body that stalls on its way to %s is dropped",
  async (path) => {
    const { url, admin, rouse } = await startHttp();
    const headers = { authorization: `Bearer ${admin.token}`, "content-length": 100 };
    const sent = request(url + path, { method: "POST", headers }).on("error", () => {});
    sent.write("{");
    const answered = once(sent, "response");
    await expect.poll(() => rouse.clock.advance(10_000) ?? sent.res?.statusCode).toBe(503);
    const [response] = await answered;
    expect(response.headers.connection).toBe("close");
    expect(await text(response)).toContain("Nothing more of the request body came for 10 s");
  },
);

test("when all the room is taken, whoever holds the most makes way, and a body in use is never dropped", () => {
  const room = new Room();
  const dropped = [];
  const enter = (holder, name, megabytes) => {
    const place = room.enter(holder, () => dropped.push(name));
    return { ...place, fits: place.take(megabytes * MEGABYTE) };
  };
  enter("b", "b1", 45);
  enter("a", "a1", 25).settle();
  enter("a", "a2", 24);
  expect([enter("c", "c1", 10).fits, dropped]).toEqual([true, ["a2"]]);
  expect([enter("a", "a3", 26).fits, dropped]).toEqual([false, ["a2"]]);
});

test("one user's flood of requests waits behind itself", async () => {
  const order = [];
  const ask = async (user) => order.push((await takeTurn(user)) ?? user);
  const flood = Array.from({ length: 500 }, () => ask("flood"));
  await Promise.all([...flood, ask("other"), ask("other")]);
  expect(order.lastIndexOf("other")).toBeLessThan(40);
});

test("JSON of very many small values is refused before it is parsed or checked", async () => {
  const hooks = await startHooks();
  await expect(hooks.admin.call("test_trigger", { when: Array(20_000).fill({}) })).rejects.toThrow("20,000 values");
  const ingest = (documents) => hooks.admin.call("kb_ingest", { name: "notes", documents });
  await expect(ingest(Array(100_000).fill({}))).rejects.toThrow("100,000 values");
  await expect(ingest([{ path: "./".repeat(1_000_000), text: "" }])).rejects.toThrow("at most 500 characters");
  expect(await hooks.token(`[${"{},".repeat(300_000)}{}]`)).toMatchObject({
    status: 413,
    error: { message: expect.stringContaining("500,000 values") },
  });
});

test("a user's 21st stream is refused, until one closes, and another user's is not", async () => {
  const { admin, addUser } = await startHttp();
  const streams = await Promise.all(Array.from({ length: 20 }, () => watch(admin)));
  const refusal = { code: "unavailable", message: expect.stringContaining("20 streams open") };
  expect(await (await watch(admin)).ended).toMatchObject(refusal);
  const opens = async (client) => {
    let ready = false;
    await watch(client, { onConnection: () => (ready = true) });
    return ready;
  };
  expect(await opens(await addUser("other"))).toBe(true);
  streams[0].stop();
  await expect.poll(() => opens(admin)).toBe(true);
});

test("waits for a run and replays each have a cap, and it comes free again", async () => {
  const { open, script } = gate();
  const { rouse } = await startHttp({ script });
  const { run_id } = await rouse.fire();
  const refused = async (calls) => (await Promise.allSettled(calls)).flatMap(({ reason }) => reason?.message ?? []);
  const waits = Array.from({ length: 201 }, () => rouse.call("get_task_run_output", { run_id, wait_seconds: 50 }));
  await expect(waits.pop()).rejects.toThrow("200 requests waiting for a run");
  expect((await rouse.call("get_task_run_output", { run_id })).finished_at).toBeNull();
  open();
  expect(await refused(waits)).toEqual([]);

  await record(rouse);
  const replay = () => rouse.call("test_trigger", { on: "job.completed", replay_days: 1 });
  expect(await refused(Array.from({ length: 5 }, replay))).toEqual([expect.stringContaining("4 replays going")]);
  expect((await replay()).events).toBeGreaterThan(0);
});
