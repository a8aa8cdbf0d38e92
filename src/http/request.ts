import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { invalid, RouseError } from "../base/errors.ts";
import { parseJson } from "../base/input/json.ts";
import { isBlank, isMapping } from "../base/input/schema.ts";
import { shown } from "../base/input/validate.ts";
import { hasBody } from "../client/protocol.ts";
import type { Core } from "../engine/core/core.ts";
import type { Caller, Operation } from "../engine/core/operation.ts";
import { authenticateSession } from "../engine/users/sessions.ts";
import { authenticate } from "../engine/users/tokens.ts";
import { readBody } from "./body.ts";
import { readSessionCookie } from "./cookie.ts";

export type Env = { Bindings: HttpBindings };

export async function signIn(core: Core, c: Context<Env>): Promise<Caller> {
  const token = /^Bearer\s+(.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
  if (token) return authenticate(core.store.db, token, core.clock.now());
  const session = readSessionCookie(core, c);
  if (session) return authenticateSession(core, session);
  throw new RouseError(
    "unauthenticated",
    "Send a token in the header `Authorization: Bearer TOKEN`. `rouse token create` makes one.",
  );
}

/** Aborts when the response is over, the client has gone, or `closing` aborts. */
export function whileWanted(c: Context<Env>, closing?: AbortSignal): AbortController {
  const wanted = new AbortController();
  const abort = (): void => wanted.abort();
  closing?.addEventListener("abort", abort, { signal: wanted.signal });
  c.env.outgoing.once("close", abort);
  if (closing?.aborted) abort();
  return wanted;
}

export async function readInput(
  { clock }: Core,
  c: Context<Env>,
  operation: Pick<Operation, "route" | "maxMegabytes">,
  holder: string,
): Promise<Record<string, unknown>> {
  const { route, maxMegabytes = 1 } = operation;
  const query = Object.entries(c.req.queries()).map(([name, all]) => [name, all.length > 1 ? all : all[0]] as const);
  const body = objectIn(await readBody(c.env, { clock, holder, megabytes: maxMegabytes }));
  const [fields, misplaced, place] = hasBody(route)
    ? [body, query[0]?.[0], "in a JSON body, not in the query"]
    : [Object.fromEntries(query), Object.keys(body)[0], "in the query, not in a body"];
  if (misplaced !== undefined) {
    const message = `${route.method} ${route.path} takes its fields ${place}. Move ${shown(misplaced)}.`;
    throw invalid(misplaced.slice(0, 100), message);
  }
  const inPath: Record<string, string> = c.req.param();
  for (const [name, value] of Object.entries(inPath)) {
    if (isBlank(fields[name]) || fields[name] === value) continue;
    throw invalid(name, `The path gives ${name} as ${shown(value)}, and the input gives another. Leave that one out.`);
  }
  return { ...fields, ...inPath };
}

/** Any Content-Type is read as JSON, because `curl -d` calls it a form. */
function objectIn(body: Buffer): Record<string, unknown> {
  const value = parseJson(decode(body)) ?? {};
  if (isMapping(value)) return value;
  throw new RouseError("invalid", 'The body must be a JSON object, not a list or a value. Example: {"name": "value"}');
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RouseError("invalid", "The body is not UTF-8 text. Send JSON encoded as UTF-8, with no compression.");
  }
}
