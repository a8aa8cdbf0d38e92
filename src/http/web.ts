/** The built web app. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Handler, Hono } from "hono";
import { compress } from "hono/compress";
import { PACKAGE_FOLDER } from "../base/package.ts";
import type { Core } from "../engine/core/core.ts";
import { prefixOf } from "./prefix.ts";
import type { Env } from "./request.ts";

const ROOT = join(PACKAGE_FOLDER, "dist/web");
/** Any other address keeps the API's JSON error, which helps more than a page does. */
const PLACES = [
  "tasks",
  "runs",
  "chat",
  "approvals",
  "questions",
  "goals",
  "knowledge",
  "events",
  "spend",
  "admin",
  "account",
];
const PAGES = ["/", ...PLACES.map((first) => `/${first}/*`)];

const PAGE_HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  // With no-referrer, a browser would also blank the Origin of the app's own writes.
  "Referrer-Policy": "same-origin",
};
/** An asset's name holds a hash of its content. */
const ASSET_HEADERS = { "Cache-Control": "public, max-age=31536000, immutable" };

function serveFile(headers: Record<string, string>): Handler<Env> {
  const serve = serveStatic<Env>({ root: ROOT });
  return async (c) => {
    const response = await serve(c, async () => {});
    if (!response) return c.notFound();
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    return response;
  };
}

/** The build names its files relative to the app's top, and the page may be at any depth below that. */
function servePage(core: Core): Handler<Env> {
  return async (c) => {
    const page = await readFile(`${ROOT}/index.html`, "utf8").catch(() => undefined);
    if (!page) return c.notFound();
    return c.html(page.split('="./').join(`="${prefixOf(core)}/`), 200, PAGE_HEADERS);
  };
}

export function webApp(core: Core): Hono<Env> {
  return new Hono<Env>({ strict: false })
    .get("/assets/*", compress(), serveFile(ASSET_HEADERS))
    .get("/icon.svg", serveFile(PAGE_HEADERS))
    .on("GET", PAGES, servePage(core));
}
