/**
 * Connects through a proxy to an address that was checked. Given the name, the proxy would look it up again.
 * Even plain http takes a tunnel, since a proxy that forwards a request to an address also puts that in its Host.
 */
import type { LookupAddress } from "node:dns";
import { once } from "node:events";
import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { isIP, type Socket } from "node:net";
import { promisify } from "node:util";
import { buildConnector } from "undici";
import { proxyFor, RouseError } from "../../plugin.ts";
import { portOf } from "./addresses.ts";
import { permittedAddresses } from "./lookup.ts";

const MOST_ADDRESSES = 4;

/** The URL keeps its name, so TLS and the Host header use that. */
export function throughTunnel(url: URL, hosts: readonly string[], signal: AbortSignal): buildConnector.connector {
  const connector = promisify(buildConnector({}));

  async function connectTo({ address, family }: LookupAddress, options: buildConnector.Options): Promise<Socket> {
    const authority = `${family === 6 ? `[${address}]` : address}:${portOf(url)}`;
    // The address may be loopback, or in NO_PROXY, though the name is not.
    const proxy = proxyFor(new URL(`${url.protocol}//${authority}`));
    if (!proxy) return (await connector({ ...options, hostname: address })) as Socket;
    const httpSocket = await openTunnel(proxy, authority, url, signal);
    return url.protocol === "https:" ? ((await connector({ ...options, httpSocket })) as Socket) : httpSocket;
  }

  async function connect(options: buildConnector.Options): Promise<Socket> {
    const addresses = await permittedAddresses(url, hosts).catch((error: NodeJS.ErrnoException) => {
      throw error instanceof RouseError ? error : unresolved(url, error);
    });
    const errors: unknown[] = [];
    // IPv4 first, as this machine cannot know whether the proxy has IPv6.
    for (const address of addresses.sort((a, b) => a.family - b.family).slice(0, MOST_ADDRESSES)) {
      signal.throwIfAborted();
      const socket = await connectTo(address, options).catch((error: unknown) => void errors.push(error));
      if (socket) return socket;
    }
    throw errors[0];
  }

  return (options, done) =>
    connect(options).then(
      (socket) => done(null, socket),
      (error: Error) => done(error, null),
    );
}

async function openTunnel(proxy: URL, authority: string, url: URL, signal: AbortSignal): Promise<Socket> {
  const name = proxy.hostname.replace(/[[\]]/g, "");
  const login = (proxy.username || proxy.password) && decodeURIComponent(`${proxy.username}:${proxy.password}`);
  const basic = login && { "proxy-authorization": `Basic ${Buffer.from(login).toString("base64")}` };
  const request = (proxy.protocol === "https:" ? https : http)(proxy.origin, {
    method: "CONNECT",
    path: authority,
    headers: { host: authority, ...basic },
    // Node would take it from the Host header.
    servername: isIP(name) ? "" : name,
    agent: false,
    signal,
  });
  const answer = await once(request.end(), "connect").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`The proxy ${proxy.host} cannot be reached (${code}).`);
  });
  const [{ statusCode }, socket] = answer as [IncomingMessage, Socket];
  if (statusCode === 200) return socket;
  socket.destroy();
  const advice =
    statusCode === 407
      ? "It wants a login. Check the user name and password in its address."
      : `If it allows only names, or only https, the access profile must name ${url.hostname} under hosts.`;
  throw new Error(`The proxy ${proxy.host} refused a tunnel to ${authority} with HTTP ${statusCode}. ${advice}`);
}

function unresolved({ hostname }: URL, { code }: NodeJS.ErrnoException): Error {
  return new Error(
    `${hostname} cannot be looked up here (${code}), so Rouse cannot check that its address is public. ` +
      `If only the proxy can look it up, the access profile must name ${hostname} under hosts.`,
  );
}
