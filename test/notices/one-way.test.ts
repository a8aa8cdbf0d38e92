import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { channelChecks } from "../../src/doctor/checks/channels.ts";
import { attempt } from "../../src/engine/notices/attempt.ts";
import { KINDS } from "../../src/engine/notices/kinds/index.ts";
import { TestClock } from "../support/clock.ts";
import { scratchFolder } from "../support/engine.ts";
import { SECRET, startMailServer, startReceiver } from "./support.ts";

const { ROUSE_TEST_NTFY: NTFY, ROUSE_TEST_MAILPIT: MAILPIT } = process.env;
const link = "https://rouse.example.com/runs/run_1";
const redact = (text) => text;
const configured = (channel) => ({ ...channel, behaviour: KINDS.get(channel.kind) });
const file = (name, text) => ({
  name,
  type: "text/csv",
  size: Buffer.byteLength(text),
  read: async () => Buffer.from(text),
});
const jsonAt = async (url, init = {}) => (await fetch(url, init)).json();

function send(channel, text, files, progress = undefined) {
  const notice = { id: "dlv_1", createdAt: 0, type: "answer", heading: "Größe", text, link, facts: {}, files };
  const core = { clock: new TestClock(), redact };
  return attempt(core, configured(channel), notice, new AbortController().signal, progress);
}

function probe(channel) {
  const [check] = channelChecks({ config: { channels: { one: configured(channel) } }, redact });
  return check.run(new AbortController().signal);
}

async function freeHost() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return `127.0.0.1:${port}`;
}

async function startService(program, args, health, env = {}) {
  const child = spawn(program, args, { env, stdio: "ignore" });
  const exited = once(child, "exit");
  onTestFinished(() => child.kill("SIGKILL") && exited);
  await expect.poll(async () => (await fetch(health)).ok, { timeout: 20_000 }).toBe(true);
}

/** It refuses what Discord documents that it refuses. `limit` has it answer that request with a 429. */
async function startDiscord({ limit }) {
  const messages = [];
  let count = 0;
  async function answer(request) {
    const bytes = await buffer(request);
    const { pathname, searchParams } = new URL(request.url, "http://discord");
    if (pathname !== "/api/webhooks/1/token") return [401, { message: "Invalid Webhook Token", code: 50027 }];
    if (request.method === "GET") return [200, { id: "1", type: 1, channel_id: "2" }];
    if (++count === limit) return [429, { message: "You are being rate limited.", retry_after: 1.25, global: false }];
    const body = new Response(bytes, { headers: { "content-type": request.headers["content-type"] } });
    const form = request.headers["content-type"].startsWith("multipart/") && (await body.formData());
    const payload = form ? JSON.parse(form.get("payload_json")) : await body.json();
    const upload = form ? form.get("files[0]") : undefined;
    if (upload?.size > 10 * 1024 * 1024) return [413, { message: "Request entity too large", code: 40005 }];
    if (!upload && !payload.content?.trim()) return [400, { message: "Cannot send an empty message", code: 50006 }];
    if (payload.content?.length > 2000 || payload.flags & ~(4 | 4096))
      return [400, { message: "Invalid Form Body", code: 50035 }];
    messages.push({ ...payload, file: upload && [upload.name, await upload.text()], wait: searchParams.get("wait") });
    return [200, { id: String(count) }];
  }
  const server = createServer(async (request, response) => {
    const [status, json] = await answer(request);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  return { messages, url: `http://127.0.0.1:${server.address().port}/api/webhooks/1/token` };
}

test("Discord gets a long answer cut and attached, each part once across a 429, and mentions nobody", async () => {
  const { url, messages } = await startDiscord({ limit: 2 });
  const channel = { kind: "discord", url };
  const text = "@everyone, look. ".repeat(200);
  const files = [{ ...file("big.csv", ""), size: 11_000_000 }, file("ü.csv", "a,b")];
  const progress = { partsSent: 0, saveParts: async (count) => (progress.partsSent = count) };
  expect(await send(channel, text, files, progress)).toMatchObject({ result: "later", pause: 1250 });
  expect(await send(channel, text, files, progress)).toEqual({
    result: "delivered",
    error: "big.csv was not attached: Discord takes up to 10 MiB.",
  });
  const quiet = { allowed_mentions: { parse: [] }, wait: "true" };
  expect(messages).toMatchObject([
    { ...quiet, flags: 4, content: expect.stringContaining("cut short") },
    { ...quiet, file: ["answer.md", text] },
    { ...quiet, file: ["ü.csv", "a,b"] },
  ]);
  expect(await probe(channel)).toMatchObject({ ok: true });
  expect(await probe({ ...channel, url: `${url}x` })).toMatchObject({
    ok: false,
    detail: expect.stringContaining("401"),
  });
});

test("a webhook is told of files, and not given them", async () => {
  const { url, requests } = await startReceiver();
  await send({ kind: "webhook", url, secret: SECRET }, "**Hi.**", [file("a.csv", "a,b")]);
  expect(requests[0].json.data.text).toBe("**Hi.**");
  expect(requests[0].json.data.files).toEqual([{ name: "a.csv", size: 3, type: "text/csv" }]);
});

test("a mail whose files are refused is sent without them, and the doctor finds a wrong password", async () => {
  let taken = 0;
  const { host, channel } = await startMailServer({
    onAuth: (_login, _session, done) => done(new Error("Wrong password")),
    async onData(stream, _session, done) {
      if ((await buffer(stream)).includes("a.csv"))
        return done(Object.assign(new Error("Too large"), { responseCode: 552 }));
      taken++;
      done();
    },
  });
  const tried = await send(channel(), "Hi.", [file("a.csv", "a,b")]);
  expect([tried, taken]).toEqual([{ result: "delivered", error: "The files were not attached: 552 Too large" }, 1]);
  expect(await probe(channel({ url: `smtp://me:no@${host}` }))).toMatchObject({
    ok: false,
    detail: expect.stringContaining("535 Wrong password"),
  });
});

test.skipIf(!NTFY)("real ntfy takes Markdown and files, and tells the doctor about the token", async () => {
  const [host, folder] = [await freeHost(), scratchFolder()];
  const [token, writer] = ["a", "b"].map((letter) => `tk_${letter.repeat(29)}`);
  const hash = `$2a$10$${"a".repeat(53)}`;
  await startService(NTFY, ["serve"], `http://${host}/v1/health`, {
    NTFY_LISTEN_HTTP: host,
    NTFY_BASE_URL: `http://${host}`,
    NTFY_ATTACHMENT_CACHE_DIR: join(folder, "files"),
    NTFY_AUTH_FILE: join(folder, "auth.db"),
    NTFY_AUTH_DEFAULT_ACCESS: "deny-all",
    NTFY_AUTH_USERS: `ops:${hash}:admin,rouse:${hash}:user`,
    NTFY_AUTH_ACCESS: "rouse:alerts:write-only",
    NTFY_AUTH_TOKENS: `ops:${token},rouse:${writer}`,
  });
  const channel = { kind: "ntfy", url: `http://${host}/alerts`, token: writer };
  const text = `**Hi** ${"🎉".repeat(1100)}`;
  expect(await send(channel, text, [file("ü.csv", "a,b")])).toEqual({ result: "delivered" });
  const headers = { authorization: `Bearer ${token}` };
  const lines = await (await fetch(`${channel.url}/json?poll=1`, { headers })).text();
  const messages = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(messages).toMatchObject([
    { title: "Größe", click: link, content_type: "text/markdown", message: expect.stringMatching(/^\*\*Hi\*\* 🎉/) },
    { attachment: { name: "answer.md", size: Buffer.byteLength(text) } },
    { attachment: { name: "ü.csv", size: 3 } },
  ]);
  const tokens = [token, writer, `tk_${"c".repeat(29)}`, undefined];
  const findings = await Promise.all(tokens.map((token) => probe({ ...channel, token })));
  expect(findings.map(({ ok }) => ok)).toEqual([true, true, false, false]);
});

test.skipIf(!MAILPIT)("real mailpit gets both parts and the files", async () => {
  const [web, smtp] = [await freeHost(), await freeHost()];
  const database = join(scratchFolder(), "mail.db");
  const args = [
    "--listen",
    web,
    "--smtp",
    smtp,
    "--database",
    database,
    "--disable-version-check",
    "--smtp-disable-rdns",
  ];
  await startService(MAILPIT, args, `http://${web}/readyz`);
  const channel = { kind: "email", url: `smtp://${smtp}`, from: "rouse@example.com", to: ["ops@example.com"] };
  expect(await probe(channel)).toMatchObject({ ok: true });
  expect(await send(channel, "|a|\n|-|\n|**b**|", [file("ü.csv", "a,b\n")])).toEqual({ result: "delivered" });
  expect(await jsonAt(`http://${web}/api/v1/message/latest`)).toMatchObject({
    Subject: "Größe",
    Text: expect.stringMatching(/^a\s+-\s+b\s+https:/),
    HTML: expect.stringMatching(/<td [^>]*><strong>b</),
    Attachments: [{ FileName: "ü.csv", ContentType: "text/csv", Size: 4 }],
  });
});
