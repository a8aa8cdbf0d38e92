/** The web app's cookie. No script can read it, and no other site can send it. */
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { SECOND } from "../base/clock.ts";
import { RouseError } from "../base/errors.ts";
import { SESSION_LIFE } from "../engine/users/sessions.ts";

/** A browser shares cookies between the ports of a host, so two servers on one machine need two names. */
function nameFor(c: Context): string {
  const { port } = new URL(c.req.url);
  return port ? `rouse_session_${port}` : "rouse_session";
}

export function readSessionCookie(c: Context): string | undefined {
  const secret = getCookie(c, nameFor(c));
  // SameSite lets other ports of this host through. The browser check refuses their Origin, so one must be there.
  if (secret && !["GET", "HEAD"].includes(c.req.method) && !c.req.header("Origin")) {
    throw new RouseError("forbidden", "A change made with a session's cookie must name its Origin. Send a token.");
  }
  return secret;
}

export function writeSessionCookie(c: Context, secret: string, overHttps = false): void {
  // Behind a proxy, only the page's own origin tells that it came over HTTPS.
  const secure = overHttps || c.req.header("Origin")?.startsWith("https:");
  setCookie(c, nameFor(c), secret, { httpOnly: true, sameSite: "Strict", secure, maxAge: SESSION_LIFE / SECOND });
}

export function clearSessionCookie(c: Context): void {
  deleteCookie(c, nameFor(c));
}
