/** One request to a channel, and what its answer means. */
import { unescape as percentDecode } from "node:querystring";
import type { Clock } from "../../base/clock.ts";
import { proxiedFetch } from "../../base/proxy.ts";
import { retryAfter } from "../../base/retry-after.ts";
import type { Attempt } from "./kind.ts";

/** fetch refuses an address that holds a login, so that becomes a header. */
export function withLogin(address: string): { url: URL; headers: Record<string, string> } {
  const url = new URL(address);
  const login = (url.username || url.password) && percentDecode(`${url.username}:${url.password}`);
  url.username = url.password = "";
  const basic = login && { authorization: `Basic ${Buffer.from(login).toString("base64")}` };
  return { url, headers: { "user-agent": "Rouse", ...basic } };
}

interface Posted {
  headers: Record<string, string>;
  body: RequestInit["body"];
  /** For a service that says in its answer's body how many milliseconds to wait. */
  pauseIn?(answer: string): number | undefined;
}

export async function post(
  address: string,
  { headers, body, pauseIn }: Posted,
  { clock, signal }: { clock: Clock; signal: AbortSignal },
): Promise<Attempt> {
  const { url, headers: usual } = withLogin(address);
  const response = await proxiedFetch(url, {
    method: "POST",
    headers: { ...usual, ...headers },
    body,
    // Following one would hand the notice to an address that the operator did not name, or drop its body.
    redirect: "manual",
    signal,
  });
  const { status } = response;
  if (status < 400) {
    await response.body?.cancel().catch(() => {});
    if (response.ok) return { result: "delivered" };
    return { result: "refused", error: `HTTP ${status}: a redirect. Set the channel's url to where it leads.` };
  }
  const words = withoutAddress(await startOfBody(response), url).trim();
  const error = words ? `HTTP ${status}: ${words}` : `HTTP ${status}`;
  if (status < 500 && status !== 408 && status !== 429) return { result: "refused", error };
  const pause = pauseIn?.(words) ?? retryAfter(response.headers.get("retry-after"), clock.now());
  return { result: "later", error, pause: pause ?? (status === 429 ? 0 : undefined) };
}

/** For a probe. `json` is empty if the answer is not JSON. */
export async function look(
  address: string,
  headers: Record<string, string>,
  signal: AbortSignal,
): Promise<{ status: number; json: Record<string, unknown> }> {
  const { url, headers: usual } = withLogin(address);
  const response = await proxiedFetch(url, { headers: { ...usual, ...headers }, redirect: "manual", signal });
  const body = await startOfBody(response);
  try {
    return { status: response.status, json: Object(JSON.parse(body)) };
  } catch {
    return { status: response.status, json: {} };
  }
}

const MOST_BYTES = 4096;

/** The body may be endless, or break off. */
async function startOfBody({ body }: Response): Promise<string> {
  let read = Buffer.alloc(0);
  try {
    for await (const chunk of body ?? []) {
      read = Buffer.concat([read, chunk]);
      if (read.length >= MOST_BYTES) break;
    }
  } catch {
    // The status has said enough.
  }
  return read.toString();
}

/** Error pages quote the path, which is all that protects a Slack webhook or an ntfy topic. */
function withoutAddress(text: string, { pathname, search }: URL): string {
  const parts = [search, pathname].flatMap((part) => (part.length > 1 ? [part.slice(1)] : []));
  const forms = parts.flatMap((part) => [part, percentDecode(part), part.replaceAll("/", "\\/")]);
  const pattern = forms.map((form) => form.replace(/\W/g, "\\$&")).join("|");
  return pattern ? text.replace(new RegExp(`(?<!\\w)(?:${pattern})(?!\\w)`, "g"), "[redacted]") : text;
}
