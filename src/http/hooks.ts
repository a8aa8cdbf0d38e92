/** `POST /hooks/<name>`. */
import type { Handler } from "hono";
import type { Core } from "../engine/core/core.ts";
import { receive } from "../engine/webhooks/receive.ts";
import { readBody } from "./body.ts";
import type { Env } from "./request.ts";

const MAX_MEGABYTES = 25;

export function serveHook(core: Core): Handler<Env, "/hooks/:name"> {
  return async (c) => {
    const { incoming } = c.env;
    const header = (name: string): string | undefined => incoming.headers[name]?.toString() || undefined;
    const name = c.req.param("name");
    const upload = { clock: core.clock, holder: `/hooks/${name}`, megabytes: MAX_MEGABYTES };
    return c.json(await receive(core, name, async () => ({ header, bytes: await readBody(c.env, upload) })));
  };
}
