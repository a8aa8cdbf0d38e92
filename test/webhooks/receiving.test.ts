import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { checkConfig } from "../../src/sections.ts";
import { databases, postgres } from "../support/databases.ts";
import { startProgram } from "../support/program.ts";
import { startRelay } from "../support/relay.ts";
import { githubHeaders, HUB, hmac, PUSH, SECRET, SOURCES, standardHeaders, startHooks, WHSEC } from "./support.ts";

const FORM = { "content-type": "application/x-www-form-urlencoded" };

/** Sends each piece as a chunk of its own, with headers that `fetch` would not allow. */
async function sendPieces(url, headers, pieces) {
  const sending = request(url, { method: "POST", headers });
  const answered = once(sending, "response");
  for (const piece of pieces) await new Promise((resolve) => sending.write(piece, resolve));
  sending.end();
  const [response] = await answered;
  return { status: response.statusCode, ...JSON.parse(await text(response)) };
}

for (const database of databases) {
  describe.skipIf(database.skip)(`deliveries on ${database.kind}`, () => {
    test("one delivery twice at once, and again after a restart, is one event and is counted", async () => {
      const hooks = await startHooks({ database });
      const both = await Promise.all([1, 2].map(() => hooks.github("push", PUSH, "same")));
      expect(both.map(({ status, outcome }) => `${status} ${outcome}`).sort()).toEqual([
        "200 accepted",
        "200 duplicate",
      ]);
      await hooks.restart();
      expect(await hooks.github("push", PUSH, "same")).toMatchObject({ status: 200, outcome: "duplicate" });
      expect(await hooks.events()).toHaveLength(1);
      expect(await hooks.counts("github")).toMatchObject({
        accepted: { count: 1, last_reason: "Stored as repo.push.", last_at: "2027-03-01T08:00:00.000Z" },
        duplicate: { count: 2 },
        refused: { count: 0, last_reason: null, last_at: null },
      });
    });

    test("the same delivery id at two sources is two events", async () => {
      const hooks = await startHooks({ database, webhooks: { other: SOURCES.github } });
      for (const name of ["github", "other"]) await hooks.post(name, PUSH, githubHeaders("push", PUSH, "same"));
      expect((await hooks.events()).map(({ source }) => source).sort()).toEqual(["github", "other"]);
    });

    test("the bytes are verified as they came, and a malformed signature is a 401", async () => {
      const hooks = await startHooks({ database });
      const body = `\ufeff{ "size" :1.0,\r\n\t"head_commit": {"message": "a 🎉"}, ${JSON.stringify(PUSH).slice(1)}\n`;
      const bytes = Buffer.from(body);
      const middle = bytes.indexOf("🎉") + 2;
      const pieces = [bytes.subarray(0, middle), bytes.subarray(middle)];
      const send = (more) =>
        sendPieces(`${hooks.url}/hooks/github`, { ...githubHeaders("push", body), ...more }, pieces);
      expect(await send({})).toMatchObject({ status: 200, outcome: "accepted" });
      expect(JSON.parse((await hooks.events())[0].payload).message).toBe("a 🎉");
      for (const signature of ["", "sha256=ab", `sha256=${"é".repeat(64)}`, hmac(body), `sha256=${hmac("{}")}`]) {
        expect((await send({ "x-hub-signature-256": signature })).status).toBe(401);
      }
      expect((await hooks.counts("github")).refused).toMatchObject({
        count: 5,
        last_reason: expect.stringMatching(/wrong/),
      });
    });

    test("what is stored is bounded, and has no secret, NUL or unmapped part of the body", async () => {
      const hooks = await startHooks({ database });
      const message = `${"x".repeat(15_990)}${SECRET}${"y".repeat(100_000)}`;
      const commits = [{ added: Array.from({ length: 900 }, (_, n) => `${n}`) }];
      const ref = `refs/heads/a\0${"界".repeat(9000)}`;
      const event = await hooks.github("push", { ...PUSH, ref, commits, head_commit: { message }, extra: "unmapped" });
      expect(event.payload.message).toMatch(/x\[redacted\]\n\[cut: 100000 more characters\]$/);
      expect(event.payload.branch).toMatch(/^a界{499}\n/);
      expect([event.payload.files.length, event.payload.files_incomplete]).toEqual([500, true]);
      expect(JSON.stringify(event)).not.toMatch(/unmapped|dummy/);
    });
  });
}

test("no kind takes a missing or wrong secret, or another kind's proof", async () => {
  const hooks = await startHooks();
  const wrong = { authorization: "Bearer no", "x-gitlab-token": "no", "x-gitea-signature": hmac("no") };
  for (const name of Object.keys(SOURCES)) {
    expect((await hooks.post(name, PUSH)).status).toBe(401);
    expect((await hooks.post(name, PUSH, { ...wrong, ...standardHeaders("a", "other") })).status).toBe(401);
  }
  expect((await hooks.post("gitea", PUSH, githubHeaders("push", PUSH))).status).toBe(401);
  expect((await hooks.post("standard", {}, standardHeaders("a", {}, new Date(0)))).error.message).toMatch(/too old/);
  for (const name of ["nowhere", "constructor"]) expect((await hooks.post(name, PUSH)).status).toBe(404);
  expect(await hooks.events()).toEqual([]);
});

test("a large, broken or deep body is refused and counted, with one write for them all", async () => {
  const hooks = await startHooks();
  const large = await sendPieces(`${hooks.url}/hooks/github`, { "content-length": 25 * 2 ** 20 + 1 }, []);
  expect(large).toMatchObject({ status: 413, error: { message: expect.stringContaining("25 MB") } });
  for (const [body, message] of [
    ['{"private": ', /broken or cut off/],
    ["[".repeat(2_000_000), /64 levels/],
    ["[]", /JSON object/],
    ["", /JSON object/],
  ]) {
    expect(await hooks.github("push", body)).toMatchObject({
      status: 400,
      error: { message: expect.stringMatching(message) },
    });
  }
  const saved = () => hooks.rouse.db.selectFrom("delivery_counts").select(["outcome", "count"]).execute();
  expect(await saved()).toEqual([]);
  hooks.rouse.advance(2000);
  await expect.poll(saved).toEqual([{ outcome: "refused", count: 5 }]);
  const wide = { ...PUSH, text: `\\"${"[".repeat(2_000_000)}` };
  expect((await hooks.github("push", wide)).outcome).toBe("accepted");
});

test("past 50 MB at once the oldest upload gets 503, while small ones pass, and the room comes back", async () => {
  const hooks = await startHooks();
  const body = JSON.stringify({ status: "x".repeat(20 * 1024 * 1024) });
  const headers = { authorization: `Bearer ${SECRET}` };
  // None can end, so one has to make way.
  const uploads = [1, 2, 3].map(() => request(`${hooks.url}/hooks/token`, { method: "POST", headers }));
  for (const upload of uploads) upload.on("error", () => {}).write(body);
  const answers = uploads.map((upload) => new Promise((resolve) => upload.on("response", resolve)));
  const refusal = await Promise.race(answers);
  expect(refusal.statusCode).toBe(503);
  expect(await text(refusal)).toContain("Send this one again");
  expect((await hooks.token({ status: "small" })).outcome).toBe("accepted");

  const [finished, dropped] = uploads.filter((upload) => upload !== refusal.req);
  dropped.destroy();
  finished.end();
  expect((await answers[uploads.indexOf(finished)]).statusCode).toBe(200);
  const both = async () => (await Promise.all([hooks.token(body), hooks.token(body)])).map(({ status }) => status);
  await expect.poll(both).toEqual([200, 200]);
});

test("a sender may use a form, and any Host, Origin or agent", async () => {
  const hooks = await startHooks();
  const form = new URLSearchParams({ payload: JSON.stringify(PUSH) }).toString();
  const browser = { host: "tunnel.example.com", origin: "https://example.com", "user-agent": "Mozilla/5.0" };
  const headers = { ...githubHeaders("push", form), ...FORM, ...browser };
  expect((await sendPieces(`${hooks.url}/hooks/github/`, headers, [form])).outcome).toBe("accepted");
  expect((await hooks.token("status=a+b", FORM)).payload).toEqual({ status: "a b" });
  expect((await hooks.token({ status: "a+b" }, FORM)).payload).toEqual({ status: "a+b" });
});

test("mapped fields keep their kind, and each sender is deduplicated in its own way", async () => {
  const hooks = await startHooks({ webhooks: { signed: { kind: "gitlab", secret: WHSEC } } });
  const alert = { status: "firing", alerts: [{ "k8s.job": 3 }], other: 1 };
  const event = await hooks.token(alert);
  expect([event.type, event.scope]).toEqual(["webhook.token", "token"]);
  expect(event.payload).toEqual({ status: "firing", job: 3, all: ['{"k8s.job":3}'] });
  expect((await hooks.token("")).payload).toEqual({});

  const twice = async (send) => [(await send(1)).outcome, (await send(2)).outcome].join(" ");
  const push = { ...PUSH, object_kind: "push", project: { path_with_namespace: "acme/shop" } };
  const [once, both] = ["accepted duplicate", "accepted accepted"];
  expect(await twice(() => hooks.token(alert))).toBe(both);
  expect(await twice((n) => hooks.token({ status: n }, { "idempotency-key": "k" }))).toBe(once);
  expect(await twice(() => hooks.post("standard", alert, standardHeaders("id", alert)))).toBe(once);
  expect(await twice(() => hooks.post("signed", push, standardHeaders("id", push)))).toBe(once);
  expect(await twice((n) => hooks.gitlab(push, { "x-gitlab-webhook-uuid": `${n}` }))).toBe(once);
  expect(await twice((n) => hooks.gitlab(push, { "idempotency-key": `${n}`, "x-gitlab-event-uuid": "u" }))).toBe(both);
  expect(await twice(() => hooks.github("push", PUSH))).toBe(both);
});

test("an ignored actor's event is stored, and fires nothing", async () => {
  const declared = [{ name: "on-push", on: "repo.push", prompt: "Look." }];
  const hooks = await startHooks({ config: { tasks: { declared } } });
  for (const login of ["acme-bot", "acme-bot[bot]", "dev"]) await hooks.github("push", { ...PUSH, sender: { login } });
  const stages = async () =>
    (await hooks.rouse.db.selectFrom("decisions").select("stage").execute()).map((row) => row.stage);
  await expect.poll(async () => (await stages()).sort()).toEqual([null, "provenance", "provenance"]);
});

test.skipIf(postgres.skip)("while the database is away the answer is 503, and the count is kept", async () => {
  let relay: Awaited<ReturnType<typeof startRelay>>;
  async function create() {
    const { url, drop } = await postgres.create();
    relay = await startRelay(url);
    return { url: relay.url, drop: async () => void (await Promise.all([relay.close(), drop()])) };
  }
  const hooks = await startHooks({ database: { ...postgres, create } });
  relay.cut();
  onTestFinished(() => relay.restore());
  expect((await hooks.github("push", PUSH, "same")).status).toBe(503);
  await expect(hooks.counts("github")).rejects.toMatchObject({ code: "unavailable" });
  relay.restore();
  await expect.poll(async () => (await hooks.github("push", PUSH, "same")).outcome).toBe("accepted");
  expect((await hooks.counts("github")).refused.count).toBeGreaterThan(0);
});

test.skipIf(postgres.skip)("the counters of two nodes add up, in the command and the metrics", async () => {
  const first = await startProgram({ database: postgres, config: { webhooks: { github: SOURCES.github } } });
  const second = first.addNode().launch(["serve", "--port", "0"]);
  const [, secondUrl] = await second.printed(/is listening on (http:\S*\d)/);
  for (const url of [first.url, secondUrl]) {
    await fetch(`${url}/hooks/github`, {
      method: "POST",
      headers: githubHeaders("ping", HUB),
      body: JSON.stringify(HUB),
    });
  }
  const metrics = async () =>
    (await fetch(`${first.url}/metrics`, { headers: { authorization: `Bearer ${first.token}` } })).text();
  await expect.poll(metrics).toContain('rouse_webhook_deliveries_total{source="github",outcome="ignored"} 2');
  expect((await first.run(["webhook", "list"])).stdout).toMatch(/ignored +2, last at .*\n +A ping\./);
});

test("only admins see the counters", async () => {
  const hooks = await startHooks();
  expect((await (await hooks.addUser("dev")).send("GET", "/v1/admin/webhooks")).status).toBe(403);
});

test.each([
  [{ kind: "github" }, /webhooks\.a\.secret/],
  [{ kind: "github", secret: " " }, /webhooks\.a\.secret/],
  [{ kind: "standard", secret: "whsec_" }, /whsec_ and then base64/],
  [{ kind: "github", secret: SECRET, fields: { a: "b" } }, /for the kinds standard and token/],
  [{ kind: "token", secret: SECRET, fields: { a: "b..c" } }, /path in the body/],
  [{ kind: "token", secret: SECRET, ignore_actors: ["bot"] }, /field named actor/],
  ["misplaced-word", /not shown/],
])("the source %j is a config error", (a, message) => {
  expect(() => checkConfig({ webhooks: { a } }, { env: {}, plugins: builtInPlugins })).toThrow(message);
});
