import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { download } from "../../src/plugins/fetch/download.ts";
import { calling, conversationOf } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";

const page =
  (type, body, headers = {}, status = 200) =>
  (response) =>
    response.writeHead(status, { "content-type": type, ...headers }).end(body);
const redirect = (location) => page("text/plain", "", { location }, 302);
const latin = (text) => Buffer.from(text, "latin1");

let answer = redirect("");
let seen = [];
let port = 0;
const server = createServer((request, response) => {
  seen.push(request.url);
  (request.url === "/end" ? page("text/plain", "The end") : answer)(response);
});
beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  port = server.address().port;
});
beforeEach(() => {
  seen = [];
});
afterAll(() => server.close().closeAllConnections());

async function start(respond, profile = {}, host = "127.0.0.1") {
  answer = respond;
  const rouse = await startEngine({
    config: { access_profiles: { web: { allow: ["fetch_url"], hosts: ["127.0.0.1"], ...profile } } },
    script: ({ step }) =>
      step === 0 ? calling("fetch_url", { url: `http://${host}:${port}/a/b` }) : { text: "Done." },
  });
  const run = await rouse.fire({ access_profile: "web" });
  async function result() {
    const { messages } = await conversationOf(rouse, await rouse.output(run));
    return messages.find(({ role }) => role === "tool");
  }
  return { rouse, result };
}
const fetched = async (...options) => (await start(...options)).result();

test("a page becomes text, with links that can be fetched", async () => {
  const html = `<title>T</title><style>p{}</style><body><script>hidden()</script><h1>News &amp; more</h1>
    <p>See <a href="../c?x=1">this</a>.<table><tr><td>1<td>2<tr><td>3<td>4</table>`;
  expect(await fetched(page("text/html", html))).toMatchObject({
    text: `T\n\n\nNews & more\n\nSee this [http://127.0.0.1:${port}/c?x=1].\n\n1 | 2 | \n3 | 4 | `,
    is_error: false,
  });
});

test.each([
  ["application/json", '{"a": "<meta charset=koi8-r>é"}', '{"a": "<meta charset=koi8-r>é"}'],
  ["application/atom+xml", "<feed><title>é</title></feed>", "<feed><title>é</title></feed>"],
  ['Text/Plain; Charset="ISO-8859-1"', latin("caf\xe9 \x80"), "café €"],
  ["text/html", latin('<meta charset="windows-1252"><p>caf\xe9'), "café"],
  [
    "text/xml",
    latin('<?xml version="1.0" encoding="iso-8859-1"?>\xe9'),
    '<?xml version="1.0" encoding="iso-8859-1"?>é',
  ],
  ["text/plain", Buffer.from("\uFEFFcafé", "utf16le"), "café"],
  ["text/plain; charset=unheard-of", "café", "café"],
  ["application/zip", "PK", expect.stringContaining("binary data (application/zip")],
  ["text/plain", Buffer.from([1, 0, 2]), expect.stringContaining("binary data")],
])("reads %s (%#)", async (type, body, text) => expect((await fetched(page(type, body))).text).toEqual(text));

test("an error status is an error, with its page", async () => {
  expect(await fetched(page("text/plain", "Gone", {}, 404))).toMatchObject({
    text: "[HTTP 404]\nGone",
    is_error: true,
  });
});

test("a body that never ends is cut once it has unpacked to the limit", async () => {
  const { text } = await fetched((response) => {
    response.writeHead(200, { "content-encoding": "gzip" }).write(gzipSync(Buffer.alloc(20e6, "a")));
  });
  expect(text).toMatch(/^\[cut: only the first 5 MB were read]\naaa/);
});

test.each([
  ["a server that never answers", () => {}, 1],
  ["a page that keeps the parser busy", page("text/html", "<div>".repeat(900_000)), 2],
])("%s is given up on", async (_, respond, timers) => {
  const { rouse, result } = await start(respond);
  await expect.poll(() => seen).toHaveLength(1);
  await expect.poll(() => rouse.clock.timers.filter((ms) => ms === 30_000).length).toBeGreaterThanOrEqual(timers);
  rouse.clock.advance(30_000);
  expect((await result()).text).toContain("took more than 30 s");
});

test("of a long page only the start is parsed, and text that lies far down is still found", async () => {
  const words = "<p>Some words.</p>".repeat(20_000);
  // The parser would take minutes over the end of this one.
  const long = await fetched(page("text/html", words + words + words + "<div>".repeat(700_000)));
  expect(long.text).toMatch(/^\[cut: this is only the start of a long page]\nSome words/);
  const late = await fetched(page("text/html", `<script>${"a();".repeat(1_200_000)}</script><p>At last.</p>`));
  expect(late.text).toBe("At last.");
});

test.each([
  ["127.0.0.1", { hosts: ["*"] }],
  ["0x7f.1", { hosts: [] }],
  ["localhost", { ask: ["fetch_url"], hosts: [] }],
])("%s is refused under %j, and nobody is asked", async (host, profile) => {
  expect((await fetched(redirect("/end"), profile, host)).text).toContain("is not a public address");
  expect(seen).toEqual([]);
});

test("a name is checked by the address that it resolves to", async () => {
  const get = (hosts) => download(new URL(`http://localhost:${port}/end`), hosts, new AbortController().signal);
  await expect(get(["*"])).rejects.toMatchObject({ code: "forbidden" });
  expect(seen).toEqual([]);
  expect(String((await get(["localhost"])).body)).toBe("The end");
});

test("a redirect is followed, but not for ever", async () => {
  expect((await fetched(redirect("/end"))).text).toBe(`[redirected to http://127.0.0.1:${port}/end]\nThe end`);
  expect((await fetched(redirect("/again"))).text).toContain("redirects more than 5 times");
});

test("a redirect to an address that is not named is refused", async () => {
  const { text } = await fetched(redirect(`http://127.0.0.1:${port}/end`), { hosts: ["localhost", "*"] }, "localhost");
  expect(text).toContain(`redirects to http://127.0.0.1:${port}/end, which was not fetched: 127.0.0.1:${port} is not`);
  expect(seen).toEqual(["/a/b"]);
});

test("an approval is for one host, and a redirect does not widen it", async () => {
  const profile = { ask: ["fetch_url"], hosts: ["127.0.0.1", "localhost"] };
  const { rouse, result } = await start(redirect(`http://localhost:${port}/end`), profile);
  const waiting = async () => (await rouse.call("list_approvals")).items;
  await expect.poll(waiting).toHaveLength(1);
  expect(seen).toEqual([]);
  await rouse.call("decide_approval", { approval_id: (await waiting())[0].approval_id, decision: "approve" });
  expect((await result()).text).toContain(`localhost:${port}/end, which was not fetched: that host needs approval`);
  expect(seen).toEqual(["/a/b"]);
});
