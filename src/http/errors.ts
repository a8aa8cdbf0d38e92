/** Every failure is answered in one shape. */
import type { Context, Hono } from "hono";
import { httpStatusOf, RouseError } from "../base/errors.ts";
import { shown } from "../base/input/validate.ts";
import type { Core } from "../engine/core/core.ts";
import type { Env } from "./request.ts";

export function errorResponse(error: RouseError, status: number = httpStatusOf[error.code]): Response {
  const headers = error.code === "unauthenticated" ? { "WWW-Authenticate": "Bearer" } : undefined;
  return Response.json({ error }, { status, headers });
}

export function answerFailure({ log }: Core, c: Context<Env>, err: Error): Response {
  if (err instanceof RouseError) return errorResponse(err);
  const clientLeft = err === c.env.incoming.errored || (err.name === "AbortError" && c.env.outgoing.destroyed);
  if (!clientLeft) log.error({ err, method: c.req.method, path: c.req.path }, "a request failed");
  return errorResponse(internalError(), 500);
}

export function internalError(): RouseError {
  return new RouseError("unavailable", "Rouse hit an internal error. The server's log has the cause.");
}

export function answerNoRoute(app: Hono<Env>, { req }: Context<Env>): Response {
  const methods = [...new Set(app.routes.map(({ method }) => method))].filter((method) =>
    app.router.match(method, req.path)[0].some(([[, route]]) => method !== "ALL" && route.method === method),
  );
  // A route for files matches also where there is no such file.
  const message =
    methods.length > 0 && !methods.includes(req.method)
      ? `${shown(req.path)} takes ${methods.sort().join(" or ")}, not ${req.method}.`
      : `There is no route ${shown(req.path)}. GET /openapi.json lists them all.`;
  return errorResponse(new RouseError("not_found", message));
}
