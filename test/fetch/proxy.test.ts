/** DNS is scripted, and 192.0.2.0/24 is for examples: only the proxy knows those addresses, as loopback servers. */
import { beforeEach, expect, test, vi } from "vitest";
import { needsNoLookup } from "../../src/base/hosts/rules.ts";
import { startReceiver } from "../notices/support.ts";
import { calling, conversationOf } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { startProxy } from "../support/proxy.ts";

const dns = vi.hoisted(() => ({ names: {}, asked: [] }));
vi.mock("node:dns/promises", () => ({
  async lookup(name) {
    dns.asked.push(name);
    if (!dns.names[name]) throw Object.assign(new Error("No such name"), { code: "ENOTFOUND" });
    return dns.names[name].map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  },
}));
beforeEach(() => {
  dns.asked = [];
  dns.names = { "site.test": ["10.0.0.1", "192.0.2.9", "192.0.2.1"], "inside.test": ["10.0.0.1"] };
});

/** The addresses are named, to stand in for public ones. */
const OPEN = ["*", "192.0.2.1", "192.0.2.9"];

async function start(hosts, options = {}) {
  const site = await startReceiver(({ path, headers }) =>
    path.startsWith("/to/") ? { status: 302, headers: { location: path.slice(4) } } : { body: `At ${headers.host}` },
  );
  const known = ["site.test", "inside.test", "outside.test", "192.0.2.1", "10.0.0.1"];
  const proxy = await startProxy({
    hosts: Object.fromEntries(known.map((host) => [host, site.url])),
    certified: ["site.test", "outside.test"],
    ...options,
  });
  proxy.use();
  let url = "";
  const rouse = await startEngine({
    config: { access_profiles: { web: { allow: ["fetch_url"], hosts } } },
    script: ({ step }) => (step === 0 ? calling("fetch_url", { url }) : { text: "Done." }),
  });
  const fire = (address) => {
    url = address;
    return rouse.fire({ access_profile: "web" });
  };
  async function resultOf(run) {
    const { messages } = await conversationOf(rouse, await rouse.output(run));
    return messages.find(({ role }) => role === "tool").text;
  }
  return { site, proxy, rouse, fire, resultOf, get: async (address) => resultOf(await fire(address)) };
}

test.each([{}, { login: "ann:p@ss" }, { secure: true }])(
  "the tunnel goes to an address that was checked, under the site's name (%j)",
  async (options) => {
    const { proxy, get } = await start(OPEN, options);
    expect(await get("https://site.test/")).toBe("At site.test");
    expect(proxy.requests).toEqual(["CONNECT 192.0.2.9:443", "CONNECT 192.0.2.1:443"]);
    expect(proxy.serverNames).toEqual(["site.test"]);
    expect(dns.asked).toEqual(["site.test"]);
  },
);

test("the certificate must be for the name, and not the address", async () => {
  dns.names["site.test"] = ["192.0.2.1"];
  const { get } = await start(OPEN, { certified: ["192.0.2.1"] });
  expect(await get("https://site.test/")).toContain("does not match certificate");
});

test("a name with a private address is refused, after a redirect too", async () => {
  const { proxy, get } = await start(["*", "outside.test"]);
  expect(await get("https://inside.test/")).toContain("inside.test is not a public address");
  expect(await get("http://outside.test/to/http://inside.test/")).toContain("inside.test is not a public address");
  expect(proxy.requests).toEqual(["GET http://outside.test/to/http://inside.test/"]);
});

test("a name that only the proxy can look up is fetched only if the profile names it", async () => {
  const { proxy, get } = await start(["*", "outside.test:443"], { login: "ann:pw" });
  expect(await get("http://outside.test/")).toMatch(/cannot be looked up here .* must name outside.test under hosts/);
  expect(await get("https://outside.test/")).toBe("At outside.test");
  expect(proxy.requests).toEqual(["CONNECT outside.test:443"]);
  expect(dns.asked).toEqual(["outside.test"]);
});

test("plain http to a checked address needs a tunnel too", async () => {
  dns.names["site.test"] = ["192.0.2.1"];
  const { proxy, get } = await start(OPEN, { tunnelPorts: [8080] });
  expect(await get("http://site.test:8080/")).toBe("At site.test:8080");
  expect(await get("http://site.test/")).toMatch(/refused a tunnel to 192.0.2.1:80 .* must name site.test under hosts/);
  await proxy.close();
  expect(await get("http://site.test/")).toContain(`The proxy ${proxy.host} cannot be reached (ECONNREFUSED)`);
});

test("a name for this machine's loopback never means the proxy's", async () => {
  dns.names["site.test"] = ["127.0.0.1"];
  const { site, proxy, get } = await start(["*", "127.0.0.1"]);
  const host = `site.test:${new URL(site.url).port}`;
  expect(await get(`http://${host}/`)).toBe(`At ${host}`);
  expect(proxy.requests).toEqual([]);
});

test("a silent proxy is given up on, and hung up on", async () => {
  const { proxy, rouse, fire, resultOf } = await start(OPEN, { silent: true });
  const run = await fire("https://site.test/");
  await expect.poll(() => proxy.requests).toHaveLength(1);
  rouse.clock.advance(30_000);
  expect(await resultOf(run)).toContain("it took more than 30 s");
  await expect.poll(() => proxy.sockets.size).toBe(0);
});

test.each([
  ["http://8.8.8.8/", true],
  ["http://10.0.0.1/", false],
  ["http://named.test/", true],
  ["http://sub.named.test/", false],
])("whether %s is left to the proxy: %s", (url, left) => {
  expect(needsNoLookup(["*", "named.test"], new URL(url))).toBe(left);
});
