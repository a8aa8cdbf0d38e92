/** DNS is scripted, and every server is the test's own, on loopback. */
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { REPO_LIMITS } from "../../src/sandbox/limits.ts";
import { startWithAgent } from "../external-agents/support.ts";
import { certificateFor } from "../support/certificate.ts";
import { startProxy } from "../support/proxy.ts";
import { noBubblewrap, put, startWorkspace } from "../workspace/support.ts";
import { inSandbox, outputOf, scratch, startSite } from "./support.ts";

const dns = vi.hoisted(() => ({ asked: [] }));
vi.mock("node:dns/promises", () => ({
  async lookup(name) {
    dns.asked.push(name);
    if (name === "missing.test") throw Object.assign(new Error("No such name"), { code: "ENOTFOUND" });
    return [{ address: "127.0.0.1", family: 4 }];
  },
}));
beforeEach(() => {
  dns.asked = [];
});

const reaching = (...hosts) => ({ network: "hosts", hosts });
const refused = (host) => `[${host} was refused: the access profile does not name it under hosts.]\n`;
const hasPip = existsSync("/usr/bin/pip");

/** An npm package, a wheel and a git repository, as the plain files that their clients can read. */
function publish(folder, url) {
  const wheel = "py/greet-1.0.dist-info";
  put(folder, {
    "package/package.json": '{"name": "greet", "version": "1.0.0"}',
    "package/index.js": 'console.log("from npm")',
    "py/greet.py": 'print("from pip")',
    [`${wheel}/METADATA`]: "Metadata-Version: 2.1\nName: greet\nVersion: 1.0\n",
    [`${wheel}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    [`${wheel}/RECORD`]: "",
    "simple/greet/index.html": '<!doctype html><a href="/greet-1.0-py3-none-any.whl">greet</a>',
    "code/README": "from git\n",
  });
  const steps = `tar czf greet.tgz package; (cd py; /usr/bin/python3 -m zipfile -c ../greet-1.0-py3-none-any.whl *)
    cd code; git init -q; git add .; git -c user.name=A -c user.email=a@example.com commit -qm A; git update-server-info`;
  execSync(steps, { cwd: folder, env: { PATH: "/usr/bin:/bin" } });
  const shasum = createHash("sha1")
    .update(readFileSync(join(folder, "greet.tgz")))
    .digest("hex");
  const version = { name: "greet", version: "1.0.0", dist: { tarball: `${url}/greet.tgz`, shasum } };
  put(folder, {
    greet: JSON.stringify({ name: "greet", "dist-tags": { latest: "1.0.0" }, versions: { "1.0.0": version } }),
  });
}

describe.skipIf(noBubblewrap)("network: hosts", () => {
  test.skipIf(!hasPip).each(["http", "https"])(
    "npm, pip, git and curl work over %s",
    async (scheme) => {
      const [files, certificate] = [scratch(), certificateFor("registry.test")];
      const registry = await startSite(
        (request, response) => {
          const file = join(files, request.url.replace(/\?.*/, "").replace(/\/$/, "/index.html"));
          if (!existsSync(file)) return response.writeHead(404).end();
          response
            .writeHead(200, file.endsWith(".html") ? { "content-type": "text/html" } : {})
            .end(readFileSync(file));
        },
        scheme === "https" ? certificate : undefined,
      );
      const url = `${scheme}://registry.test:${registry.port}`;
      publish(files, url);
      const workspace = scratch();
      put(workspace, { "package.json": "{}", "ca.pem": certificate.cert });
      const command = `set -e
        export {npm_config_cafile,PIP_CERT,GIT_SSL_CAINFO,CURL_CA_BUNDLE}=$PWD/ca.pem
        export npm_config_registry=${url} PIP_INDEX_URL=${url}/simple PIP_ROOT_USER_ACTION=ignore
        npm install --silent greet; node -e 'require("greet")'
        /usr/bin/pip install -q ${scheme === "http" ? "--trusted-host registry.test" : ""} --target . greet; /usr/bin/python3 -c 'import greet'
        git clone -q ${url}/code/.git; cat code/README
        curl -sS ${url}/code/README`;
      const options = { workspace, ...reaching("registry.test"), ...REPO_LIMITS };
      expect(await outputOf(command, options)).toBe("from npm\nfrom pip\nfrom git\nfrom git\n");
    },
    60_000,
  );

  test("any other host or port is refused and named, is not looked up, and has no way round the proxy", async () => {
    const [named, other] = [await startSite(), await startSite()];
    const output = await outputOf(
      `curl -s ${named.url}; curl -sf ${other.url}; curl -sfp ${other.url}; curl -s https://Sub.site.test
       curl -s --noproxy '*' ${named.url} || echo closed`,
      reaching(named.host, "site.test"),
    );
    expect(output).toBe(`hello\nclosed\n${refused(other.host)}${refused("sub.site.test:443")}`);
    expect([named.requests, other.requests, dns.asked]).toEqual([["/"], [], []]);
  });

  test('"*" does not cover a private address, however it is spelled or found', async () => {
    const { port, requests } = await startSite();
    const hosts = ["inside.test", "127.0.0.1", "0x7f.1", "localhost", "[::ffff:127.0.0.1]"];
    const calls = hosts.flatMap((host) =>
      ["", "-p"].map((how) => `curl -gsf ${how} --noproxy '' http://${host}:${port}`),
    );
    const output = await outputOf(calls.join("\n"), reaching("*"));
    expect(output).toContain(`[inside.test:${port} was refused: inside.test:${port} is not a public address`);
    expect(output).toContain(refused(`localhost:${port}`));
    expect(requests).toEqual([]);
  });

  test("options that have no hosts, as from a plugin that spreads a profile's shell, reach nothing", async () => {
    const site = await startSite();
    const command = `curl -sf --noproxy '' ${site.url}; curl -s --noproxy '*' ${site.url}`;
    expect(await outputOf(command, { network: "hosts" })).toBe(refused(site.host));
    await expect(inSandbox(command, { network: "hosts", sandbox: "none" })).rejects.toThrow("needs the sandbox");
    expect(site.requests).toEqual([]);
  });

  test("a server that the command starts is its own, and the command holds no channel to Rouse", async () => {
    const server = `http.createServer((_, r) => r.end("own\\n", process.exit)).listen(8123, "127.0.0.1", console.log)`;
    const command = `node -e '${server}' | { read; curl -s 127.0.0.1:8123; }; env | grep NODE_; ls /proc/self/fd`;
    expect(await outputOf(command, reaching("site.test"))).toBe(`own\n${await outputOf("ls /proc/self/fd")}`);
  });

  test("a large body passes both ways, under the name that was allowed", async () => {
    const site = await startSite((request, response) => {
      response.write(`${request.headers.host} ${request.headers["proxy-connection"]}\n`);
      request.pipe(response);
    });
    const post = `curl -sS -H 'Host: other.test' --data-binary @sent site.test:${site.port}`;
    const command = `head -c 3M /dev/urandom > sent; ${post} > got; head -1 got; tail -n +2 got | cmp - sent`;
    expect(await outputOf(command, reaching("site.test"))).toBe(`site.test:${site.port} undefined\n`);
  });

  test("the server's own proxy is used, and its password stays outside", async () => {
    const site = await startSite();
    const proxy = await startProxy({ hosts: { "site.test": site.url }, login: "ann:open-sesame" });
    proxy.use();
    const command = "curl -s site.test/a; curl -sk https://site.test/b; curl -s https://lost.test; env | grep sesame";
    expect(await outputOf(command, { ...reaching("site.test", "lost.test"), env: ["HTTPS_PROXY"] })).toBe(
      `hello\nhello\n[lost.test:443 could not be reached: The proxy ${proxy.host} refused a tunnel to lost.test:443 with HTTP 502.]\n`,
    );
    expect(proxy.requests).toEqual(["GET http://site.test/a", "CONNECT site.test:443", "CONNECT lost.test:443"]);
    expect(dns.asked).toEqual([]);
  });

  test("a host that is missing or talks nonsense is named, and so are only the first of many", async () => {
    const odd = createServer((socket) => socket.on("error", () => {}).end("HTTP/1.1 012 Odd\r\n\r\n"));
    await once(odd.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void odd.close());
    const host = `odd.test:${odd.address().port}`;
    const output = await outputOf(
      `echo nonsense > /dev/tcp/127.0.0.1/3128; curl -sf ${host} missing.test 'http://n[1-50].test'`,
      reaching(host, "missing.test"),
    );
    expect(output.split("\n")).toEqual([
      expect.stringContaining(`[${host} could not be reached`),
      "[missing.test:80 could not be reached: No such name]",
      ...[1, 2, 3].map((number) => refused(`n${number}.test:80`).trim()),
      "[More hosts were not reached.]",
      "",
    ]);
  });

  test("a command that is stopped leaves no connection", async () => {
    const site = await startSite(() => {});
    const stop = new AbortController();
    const running = inSandbox(`curl -s ${site.url} & curl -sp ${site.url}`, {
      ...reaching(site.host),
      signal: stop.signal,
    });
    await expect.poll(() => site.requests).toHaveLength(2);
    stop.abort();
    await expect(running).rejects.toThrow();
    await expect.poll(() => new Promise((resolve) => site.server.getConnections((_, open) => resolve(open)))).toBe(0);
  });

  test("the shell tool and a precheck are bound by their profile", async () => {
    const site = await startSite();
    const { rouse, shell } = await startWorkspace({ profile: { hosts: [site.host], shell: { network: "hosts" } } });
    const precheck = `curl -s ${site.url}; curl -s https://other.test`;
    expect(await shell(precheck)).toBe(`Exit status 56.\nhello\n${refused("other.test:443")}`);
    const { error } = await rouse.run({ prompt: "Work.", access_profile: "worker", precheck });
    expect(error).toContain(`hello\n${refused("other.test:443").trim()}`);
  });

  test("so is an external agent, which still reaches its model", async () => {
    const [named, other] = [await startSite(), await startSite()];
    const { run, own, upstream } = await startWithAgent({
      profile: { hosts: [named.host], shell: { network: "hosts" } },
    });
    await run([
      { sh: `curl -sf ${other.url}; curl -s --noproxy '*' ${other.url}; curl -s ${named.url}` },
      { post: { path: "/v1/chat/completions", body: { model: "test", messages: [{ role: "user", content: "Hi" }] } } },
    ]);
    const { text } = own.requests.at(-1).messages.at(-1);
    expect(text).toMatch(/^hello\n200 /);
    expect(text).toContain(refused(other.host).trim());
    expect([upstream.requests.length, other.requests]).toEqual([1, []]);
  });
});
