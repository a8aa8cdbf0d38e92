/** Puts the app on a port, and takes it off again without dropping an answer. */
import { once, setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { SECOND, sleep } from "../base/clock.ts";
import { noteConnection } from "../base/connections.ts";
import { invalid, messageOf, RouseError } from "../base/errors.ts";
import { API_HEADER } from "../client/protocol.ts";
import type { Engine } from "../rouse.ts";
import { createApp } from "./app.ts";
import { releaseBody } from "./body.ts";
import { errorResponse } from "./errors.ts";
import { prefixOf, withoutPrefix } from "./prefix.ts";

export interface Listening {
  /** An address at which this machine reaches the server. */
  url: string;
  close(): Promise<void>;
}

/** How long the calls in flight get to answer at a shutdown. */
const GRACE = 4 * SECOND;
/** Longer than proxies keep an idle connection, so that they never send on one that is being closed. */
const KEEP_IDLE = 95 * SECOND;
/** Past this many connections that wait to be accepted, a client has to try again, a second later. */
const BACKLOG = 4096;
const HEADERS = { [API_HEADER]: "v1", "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

/** A request is answered only once what `until` gives for its path has resolved. */
export async function listen(
  engine: Engine,
  { host, port }: { host: string; port: number },
  until?: (path: string) => Promise<unknown>,
): Promise<Listening> {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const answer = getRequestListener(createApp(engine, { host, closing: closing.signal, until }).fetch, {
    // A program that embeds Rouse keeps its own Request and Response.
    overrideGlobalObjects: false,
    errorHandler: () => errorResponse(new RouseError("invalid", "The request's address or Host header is malformed.")),
  });
  const inFlight = new Set<Promise<unknown>>();
  const server = createServer({ keepAliveTimeout: KEEP_IDLE }, (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (closing.signal.aborted) response.setHeader("Connection", "close");
    request.url = withoutPrefix(request.url ?? "/", prefixOf(engine.core));
    const work = answer(request, response).finally(() => releaseBody(request));
    const answered = Promise.allSettled([once(response, "close"), work]);
    inFlight.add(answered);
    void answered.then(() => inFlight.delete(answered));
  });
  server.on("connection", noteConnection);
  try {
    await once(server.listen(port, host, BACKLOG), "listening");
  } catch (error) {
    throw cannotListen(error, host, port);
  }
  server.on("error", (err) => engine.core.log.error({ err }, "accepting a connection failed"));

  async function close(): Promise<void> {
    const stopped = new Promise((resolve) => server.close(resolve));
    closing.abort();
    const drained = new AbortController();
    await Promise.race([Promise.all(inFlight), sleep(engine.core.clock, GRACE, drained.signal)]);
    drained.abort();
    server.closeAllConnections();
    await stopped;
  }

  let closed: Promise<void> | undefined;
  const url = urlOf(server.address() as AddressInfo);
  engine.core.listening.url = url;
  return { url, close: () => (closed ??= close()) };
}

function urlOf({ address, port }: AddressInfo): string {
  const reachable = address === "0.0.0.0" || address === "::" ? "127.0.0.1" : address;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

function cannotListen(error: unknown, host: string, port: number): RouseError {
  const anotherPort = "choose another port with --port, or with server.port in rouse.yaml.";
  switch ((error as NodeJS.ErrnoException).code) {
    case "EADDRINUSE": {
      const message = `Port ${port} on ${host} is already in use. Stop the program that has it, or ${anotherPort}`;
      return new RouseError("conflict", message, { field: "port" });
    }
    case "EACCES":
      return invalid("port", `This user may not listen on port ${port}. Put a proxy in front, or ${anotherPort}`);
    default:
      return invalid(
        "host",
        `Cannot listen on ${host}, port ${port} (${messageOf(error)}). ` +
          "Set --host or server.host to an address of this machine, such as 127.0.0.1, or 0.0.0.0 for all of them.",
      );
  }
}
