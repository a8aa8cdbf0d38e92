import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { checkBrowser } from "../../src/http/browser.ts";
import { listen } from "../../src/http/listen.ts";
import { startHttp } from "../support/http.ts";

const TASK = { prompt: "Check the café's backups.", cron: "0 9 * * *" };
const MB = 1024 * 1024;

async function answerTo(sent) {
  const [response] = await once(sent, "response");
  const body = await json(response);
  sent.destroy();
  return { status: response.statusCode, body };
}

/** A server with one more operation, as a plugin would add. Its path also fits `/v1/tasks/{task_id}`. */
function startWith(handle, effect = "change") {
  const extra = { name: "extra", route: { method: "GET", path: "/v1/tasks/extra" }, effect, input: z.object({}) };
  return startHttp({
    extend: (engine) => ({
      ...engine,
      operations: [...engine.operations, extra],
      call: (name, input, caller, signal) => (name === "extra" ? handle(signal) : engine.call(name, input, caller)),
    }),
  });
}

describe("input", () => {
  test("is read as people send it", async () => {
    const { admin } = await startHttp();
    const text = `\uFEFF${JSON.stringify(TASK, null, 2).replaceAll("\n", "\r\n")}\r\n`;
    const headers = { "Content-Type": "application/x-www-form-urlencoded", Authorization: `bearer  ${admin.token}` };
    const created = await admin.send("POST", "/v1/tasks/", text, headers);
    expect(created).toMatchObject({ status: 201, body: TASK });
    const { task_id } = created.body;
    for (const body of [undefined, " \n", "null", { task_id }, { schedule_id: task_id }]) {
      expect((await admin.send("POST", `/v1/tasks/${task_id}/pause`, body)).body.status).toBe("paused");
    }
    expect((await admin.send("GET", "/v1/tasks?status=&limit=1")).body.items).toHaveLength(1);
  });

  test("that is wrong is refused with its cause, and changes nothing", async () => {
    const { admin } = await startHttp();
    const cases = [
      ["POST", "/v1/tasks", '{"prompt": ', /broken or cut off/],
      ["POST", "/v1/tasks", [TASK], /must be a JSON object/],
      ["POST", "/v1/tasks", Buffer.from(JSON.stringify(TASK), "latin1"), /not UTF-8/],
      ["POST", "/v1/tasks", `{"title":${"[".repeat(200_000)}${"]".repeat(200_000)}}`, /more than 64 levels/],
      ["POST", "/v1/tasks", { ...TASK, titel: "x" }, /Did you mean title/, "titel"],
      ["POST", "/v1/tasks?title=x", TASK, /in a JSON body/, "title"],
      ["DELETE", "/v1/tokens/tok_1", { force: true }, /in the query/, "force"],
      ["PATCH", "/v1/tasks/one", { task_id: "another" }, /The path gives task_id as "one"/, "task_id"],
      ["GET", "/v1/tasks?limit=201", undefined, /from 1 to 200/, "limit"],
      ["GET", "/v1/tasks?limit=1&limit=2", undefined, /whole number/, "limit"],
      ["GET", "/v1/tasks?cursor=!", undefined, /next_cursor/, "cursor"],
    ];
    for (const [method, path, body, message, field] of cases) {
      const answer = await admin.send(method, path, body);
      expect(answer.body).toEqual({ error: { code: "invalid", message: expect.stringMatching(message), field } });
      expect(answer.status).toBe(400);
    }
    expect((await admin.call("list_tasks", {})).items).toEqual([]);
  });

  test("may be 1 MB, and more is refused before it has all arrived", async () => {
    const { url, admin } = await startHttp();
    const padded = (bytes) => '{"cron": "@daily"}'.padEnd(bytes);
    expect((await admin.send("POST", "/v1/schedules/preview", padded(MB))).status).toBe(200);
    const refusal = { status: 413, body: { error: { code: "too_large", message: expect.stringContaining("1 MB") } } };
    expect(await admin.send("POST", "/v1/schedules/preview", padded(MB + 1))).toMatchObject(refusal);
    for (const [headers, start] of [
      [{ "Content-Length": 1000 * MB }, "{"],
      [{ "Transfer-Encoding": "chunked" }, padded(MB + 1)],
    ]) {
      const sent = request(`${url}/v1/tasks`, {
        method: "POST",
        headers: { Authorization: `Bearer ${admin.token}`, ...headers },
      });
      sent.write(start);
      expect(await answerTo(sent)).toEqual(refusal);
    }
    await expect(admin.call("create_task", { ...TASK, prompt: "x".repeat(8 * MB) })).rejects.toMatchObject({
      code: "too_large",
    });
  });
});

describe("errors", () => {
  test("an unknown route, a wrong method and a malformed Host have the usual shape", async () => {
    const { url, admin } = await startHttp();
    const notFound = (message) => ({ status: 404, body: { error: { code: "not_found", message } } });
    expect(await admin.send("GET", "/v1/task")).toMatchObject(
      notFound('There is no route "/v1/task". GET /openapi.json lists them all.'),
    );
    expect(await admin.send("PUT", "/v1/tasks/x")).toMatchObject(
      notFound('"/v1/tasks/x" takes DELETE or GET or PATCH, not PUT.'),
    );
    expect(await answerTo(request(`${url}/healthz`, { headers: { Host: "a b" } }).end())).toMatchObject({
      status: 400,
      body: { error: { code: "invalid" } },
    });
  });

  test("a bug gives a 500 that shows nothing of it", async () => {
    const { admin } = await startWith(() => Promise.reject(new Error("select * from secrets")));
    const { status, body } = await admin.send("GET", "/v1/tasks/extra");
    expect(status).toBe(500);
    expect(body).toEqual({
      error: { code: "unavailable", message: "Rouse hit an internal error. The server's log has the cause." },
    });
  });
});

describe("browsers", () => {
  const page = { "user-agent": "Mozilla/5.0" };
  test.each([
    [true, { host: "proxy.example", "user-agent": "curl/8" }],
    [true, { host: "nas.lan:7687", "sec-fetch-mode": "cors", "user-agent": "node" }],
    [true, { host: "nas.lan", ...page, authorization: "Bearer x" }],
    [true, { host: "localhost:7687", origin: "http://localhost:7687" }],
    [true, { host: "192.168.1.5:7687", origin: "http://192.168.1.5:7687" }],
    [true, { host: "[::1]:7687", origin: "http://[::1]:7687" }],
    [true, { host: "box.lan:7687", ...page }],
    [true, { host: "Rouse.Example.com", origin: "https://rouse.example.com" }],
    [true, { host: "127.0.0.1:7687", origin: "https://rouse.example.com" }],
    [false, { host: "other.example:7687", ...page }],
    [false, { host: "other.example", "sec-fetch-site": "same-origin" }],
    [false, { host: "localhost.other.example", origin: "http://localhost.other.example" }],
    [false, { host: "127.0.0.1:7687", origin: "https://other.example" }],
    [false, { host: "127.0.0.1:7687", origin: "http://127.0.0.1:3000" }],
    [false, { host: "127.0.0.1:7687", origin: "null" }],
  ])("allowed is %s for %j", (allowed, headers) => {
    const check = () => checkBrowser(headers, { host: "Box.lan", publicUrl: "https://rouse.example.com/" });
    if (allowed) expect(check).not.toThrow();
    else expect(check).toThrow(/server\.public_url/);
  });

  test("the server applies the rule, with its public_url", async () => {
    const { url, admin } = await startHttp({ config: { server: { public_url: "https://rouse.example.com" } } });
    const from = async (Origin) => (await admin.send("POST", "/v1/tasks", TASK, { Origin })).status;
    expect([await from("https://other.example"), await from("https://rouse.example.com")]).toEqual([403, 201]);
    const health = (headers) => answerTo(request(`${url}/healthz`, { headers }).end());
    expect(await health({ Host: "other.example" })).toEqual({ status: 200, body: { status: "ok" } });
    expect((await health({ Host: "other.example", ...page })).status).toBe(403);
  });
});

describe("the listener", () => {
  /** Each call hangs until the test answers it. */
  async function startHeld() {
    const calls = [];
    const http = await startWith((signal) => new Promise((answer) => calls.push({ signal, answer })));
    return { ...http, calls };
  }

  test("says how to fix a port that is in use", async () => {
    const { rouse, url } = await startHttp();
    await expect(listen(rouse.engine, { host: "127.0.0.1", port: Number(new URL(url).port) })).rejects.toMatchObject({
      name: "RouseError",
      message: expect.stringMatching(/already in use.*--port/),
    });
  });

  test("aborts a call whose client has gone", async () => {
    const { url, admin, calls } = await startHeld();
    const sent = request(`${url}/v1/tasks/extra`, { headers: { Authorization: `Bearer ${admin.token}` } }).end();
    await expect.poll(() => calls.length).toBe(1);
    expect(calls[0].signal.aborted).toBe(false);
    sent.on("error", () => {}).destroy();
    await expect.poll(() => calls[0].signal.aborted).toBe(true);
    calls[0].answer({});
  });

  test("at closing, lets a call answer and waits for no idle connection", async () => {
    const { url, admin, calls, close } = await startHeld();
    const idle = connect(Number(new URL(url).port), "127.0.0.1").resume();
    const answer = admin.send("GET", "/v1/tasks/extra");
    await expect.poll(() => calls.length).toBe(1);
    const closed = Promise.all([close(), once(idle, "close")]);
    expect(calls[0].signal.aborted).toBe(false);
    calls[0].answer({ done: true });
    expect((await answer).body).toEqual({ done: true });
    await closed;
  });

  test("at closing, tells a waiting read to answer now", async () => {
    let waiting = false;
    const { admin, close } = await startWith((signal) => {
      waiting = true;
      return once(signal, "abort").then(() => ({ early: true }));
    }, "read");
    const answer = admin.send("GET", "/v1/tasks/extra");
    await expect.poll(() => waiting).toBe(true);
    await close();
    expect((await answer).body).toEqual({ early: true });
  });

  test("at closing, gives up on a call after the grace period", async () => {
    const { rouse, admin, calls, close } = await startHeld();
    const failure = admin.send("GET", "/v1/tasks/extra").catch((error) => error.message);
    await expect.poll(() => calls.length).toBe(1);
    const closed = close();
    rouse.clock.advance(4000);
    await closed;
    expect(await failure).toBe("fetch failed");
  });
});
