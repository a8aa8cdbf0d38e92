/**
 * Requests through the proxy that the environment names. The libraries load only when one is in use.
 * Nothing global is changed, since Rouse may be a library in another program.
 */
import type { Agent } from "node:http";
import type { Dispatcher } from "undici";
import { anyProxyIn, proxyFor } from "./proxy/variables.ts";

export { proxyFor };

/** For node:http and node:https. A proxy that refuses a tunnel, or cannot be reached, fails the request with a RouseError. */
export async function agentFor(url: URL): Promise<Agent | undefined> {
  const proxy = proxyFor(url);
  return proxy && (await import("./proxy/agents.ts")).agentThrough(proxy, url);
}

/** For undici's WebSocket. Nothing if the environment names no proxy. */
export async function dispatcherForProxies(): Promise<Pick<Dispatcher, "dispatch"> | undefined> {
  return anyProxyIn(process.env) ? { dispatch: (await import("./proxy/fetch.ts")).dispatchThroughProxies } : undefined;
}

/** Where the proxy is at fault, the `cause` of the failure is a RouseError that says how. */
export const proxiedFetch: typeof fetch = async (input, init) => {
  // Also has Node install its own global dispatcher, where undici would otherwise put one as it loads.
  const request = input instanceof Request ? input : undefined;
  const url = URL.parse(request?.url ?? String(input));
  // A redirect may lead from a host that is reached directly to one that is not.
  const follows = (init?.redirect ?? request?.redirect ?? "follow") === "follow";
  if (!url || !(proxyFor(url) || (follows && anyProxyIn(process.env)))) return fetch(input, init);
  return (await import("./proxy/fetch.ts")).fetchThroughProxies(input, init);
};
