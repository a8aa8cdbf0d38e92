import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { presentable } from "../../src/agent/models/failures.ts";
import { redactor, redactStart } from "../../src/base/redact.ts";
import { Transcript } from "../../src/plugins/external-agents/transcript.ts";
import { Excerpt } from "../../src/sandbox/excerpt.ts";
import { startWith } from "../mcp-servers/support.ts";
import { startEngine } from "../support/engine.ts";
import { obeying, ordering, put, startWorkspace } from "../workspace/support.ts";

/** Secrets are made of these characters, and all around them of others, so a single one is a leak. */
const OF_SECRETS = /[QXZ€Ж]/;
const SECRET = "QXZЖ".repeat(5) + "ZZQ€".repeat(5);
const textOf = (characters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength });

describe("no cut lets a part of a secret through", () => {
  const secrets = fc.array(textOf("QXZ€Ж", 8, 40), { minLength: 1, maxLength: 3 });
  const samples = secrets.chain((list) =>
    fc
      .array(fc.oneof(fc.constantFrom(...list), textOf("ab é\n", 0, 30)), { minLength: 1, maxLength: 6 })
      .map((parts) => ({ redact: redactor(list), text: parts.join("") })),
  );
  const holds = (check) => fc.assert(fc.property(samples, fc.nat(60), check), { seed: 15, numRuns: 60 });
  const cutsOf = ({ length }) => Array.from({ length: length + 1 }, (_, at) => at);

  test("of text or of bytes, at any point and to any length", () => {
    holds(({ redact, text }, length) => {
      for (const whole of [text, Buffer.from(text)]) {
        const parts = cutsOf(whole).map((at) => redact.excerpt(whole, at, at + length));
        expect(parts.join()).not.toMatch(OF_SECRETS);
      }
      expect(redact.excerpt(Buffer.from(text), 0, Buffer.byteLength(text))).toBe(redact(text));
    });
  });

  test("of a command's output, wherever its start ends and its end starts", () => {
    holds(({ redact, text }, length) => {
      const bytes = Buffer.from(text);
      for (const at of cutsOf(bytes)) {
        const excerpt = new Excerpt(at, length + 1, redact);
        for (const piece of [bytes.subarray(0, length), bytes.subarray(length)]) excerpt.add(piece);
        if (excerpt.isCut) expect(excerpt.text()).not.toMatch(OF_SECRETS);
        else expect(excerpt.text()).toBe(redact(text));
      }
    });
  });

  test("of text that comes in pieces, which loses nothing else", () => {
    holds(({ redact, text }, length) => {
      const stream = redact.stream();
      const pieces = text.match(new RegExp(`.{1,${length + 1}}`, "gs")) ?? [];
      const shown = pieces.map((piece) => stream.write(piece)).join("") + stream.end();
      expect(shown.replaceAll("[redacted]", "")).toBe(text.replace(new RegExp(OF_SECRETS, "g"), ""));
    });
  });

  test("of text that is broken off", () => {
    holds(({ redact, text }) => {
      const starts = cutsOf(text).map((at) => redactStart(text.slice(0, at), redact));
      expect(starts.join()).not.toMatch(OF_SECRETS);
    });
  });

  test("of a provider's error, or of what an external agent says and does", () => {
    const redact = redactor([SECRET]);
    for (const at of cutsOf(SECRET)) {
      const transcript = new Transcript([], redact);
      for (const text of [SECRET.slice(0, at), SECRET.slice(at), "a".repeat(30_000 - at), ` ${SECRET.slice(0, at)}`])
        transcript.add({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
      transcript.merge({ toolCallId: "one", title: "a".repeat(120 - at) + SECRET });
      const errors = ["a".repeat(1000 - at) + SECRET, `a${" ".repeat(16_000)}${SECRET.slice(0, at)}`];
      const shown = [transcript.report("It was stopped."), ...errors.map((error) => presentable(error, "", redact))];
      expect(shown.join()).not.toMatch(OF_SECRETS);
    }
  });
});

/** The profile's commands are passed the variable, which makes its value a secret. */
const start = (files = {}, secret = SECRET, profile = {}) =>
  startWorkspace({
    files,
    env: { PASSED: secret },
    profile: { shell: { sandbox: "none", env: ["PASSED"] }, ...profile },
  });
const pad = (length) => "a".repeat(length);

test("shell, read_file, search_files and a precheck mask a secret across their cuts", async () => {
  const { rouse, useAll } = await start({
    output: `${pad(9990)}${SECRET}${pad(5000)}${SECRET}${pad(19_990)}`,
    page: `${pad(39_990)}${SECRET}${pad(100)}`,
    line: `${SECRET}${pad(90)}needle${pad(180)}${SECRET}${pad(100)}`,
  });
  const results = await useAll([
    ["shell", { command: "cat output" }],
    ["read_file", { path: "page" }],
    ["read_file", { path: "page", offset: 40_001 }],
    ["search_files", { path: "line", pattern: "needle" }],
  ]);
  const passed = await rouse.run({ ...ordering(), precheck: "cat output" });
  const failed = await rouse.run({ ...ordering(), precheck: "head -c 12000 output | tail -c 2060; false" });
  for (const text of [...results, passed.prompt, failed.error]) {
    expect(text).toContain("[redacted]");
    expect(text).not.toMatch(OF_SECRETS);
  }
});

test("a key of several lines is masked with any line ends, and the lines after it keep their numbers", async () => {
  const key = `BEGIN Q\n${SECRET}\nZZ\nEND Q`;
  const { useAll } = await start({ unix: `${key}\nlast`, dos: `${key}\nlast`.replaceAll("\n", "\r\n") }, key);
  const [found, ...read] = await useAll([
    ["search_files", { pattern: "." }],
    ["read_file", { path: "dos", line: 3 }],
    ["shell", { command: "sed -n 2p unix" }],
  ]);
  expect(found).toContain("dos:5: last");
  expect([found, ...read].join()).not.toMatch(OF_SECRETS);
});

test("neither a search nor an edit can spell a secret out", async () => {
  const { useAll, read } = await start({ env: `KEY=${SECRET}\n` });
  const [found, edited] = await useAll([
    ["search_files", { pattern: "KEY=Q" }],
    ["edit_file", { path: "env", old_text: "KEY=Q", new_text: "KEY=Q " }],
  ]);
  expect([found, edited]).toEqual(["[No matches.]", expect.stringContaining("is not in the file")]);
  expect(read("env")).toBe(`KEY=${SECRET}\n`);
});

test("a write or an edit that would put the mask in a secret's place is refused", async () => {
  const { useAll, read } = await start({ env: `A=1\nKEY=${SECRET}\n`, large: pad(999_990) + SECRET, plain: "Text" });
  const results = await useAll([
    ["write_file", { path: "env", text: "A=2\nKEY=[redacted]\n" }],
    ["edit_file", { path: "env", old_text: "A=1\nKEY=[redacted]", new_text: "A=2\nKEY=[redacted]" }],
    ["write_file", { path: "large", text: "[redacted]" }],
    ["edit_file", { path: "env", old_text: "A=1\nKEY=", new_text: "A=3\nKEY=" }],
    ["write_file", { path: "plain", text: "About [redacted]" }],
    ["write_file", { path: "new", text: "About [redacted]" }],
  ]);
  expect(results.map((text) => text.includes("holds a secret"))).toEqual([true, true, true, false, false, false]);
  expect(["env", "plain", "new"].map(read)).toEqual([`A=3\nKEY=${SECRET}\n`, "About [redacted]", "About [redacted]"]);
});

test("a file with the word of an MCP server's NODE_ENV is read and written back untouched", async () => {
  const { rouse, folder, use, read } = await start();
  const access_profiles = { worker: { allow: ["read_file", "write_file"], workspace: folder } };
  rouse.swap({ access_profiles, mcp_servers: { one: { command: "server", env: { NODE_ENV: "production" } } } });
  put(folder, { note: "Deploy to production." });
  await use("write_file", { path: "note", text: await use("read_file", { path: "note" }) });
  expect(read("note")).toBe("Deploy to production.");
});

async function serving(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("a key in an MCP server's args or url, which it quotes, reaches neither the run nor the model", async () => {
  const [inPath, inQuery, inArgs] = ["Qq1", "Qq2", "Qq3"].map((start) => start.repeat(8));
  const quoting = await serving(async (request, response) => {
    const error = { code: 1, message: `No such key: ${request.url}` };
    const answer = JSON.stringify({ jsonrpc: "2.0", id: (await json(request)).id, error });
    response.setHeader("content-type", "application/json").end(answer);
  });
  const garbled = await serving((_, response) => response.setHeader("content-type", "application/json").end(inPath));
  const refuse = `process.stdin.once("data", (line) => console.log(JSON.stringify(
    { jsonrpc: "2.0", id: JSON.parse(line).id, error: { code: 1, message: "Refused " + process.argv.at(-1) } })))`;
  const { rouse, run } = await startWith({
    web: { url: `${quoting}/${inPath}/mcp?auth=${inQuery}` },
    odd: { url: `${garbled}/mcp` },
    own: { command: process.execPath, args: ["-e", refuse, "--", "--github-pat", inArgs] },
  });
  const seen = JSON.stringify([await run(), rouse.model.requests.map(({ body }) => body)]);
  expect(seen).toContain("/[redacted]/mcp?auth=[redacted]");
  expect(seen).toContain("Refused [redacted]");
  expect(seen).not.toMatch(/Qq\d/);
});

test("a page that is cut inside a secret shows none of it", async () => {
  const url = await serving((_, response) =>
    response.setHeader("content-type", "text/html").end(`<!--${pad(4_999_970)}-->Key: ${SECRET} and more`),
  );
  const { use } = await start({}, SECRET, { allow: ["fetch_url"], hosts: [new URL(url).host] });
  const text = await use("fetch_url", { url });
  expect(text).toContain("Key:");
  expect(text).not.toMatch(OF_SECRETS);
});

test("a document that is older than its secret is masked in pages and excerpts", async () => {
  const rouse = await startEngine({ script: obeying, env: { PASSED: SECRET } });
  await rouse.call("kb_write", {
    path: "note",
    text: `${pad(7980)} ${SECRET}-${pad(20)}-needle-${pad(150)}-${SECRET}`,
  });
  rouse.swap({ access_profiles: { other: { shell: { env: ["PASSED"] } } } });
  const { text } = await rouse.call("kb_read", { path: "note", offset: 8010 });
  const { items } = await rouse.call("kb_search", { query: "needle" });
  expect(text).toMatch(/^\[redacted\]-a/);
  expect(items[0].snippet).toContain("needle");
  expect(text + items[0].snippet).not.toMatch(OF_SECRETS);
});
