/** Node's own fetch, with each request of it, redirects included, sent the way that the environment says. */
import { buildConnector, type Dispatcher, getGlobalDispatcher, Pool, ProxyAgent } from "undici";
import { messageOf } from "../errors.ts";
import { refused, unreachable } from "./faults.ts";
import { basicLogin, proxyFor } from "./variables.ts";

const dispatchers = new Map<string, Dispatcher>();

export const dispatchThroughProxies: Dispatcher["dispatch"] = (options, handler) => {
  const proxy = proxyFor(new URL(String(options.origin)));
  return (proxy ? dispatcherThrough(proxy) : getGlobalDispatcher()).dispatch(options, handler);
};

export const fetchThroughProxies: typeof fetch = async (input, init) => {
  let proxy: URL | undefined;
  const dispatch: Dispatcher["dispatch"] = (options, handler) => {
    proxy = proxyFor(new URL(String(options.origin)));
    return dispatchThroughProxies(options, handler);
  };
  try {
    return await fetch(input, { ...init, dispatcher: { dispatch } } as RequestInit);
  } catch (error) {
    const cause = proxy && error instanceof TypeError && faultOf(proxy, error.cause);
    throw cause ? new TypeError(error.message, { cause }) : error;
  }
};

function dispatcherThrough(proxy: URL): Dispatcher {
  const dispatcher = dispatchers.get(proxy.href) ?? newDispatcher(proxy);
  dispatchers.set(proxy.href, dispatcher);
  return dispatcher;
}

function newDispatcher({ origin, host, username, password }: URL): Dispatcher {
  const connector = buildConnector({});
  // The name to expect in an https proxy's certificate is its own, and not the one in the Host header.
  const connect: buildConnector.connector = (options, done) => connector({ ...options, servername: undefined }, done);
  const toProxy = (): Pool => new Pool(origin, { connect });
  return new ProxyAgent({
    // Many proxies allow a tunnel only to port 443. undici does without one only if it takes the proxy for plain http.
    uri: `http://${host}`,
    proxyTunnel: false,
    token: username || password ? `Basic ${basicLogin(username, password)}` : undefined,
    clientFactory: toProxy,
    factory: (to, options) => (String(to).startsWith("http:") ? toProxy() : new Pool(to, options)),
  });
}

/** undici gives the status only in its message, and fetch may put an error of its own around that. */
function faultOf(proxy: URL, error: unknown): Error | undefined {
  const status = /^Proxy [\w ]+\((\d{3})\)/.exec(messageOf(error))?.[1];
  if (status) return refused(proxy, Number(status));
  return unreachable(proxy, error) ?? (error instanceof Error && error.cause ? faultOf(proxy, error.cause) : undefined);
}
