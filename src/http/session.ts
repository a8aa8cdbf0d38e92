/** Signing a browser in and out. These set a cookie, which no operation can. */
import type { Context } from "hono";
import { z } from "zod";
import { invalid } from "../base/errors.ts";
import { parseInput } from "../base/input/parse.ts";
import { SESSION_PATH } from "../client/protocol.ts";
import type { Core } from "../engine/core/core.ts";
import { signInWithLink, signInWithToken, signOut } from "../engine/users/sessions.ts";
import { clearSessionCookie, readSessionCookie, writeSessionCookie } from "./cookie.ts";
import { type Env, readInput } from "./request.ts";

export const proof = z.strictObject({
  token: z.string().trim().optional().describe("A person's token"),
  code: z.string().trim().optional().describe("What follows #sign-in= in a sign-in link"),
});

export async function startSession(core: Core, c: Context<Env>): Promise<Response> {
  // All who have yet to sign in count as one.
  const input = await readInput(core, c, { route: { method: "POST", path: SESSION_PATH } }, SESSION_PATH);
  const { token, code } = parseInput(proof, input);
  if (token && !code) writeSessionCookie(core, c, await signInWithToken(core, token));
  else if (code && !token) writeSessionCookie(core, c, await signInWithLink(core, code));
  else throw invalid("token", "Give either a token, or the code of a link from `rouse open`.");
  return c.json({}, 201);
}

export async function endSession(core: Core, c: Context<Env>): Promise<Response> {
  const secret = readSessionCookie(core, c);
  if (secret) await signOut(core, secret);
  clearSessionCookie(core, c);
  return c.json({});
}
