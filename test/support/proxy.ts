/** A forward proxy on loopback. It looks nothing up, and connects only to the loopback ports that it is given. */
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import tls from "node:tls";
import { onTestFinished, vi } from "vitest";
import { certificateFor } from "./certificate.ts";

/** For a child process, so that a request which misses the proxy fails without a query. */
const NO_DNS = `
  import dns from "node:dns";
  const { lookup } = dns;
  dns.lookup = (name, ...rest) =>
    /^(127.0.0.1|localhost)$/.test(name)
      ? lookup(name, ...rest)
      : process.nextTick(rest.at(-1), new Error("The test stopped a look-up of " + name));`;

/**
 * `hosts` maps made-up names to loopback servers, each a port or an address: `{"api.test": server.url}`.
 * What is asked for as https gets TLS from the proxy's side, so the server behind it speaks plain http either way.
 *
 * - `login` is the "user:password" that it insists on.
 * - `tunnelPorts` are the ports that it allows CONNECT to. Only 443 gets TLS.
 * - `certified` are the names in the certificate, which are those of `hosts` by default.
 * - `secure` makes it an https proxy, and `silent` one that never answers.
 *
 * Call `use()` for this process. Give a child process `env`, and `cert` in the file that NODE_EXTRA_CA_CERTS names.
 */
export async function startProxy({
  hosts = {},
  login = undefined,
  tunnelPorts = [443],
  certified = Object.keys(hosts),
  secure = false,
  silent = false,
} = {}) {
  /** Such as "CONNECT api.test:443" and "GET http://api.test/a". */
  const requests = [];
  /** The names that clients asked for in TLS, inside tunnels. */
  const serverNames = [];
  const sockets = new Set();
  const [own, sites] = [certificateFor("127.0.0.1"), certificateFor("unused.test", ...certified)];
  const server = secure ? https.createServer(own) : http.createServer();

  function keep(socket) {
    sockets.add(socket);
    return socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
  }

  /** Gives the loopback port to go to, or the status to refuse with. */
  function route(request, target) {
    requests.push(`${request.method} ${request.url}`);
    const expected = login && `Basic ${Buffer.from(login).toString("base64")}`;
    if (login && request.headers["proxy-authorization"] !== expected) return { status: 407 };
    const to = hosts[target?.hostname];
    return to ? { port: typeof to === "number" ? to : Number(new URL(to).port) } : { status: 502 };
  }

  server.on("connection", keep);
  server.on("request", (request, response) => {
    const target = URL.parse(request.url);
    const { status, port } = route(request, target);
    if (silent) return;
    if (status) return void response.writeHead(status).end("The proxy says no.");
    // A proxy must take the host from the request line, whatever the Host header says.
    const { "proxy-authorization": _, "proxy-connection": __, ...headers } = { ...request.headers, host: target.host };
    const path = target.pathname + target.search;
    const onward = http.request({ host: "127.0.0.1", port, method: request.method, path, headers, agent: false });
    onward.on("response", (answer) => {
      response.writeHead(answer.statusCode, { ...answer.headers, connection: "keep-alive" }).flushHeaders();
      answer.on("error", () => response.destroy()).pipe(response);
    });
    response.on("close", () => onward.destroy());
    request.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("connect", (request, socket) => {
    const { status, port } = route(request, URL.parse(`http://${request.url}`));
    const asked = Number(request.url.split(":").at(-1));
    socket.on("error", () => socket.destroy());
    if (silent) return void socket.resume().on("end", () => socket.destroy());
    const refusal = status ?? (tunnelPorts.includes(asked) ? undefined : 403);
    if (refusal) return void socket.end(`HTTP/1.1 ${refusal} No\r\ncontent-length: 0\r\n\r\n`);
    socket.write("HTTP/1.1 200 Connected\r\n\r\n");
    const SNICallback = (name, done) => done(null, void serverNames.push(name));
    const inner = asked === 443 ? keep(new tls.TLSSocket(socket, { isServer: true, ...sites, SNICallback })) : socket;
    const onward = keep(net.connect(port, "127.0.0.1"));
    inner.on("close", () => onward.destroy()).pipe(onward);
    onward.on("error", () => inner.destroy()).pipe(inner);
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  function close() {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => server.close(resolve));
  }
  onTestFinished(close);

  const host = `127.0.0.1:${server.address().port}`;
  const url = `${secure ? "https" : "http"}://${login ? `${login}@` : ""}${host}`;
  const variables = { HTTP_PROXY: url, HTTPS_PROXY: url };
  const env = { ...variables, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(NO_DNS)}` };
  const cert = own.cert + sites.cert;
  const use = (more = {}) => useProxy({ ...variables, ...more }, cert);
  return { host, url, env, cert, requests, serverNames, sockets, close, use };
}

/** Until the test ends, this process has only these proxy variables, trusts `ca`, and can connect only to loopback. */
function useProxy(env, ca) {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const { createSecureContext } = tls;
  const { connect } = net.Socket.prototype;
  tls.createSecureContext = (options) => createSecureContext({ ...options, ca });
  net.Socket.prototype.connect = function (...args) {
    const [first, second] = args.flat();
    const host = (typeof second === "string" ? second : first.host) ?? "localhost";
    if (/^(127\.0\.0\.1|localhost)$/.test(host)) return connect.apply(this, args);
    process.nextTick(() => this.destroy(new Error(`The test stopped a direct connection to ${host}.`)));
    this.connecting = true;
    return this;
  };
  onTestFinished(() => {
    vi.unstubAllEnvs();
    tls.createSecureContext = createSecureContext;
    net.Socket.prototype.connect = connect;
  });
}
