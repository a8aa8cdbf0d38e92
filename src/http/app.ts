/** Every route that the server has. */

import { Hono } from "hono";
import { RouseError } from "../base/errors.ts";
import { KEY_HEADER, PATH_FIELD, readKey, SESSION_PATH, STREAM_PATH } from "../client/protocol.ts";
import type { Operation } from "../engine/core/operation.ts";
import type { Engine } from "../rouse.ts";
import { holdAnswer } from "./answer.ts";
import { checkBrowser } from "./browser.ts";
import { downloadHeaders } from "./download.ts";
import { answerFailure, answerNoRoute } from "./errors.ts";
import { serveHook } from "./hooks.ts";
import { serveMcp } from "./mcp.ts";
import { serveMetrics } from "./metrics.ts";
import { describeApi, successOf } from "./openapi.ts";
import { prefixOf } from "./prefix.ts";
import { type Env, readInput, signIn, whileWanted } from "./request.ts";
import { endSession, startSession } from "./session.ts";
import { singleSignOn } from "./sign-in.ts";
import { serveStream } from "./stream.ts";
import { webApp } from "./web.ts";

interface AppOptions {
  host: string;
  closing: AbortSignal;
  until?: (path: string) => Promise<unknown>;
}

export function createApp(engine: Engine, { host, closing, until }: AppOptions): Hono<Env> {
  const { core } = engine;
  const app = new Hono<Env>({ strict: false });
  let description: object | undefined;

  // Ahead of the browser check: a sender may say any Host, Origin or agent, and its secret is what lets it in.
  app.post("/hooks/:name", serveHook(core));
  app.use(async (c, next) => {
    await until?.(c.req.path).catch(() => {
      throw new RouseError("unavailable", "Rouse could not start. The server's log has the cause.");
    });
    checkBrowser(c.env.incoming.headers, { host, publicUrl: core.config.server.public_url });
    return next();
  });
  app.get("/healthz", (c) => core.store.check().then(() => c.json({ status: "ok" })));
  app.get("/openapi.json", (c) => {
    description ??= describeApi(engine.operations);
    const url = prefixOf(core);
    return c.json(url ? { ...description, servers: [{ url }] } : description);
  });
  app.get("/metrics", serveMetrics(engine));
  app.on(["POST", "GET", "DELETE"], "/mcp", (c) => serveMcp(engine, c, closing));
  app.get(STREAM_PATH, (c) => serveStream(core, c, closing));
  app.post(SESSION_PATH, (c) => startSession(core, c));
  app.delete(SESSION_PATH, (c) => endSession(core, c));
  app.route("/", singleSignOn(core));
  app.route("/", webApp(core));

  for (const operation of fixedPathsFirst(engine.operations)) {
    const { name, route, effect } = operation;
    app.on(route.method, route.path.replace(PATH_FIELD, ":$1"), async (c) => {
      // A shutdown cuts short a read that is waiting, and leaves a write to finish.
      const { signal } = whileWanted(c, effect === "read" ? closing : undefined);
      const caller = await signIn(core, c);
      const input = await readInput(core, c, operation, caller.userId);
      const key = route.method === "POST" && readKey(c.req.header(KEY_HEADER));
      const keyed = key ? { ...caller, idempotency: { key, path: c.req.path } } : caller;
      const result = await engine.call(name, input, keyed, signal);
      if (result instanceof File) {
        holdAnswer(c.env.outgoing, caller.userId, result.size);
        return c.body(await result.arrayBuffer(), 200, downloadHeaders(result));
      }
      const output = JSON.stringify(result);
      holdAnswer(c.env.outgoing, caller.userId, output.length);
      return c.body(output, successOf(operation), { "Content-Type": "application/json" });
    });
  }

  app.notFound((c) => answerNoRoute(app, c));
  app.onError((error, c) => answerFailure(core, c, error));
  return app;
}

/** The first route that matches wins, and `/things/{id}` would match `/things/search`. */
function fixedPathsFirst(operations: readonly Operation[]): Operation[] {
  const fields = ({ route }: Operation): number => route.path.match(PATH_FIELD)?.length ?? 0;
  return operations.toSorted((a, b) => fields(a) - fields(b));
}
