/** The web app's cookie. No script can read it, and no other site can send it. */
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { SECOND } from "../base/clock.ts";
import { RouseError } from "../base/errors.ts";
import type { Core } from "../engine/core/core.ts";
import { SESSION_LIFE } from "../engine/users/sessions.ts";
import { prefixOf } from "./prefix.ts";

/** A browser shares cookies between the ports of a host and down its paths, so two servers there need two names. */
function nameFor(core: Core, c: Context): string {
  const { port } = new URL(c.req.url);
  return `rouse_session${port && `_${port}`}${prefixOf(core).replace(/\W/g, "_")}`;
}

export function readSessionCookie(core: Core, c: Context): string | undefined {
  const secret = getCookie(c, nameFor(core, c));
  // SameSite lets other ports of this host through. The browser check refuses their Origin, so one must be there.
  if (secret && !["GET", "HEAD"].includes(c.req.method) && !c.req.header("Origin")) {
    throw new RouseError("forbidden", "A change made with a session's cookie must name its Origin. Send a token.");
  }
  return secret;
}

export function writeSessionCookie(core: Core, c: Context, secret: string, overHttps = false): void {
  // Behind a proxy, only the page's own origin tells that it came over HTTPS.
  const secure = overHttps || c.req.header("Origin")?.startsWith("https:");
  setCookie(c, nameFor(core, c), secret, {
    path: prefixOf(core) || "/",
    httpOnly: true,
    sameSite: "Strict",
    secure,
    maxAge: SESSION_LIFE / SECOND,
  });
}

export function clearSessionCookie(core: Core, c: Context): void {
  deleteCookie(c, nameFor(core, c), { path: prefixOf(core) || "/" });
}
