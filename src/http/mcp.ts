/** `/mcp`. The MCP package checks no token, so that is done here, on every request. */
import type { Context } from "hono";
import { RouseError } from "../base/errors.ts";
import type { Client } from "../client/client.ts";
import type { Engine } from "../rouse.ts";
import { holdAnswer } from "./answer.ts";
import { readBody } from "./body.ts";
import { internalError } from "./errors.ts";
import { type Env, signIn, whileWanted } from "./request.ts";
import { takeTurn } from "./turns.ts";

export async function serveMcp(engine: Engine, c: Context<Env>, closing: AbortSignal): Promise<Response> {
  const { signal } = whileWanted(c, closing);
  const caller = await signIn(engine.core, c);
  const { url, method } = c.req;
  const upload = { clock: engine.core.clock, holder: caller.userId, megabytes: 1 };
  const body = method === "POST" ? await readBody(c.env, upload) : undefined;
  async function call(name: string, input: unknown): Promise<unknown> {
    // One request can hold a batch of calls.
    await takeTurn(caller.userId);
    const output = await engine.call(name, input, caller, signal).catch((err: unknown) => {
      if (err instanceof RouseError) throw err;
      if (!signal.aborted) engine.core.log.error({ err }, "an MCP call failed");
      throw internalError();
    });
    // It is sent both as text and as a value.
    holdAnswer(c.env.outgoing, caller.userId, 2 * JSON.stringify(output).length);
    return output;
  }
  const { answerOverHttp } = await import("../mcp/http.ts");
  return answerOverHttp(call as Client["call"], new Request(url, { method, headers: c.req.header(), body }));
}
