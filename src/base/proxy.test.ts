import { execFile } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { startReceiver } from "../../test/notices/support.ts";
import { startProxy } from "../../test/support/proxy.ts";
import { agentFor, proxiedFetch } from "./proxy.ts";

async function start(options = {}, env = {}) {
  const site = await startReceiver(({ path, headers, body }) =>
    path.startsWith("/to/")
      ? { status: 302, headers: { location: path.slice(4) } }
      : { body: `${headers.host} ${path} ${body}` },
  );
  const proxy = await startProxy({ hosts: { "a.test": site.url, "192.0.2.1": site.url }, ...options });
  proxy.use(env);
  return { site, proxy };
}

const senders = {
  async proxiedFetch(url, signal) {
    const response = await proxiedFetch(url, { method: "POST", body: "hi", redirect: "manual", signal }).catch(
      (error) => Promise.reject(error.cause ?? error),
    );
    return response.text();
  },
  async agentFor(url, signal) {
    const agent = await agentFor(new URL(url));
    const request = (url.startsWith("https") ? https : http).request(url, { method: "POST", agent, signal });
    return text((await once(request.end("hi"), "response"))[0]);
  },
};

describe.each(Object.entries(senders))("%s", (_, send) => {
  test.each([{}, { login: "ann:p@ss/w#rd" }, { login: "token:" }, { secure: true, login: "ann:pw" }])(
    "tunnels https and forwards http, through a proxy with %j",
    async (options) => {
      const { site, proxy } = await start(options);
      for (let round = 0; round < 3; round++) {
        expect(await send("https://a.test/x?y")).toBe("a.test /x?y hi");
        expect(await send("http://a.test:81/x?y")).toBe("a.test:81 /x?y hi");
      }
      expect(proxy.requests).toEqual(["CONNECT a.test:443", ...Array(3).fill("POST http://a.test:81/x?y")]);
      expect(site.requests.filter(({ headers }) => headers["proxy-authorization"])).toEqual([]);
    },
  );

  test("checks the certificate against the host that was asked for", async () => {
    await start({ certified: ["192.0.2.1"] });
    expect(await send("https://192.0.2.1/")).toBe("192.0.2.1 / hi");
    await expect(send("https://a.test/")).rejects.toThrow("does not match certificate");
  });

  test("goes straight to loopback, and to what NO_PROXY names", async () => {
    const { site, proxy } = await start({}, { NO_PROXY: "a.test" });
    expect(await send(site.url)).toMatch("/ hi");
    await expect(send("http://a.test/")).rejects.toThrow("stopped a direct connection to a.test");
    expect(proxy.requests).toEqual([]);
  });

  test("says when the proxy is at fault", async () => {
    const { proxy } = await start({ tunnelPorts: [] });
    await expect(send("https://a.test/")).rejects.toThrow(`The proxy ${proxy.host} refused the request with HTTP 403`);
    await proxy.close();
    for (const url of ["https://a.test/", "http://a.test/"]) {
      await expect(send(url)).rejects.toThrow(`The proxy ${proxy.host} cannot be reached (ECONNREFUSED)`);
    }
  });

  test("says when the login is wrong", async () => {
    const { proxy } = await start({ login: "ann:right" });
    process.env.HTTPS_PROXY = process.env.HTTP_PROXY = `ann:wrong@${proxy.host}`;
    await expect(send("https://a.test/")).rejects.toThrow("HTTP 407: it wants a login");
    await expect(send("http://a.test/")).rejects.toThrow("HTTP 407: it wants a login");
  });

  test.each(["https://a.test/", "http://a.test/"])("can be aborted while the proxy is silent on %s", async (url) => {
    const { proxy } = await start({ silent: true });
    const controller = new AbortController();
    const sent = send(url, controller.signal).catch(() => "ended");
    await expect.poll(() => proxy.requests).toHaveLength(1);
    controller.abort();
    expect(await sent).toBe("ended");
  });
});

test("each step of a redirect goes its own way, and a Request is taken", async () => {
  const { site, proxy } = await start();
  const response = await proxiedFetch(new Request(`${site.url}/to/https://a.test/to/${site.url}/end`));
  expect(response).toBeInstanceOf(Response);
  expect(await response.text()).toMatch(/^127.* \/end $/);
  expect(proxy.requests).toEqual(["CONNECT a.test:443"]);
});

test("the libraries load only for a proxy, and leave the global dispatcher to Node", async () => {
  const { site, proxy } = await start();
  const script = `
    import { createRequire } from "node:module";
    import { agentFor, proxiedFetch } from "${new URL("../../dist/base/proxy.js", import.meta.url)}";
    await agentFor(new URL(process.argv[1]));
    await (await proxiedFetch(process.argv[1])).text();
    const loaded = Object.values(createRequire(process.cwd() + "/").cache);
    const { constructor } = globalThis[Symbol.for("undici.globalDispatcher.1")];
    console.log(loaded.length > 0, loaded.some(({ exports }) => exports === constructor));`;
  const run = async (url, env) =>
    (await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, url], { env })).stdout;
  expect(await run(site.url, {})).toBe("false false\n");
  expect(await run("http://a.test/", proxy.env)).toBe("true false\n");
});
