/** Agents for node:http and node:https that go through a proxy, and keep their connections. */
import type { Agent, ClientRequest } from "node:http";
import type { Socket } from "node:net";
import { checkServerIdentity, type PeerCertificate } from "node:tls";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { refused, unreachable } from "./faults.ts";

type Forwarded = Parameters<HttpProxyAgent<string>["connect"]>[0];
type Target = Parameters<HttpsProxyAgent<string>["connect"]>[1];

const agents = new Map<string, Agent>();

export function agentThrough(proxy: URL, { protocol }: URL): Agent {
  const key = `${protocol}${proxy}`;
  const agent = agents.get(key) ?? new (protocol === "https:" ? Tunnels : Forwards)(proxy, { keepAlive: true });
  agents.set(key, agent);
  return agent;
}

class Forwards extends HttpProxyAgent<string> {
  override addRequest(request: Forwarded, target: Target): void {
    // Only a proxy sends this status. Any other may as well be the server's.
    request.prependOnceListener("response", ({ statusCode }) => {
      if (statusCode !== 407) return;
      request.emit("error", refused(this.proxy, statusCode));
      request.destroy();
    });
    super.addRequest(request, target);
  }

  override connect(request: Forwarded, target: Target): Promise<Socket> {
    const { proxy } = this;
    return connecting(proxy, request, (signal) => new HttpProxyAgent(proxy, { signal }).connect(request, target));
  }
}

class Tunnels extends HttpsProxyAgent<string> {
  override connect(request: ClientRequest, target: Target): Promise<Socket> {
    const { proxy } = this;
    // For an IP address, the library would have the certificate checked against the proxy's name.
    const identity = {
      checkServerIdentity: (_: string, certificate: PeerCertificate) =>
        checkServerIdentity(target.host ?? "", certificate),
    };
    return connecting(proxy, request, async (signal) => {
      let status = 0;
      request.once("proxyConnect", ({ statusCode }: { statusCode: number }) => {
        status = statusCode;
      });
      const socket = await new HttpsProxyAgent(proxy, { signal }).connect(request, { ...target, ...identity });
      if (status === 200) return socket;
      // The library would pass the proxy's answer off as the server's, and a 403 would read as a bad key.
      socket.destroy();
      throw refused(proxy, status);
    });
  }
}

/** Node tells nobody when a request with no socket yet is aborted, so a silent proxy would hold it for ever. */
async function connecting(
  proxy: URL,
  request: ClientRequest,
  connect: (signal: AbortSignal) => Promise<Socket>,
): Promise<Socket> {
  const ended = new AbortController();
  const { destroy } = request;
  request.destroy = (error) => {
    ended.abort(error);
    return destroy.call(request, error);
  };
  if (request.destroyed) ended.abort();
  try {
    ended.signal.throwIfAborted();
    return await connect(ended.signal);
  } catch (error) {
    throw unreachable(proxy, error) ?? error;
  } finally {
    request.destroy = destroy;
  }
}
