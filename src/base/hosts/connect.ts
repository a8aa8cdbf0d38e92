/**
 * Connects to an address that was checked, through the server's proxy if it has one. Given a name that `hosts` lacks,
 * the proxy would look it up again. Even plain http takes a tunnel, since a proxy that forwards a request to an address
 * also puts that in its Host.
 */
import { once } from "node:events";
import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { connect, isIP, type Socket, type TcpNetConnectOpts } from "node:net";
import { RouseError } from "../errors.ts";
import { proxyFor } from "../proxy.ts";
import { checkedLookup, permittedAddresses } from "./lookup.ts";
import { accessToUrl, needsNoLookup, notPublic, portOf } from "./rules.ts";

const MOST_ADDRESSES = 4;

/** Gives a plain connection, with no TLS. Whether a public host needs an approval is for the caller to ask. */
export async function connectTo(url: URL, hosts: readonly string[], signal: AbortSignal): Promise<Socket> {
  // An IP address is never looked up, so nothing later would check it.
  if (accessToUrl(hosts, url) === "refuse") throw notPublic(url);
  const port = portOf(url);
  const proxy = proxyFor(url);
  if (!proxy) {
    const host = url.hostname.replace(/[[\]]/g, "");
    return direct({ host, port, signal, lookup: checkedLookup(url, hosts), autoSelectFamily: true });
  }
  if (needsNoLookup(hosts, url)) return openTunnel(proxy, `${url.hostname}:${port}`, signal);
  const advice = ` If it allows only names, or only https, the access profile must name ${url.hostname} under hosts.`;

  const addresses = await permittedAddresses(url, hosts).catch((error: NodeJS.ErrnoException) => {
    throw error instanceof RouseError ? error : unresolved(url, error);
  });
  const errors: unknown[] = [];
  // IPv4 first, as this machine cannot know whether the proxy has IPv6.
  for (const { address, family } of addresses.sort((a, b) => a.family - b.family).slice(0, MOST_ADDRESSES)) {
    signal.throwIfAborted();
    const authority = `${family === 6 ? `[${address}]` : address}:${port}`;
    // The address may be loopback, or in NO_PROXY, though the name is not.
    const attempt = proxyFor(new URL(`${url.protocol}//${authority}`))
      ? openTunnel(proxy, authority, signal, advice)
      : direct({ host: address, port, signal });
    const socket = await attempt.catch((error: unknown) => void errors.push(error));
    if (socket) return socket;
  }
  throw errors[0];
}

async function direct(options: TcpNetConnectOpts): Promise<Socket> {
  const socket = connect({ ...options, noDelay: true });
  await once(socket, "connect");
  return socket;
}

async function openTunnel(proxy: URL, authority: string, signal: AbortSignal, ifRefused = ""): Promise<Socket> {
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
  const [{ statusCode }, socket, early] = answer as [IncomingMessage, Socket, Buffer];
  if (early.length > 0) socket.unshift(early);
  if (statusCode === 200) return socket;
  socket.destroy();
  const advice = statusCode === 407 ? " It wants a login. Check the user name and password in its address." : ifRefused;
  throw new Error(`The proxy ${proxy.host} refused a tunnel to ${authority} with HTTP ${statusCode}.${advice}`);
}

function unresolved({ hostname }: URL, { code }: NodeJS.ErrnoException): Error {
  return new Error(
    `${hostname} cannot be looked up here (${code}), so Rouse cannot check that its address is public. ` +
      `If only the proxy can look it up, the access profile must name ${hostname} under hosts.`,
  );
}
