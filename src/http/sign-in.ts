/** The browser's way to the identity provider, and back. */
import { randomBytes } from "node:crypto";
import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { MINUTE, SECOND } from "../base/clock.ts";
import { SIGN_IN_PATH } from "../client/protocol.ts";
import type { Core } from "../engine/core/core.ts";
import { linkTo } from "../engine/notices/attempt.ts";
import { admit } from "../engine/sign-in/admit.ts";
import { CALLBACK_PATH } from "../engine/sign-in/config.ts";
import type { SignInRefusal } from "../vocabulary.ts";
import { writeSessionCookie } from "./cookie.ts";
import type { Env } from "./request.ts";

const START_PATH = `${SIGN_IN_PATH}/oidc`;
const ATTEMPT_COOKIE = "rouse_sign_in";
const ATTEMPT_LIFE = 15 * MINUTE;

export function singleSignOn(core: Core): Hono<Env> {
  return new Hono<Env>({ strict: false })
    .get(SIGN_IN_PATH, (c) => c.json({ oidc: core.config.sign_in.oidc ? linkTo(core, START_PATH) : null }))
    .get(START_PATH, (c) => begin(core, c))
    .get(CALLBACK_PATH, (c) => finish(core, c));
}

/** It goes after the server's own address, so it cannot lead to another site. */
function ownPage(path = ""): string {
  return /^\/(?![/\\])[!"$-~]{0,1000}$/.test(path) ? path : "/";
}

function refuse(core: Core, c: Context<Env>, page: string, refusal: SignInRefusal, details: object = {}): Response {
  if (refusal !== "off" && refusal !== "expired") core.log.warn({ refusal, ...details }, "a single sign-on failed");
  return c.redirect(linkTo(core, `${page}#sign-in-refused=${refusal}`));
}

function cookieOptions(redirectUri: string): { path: string; secure: boolean } {
  const { pathname, protocol } = new URL(redirectUri);
  return { path: pathname, secure: protocol === "https:" };
}

async function begin(core: Core, c: Context<Env>): Promise<Response> {
  const { oidc } = core.config.sign_in;
  const page = ownPage(c.req.query("next"));
  if (!oidc) return refuse(core, c, page, "off");
  const { authorizationUrl, faultOf } = await import("../engine/sign-in/provider.ts");
  const attempt = { secret: randomBytes(32).toString("base64url"), redirectUri: linkTo(core, CALLBACK_PATH) };
  // Lax, since it must come along when the provider's site sends the browser back.
  setCookie(c, ATTEMPT_COOKIE, attempt.secret + page, {
    ...cookieOptions(attempt.redirectUri),
    httpOnly: true,
    sameSite: "Lax",
    maxAge: ATTEMPT_LIFE / SECOND,
  });
  return authorizationUrl(oidc, attempt).then(
    (url) => c.redirect(url),
    (error: unknown) => refuse(core, c, page, "provider", { fault: faultOf(error) }),
  );
}

async function finish(core: Core, c: Context<Env>): Promise<Response> {
  const { oidc } = core.config.sign_in;
  const [, secret, path] = /^([\w-]{43})(.*)/.exec(getCookie(c, ATTEMPT_COOKIE) ?? "") ?? [];
  const page = ownPage(path);
  if (!oidc) return refuse(core, c, page, "off");
  const { answers, faultOf, identify } = await import("../engine/sign-in/provider.ts");
  const query = new URL(c.req.url).searchParams;
  const attempt = secret && { secret, redirectUri: linkTo(core, CALLBACK_PATH) };
  if (!attempt || !answers(attempt, query)) return refuse(core, c, page, "expired");
  const options = cookieOptions(attempt.redirectUri);
  deleteCookie(c, ATTEMPT_COOKIE, options);
  const error = query.get("error");
  if (error) {
    const fault = `${error}: ${query.get("error_description") ?? ""}`.slice(0, 400);
    return refuse(core, c, page, error === "access_denied" ? "denied" : "provider", { fault });
  }
  const person = await identify(oidc, attempt, query).catch((error: unknown) => ({ fault: faultOf(error) }));
  if ("fault" in person) return refuse(core, c, page, "provider", person);
  const outcome = await admit(core, oidc, person);
  if ("refusal" in outcome) return refuse(core, c, page, outcome.refusal, { person });
  writeSessionCookie(core, c, outcome.session, options.secure);
  return c.redirect(linkTo(core, page));
}
