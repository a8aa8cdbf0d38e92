/** With a path in `server.public_url`, every route answers both with it and without, so a proxy may keep or strip it. */
import type { Core } from "../engine/core/core.ts";

/** Such as `/rouse`, or empty. */
export function prefixOf({ config }: Core): string {
  const { public_url } = config.server;
  return public_url ? new URL(public_url).pathname.replace(/\/+$/, "") : "";
}

/** `target` is a request's path and query. */
export function withoutPrefix(target: string, prefix: string): string {
  if (!prefix || !target.startsWith(prefix)) return target;
  const rest = target.slice(prefix.length);
  if (rest === "" || rest.startsWith("?")) return `/${rest}`;
  return rest.startsWith("/") ? rest : target;
}
