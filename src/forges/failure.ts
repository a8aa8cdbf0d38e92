/** Tells a forge that is down or limiting from one that refuses. */
import { MINUTE, SECOND } from "../base/clock.ts";
import { type ErrorCode, RouseError } from "../base/errors.ts";
import { isMapping } from "../base/input/schema.ts";
import { retryAfter } from "../base/retry-after.ts";
import { headline } from "../base/text.ts";
import { ForgeDown } from "./forge.ts";

const CODES: Record<number, ErrorCode> = {
  401: "unauthenticated",
  403: "forbidden",
  404: "not_found",
  406: "too_large",
  409: "conflict",
  410: "not_found",
  413: "too_large",
};
/** GitHub's secondary limits may come with no header, and with the status 403 or 422. */
const LIMITED = /rate limit|abuse detection|submitted too quickly/i;

export function failureOf(name: string, request: string, response: Response, body: string, now: number): Error {
  const { status, headers } = response;
  const said = wordsIn(body);
  const answer = `${status}${said && ` (${said})`}`;
  // A time is measured from the forge's own clock, which may differ from this one.
  const then = Date.parse(headers.get("date") ?? "") || now;
  const asked = retryAfter(headers.get("retry-after"), then);
  if (status >= 500 || status === 408) return new ForgeDown(`The forge ${name} answered ${answer}.`, asked);

  const limit = (part: string): string | null => headers.get(`x-ratelimit-${part}`) ?? headers.get(`ratelimit-${part}`);
  const isSpent = limit("remaining") === "0";
  const isLimited =
    status === 403 ? isSpent || asked !== undefined || LIMITED.test(said) : LIMITED.test(said) && status === 422;
  if (status === 429 || isLimited) {
    const reset = isSpent ? Number(limit("reset")) * SECOND - then : 0;
    return new ForgeDown(`The forge ${name} is limiting Rouse: ${answer}.`, asked ?? (reset > 0 ? reset : MINUTE));
  }
  const advice = status === 401 ? ` Check the login under forges.${name}.` : "";
  return new RouseError(CODES[status] ?? "invalid", `The forge ${name} answered ${request} with ${answer}.${advice}`);
}

/** Each kind puts them under other keys, as text, lists or objects. A proxy's page of HTML says nothing. */
function wordsIn(body: string): string {
  try {
    const { message, errors, error, error_description } = JSON.parse(body);
    const details = [errors ?? []]
      .flat()
      .map((each) => each?.message ?? (each?.field ? `${each.field} ${each.code}` : each));
    return headline([...new Set(texts([message, details, error_description ?? error]))].join(": "), 400);
  } catch {
    return body.trimStart().startsWith("<") ? "" : headline(body, 400);
  }
}

/** A field's name is kept, since GitLab's words go on from it. */
function texts(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(texts);
  return isMapping(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...texts(inner)]) : [];
}
