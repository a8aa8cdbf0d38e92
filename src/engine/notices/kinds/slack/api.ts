/** Slack's Web API, and what its refusals mean. */
import type { Logger, LogLevel, WebClient, WebClientOptions } from "@slack/web-api";
import { SECOND } from "../../../../base/clock.ts";
import { proxiedFetch } from "../../../../base/proxy.ts";
import { headline } from "../../../../base/text.ts";
import type { Attempt } from "../../kind.ts";
import type { App } from "./keys.ts";

const nothing = (): void => {};

/** The libraries would write to the terminal, with the words of messages. */
export const silent: Logger = {
  ...{ debug: nothing, info: nothing, warn: nothing, error: nothing, setLevel: nothing, setName: nothing },
  getLevel: () => "error" as LogLevel,
};

/** Rouse does the retrying and the waiting, so that both survive a restart. */
export function clientOptions({ api_url }: App, signal: AbortSignal): WebClientOptions {
  return {
    slackApiUrl: api_url?.replace(/^(https?:\/\/[^/]+)\/?$/i, "$1/api/") || undefined,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    fetch: (url, init) => proxiedFetch(url, { ...init, signal } as RequestInit),
  };
}

export async function apiOf(app: App, signal: AbortSignal, token = app.bot_token): Promise<WebClient> {
  const { WebClient } = await import("@slack/web-api");
  return new WebClient(token, { ...clientOptions(app, signal), logger: silent });
}

/** The fields of the library's errors. */
interface Fault {
  data?: { error?: unknown; needed?: string };
  retryAfter?: number;
  statusCode?: number;
  message?: string;
}

/** Slack's word for a refusal, such as `not_in_channel`. */
export function codeOf(error: unknown): string | undefined {
  const { data }: Fault = Object(error);
  return typeof data?.error === "string" && /^\w+$/.test(data.error) ? data.error : undefined;
}

const PASSING =
  /^(internal_error|fatal_error|service_unavailable|request_timeout|team_added_to_org|org_login_required)$/;
const BAD_TOKEN = /^(invalid_auth|not_authed|account_inactive|token_revoked|token_expired|not_allowed_token_type)$/;

export function adviceOn(error: unknown, token = "bot_token"): string {
  const { data }: Fault = Object(error);
  const code = codeOf(error) ?? "";
  if (BAD_TOKEN.test(code)) return `Copy ${token} again from the app's settings in Slack.`;
  if (code === "missing_scope") return `Give ${token} the scope ${headline(data?.needed ?? "that it lacks", 100)}.`;
  if (code === "not_in_channel" || code === "channel_not_found") return "Check channel, and invite the bot to it.";
  return "";
}

/** Nothing if Slack gave no answer. */
export function failureOf(error: unknown, token?: string): (Attempt & { error: string }) | undefined {
  const { data, retryAfter, statusCode, message = "" }: Fault = Object(error);
  const code = codeOf(error);
  // The library has only a plain error for a 429 with no time.
  if (retryAfter !== undefined || /^rate_?limited$/.test(code ?? "") || message.startsWith("Retry header")) {
    return { result: "later", error: "Slack asks for fewer requests.", pause: (retryAfter ?? 0) * SECOND };
  }
  if (statusCode)
    return { result: statusCode >= 500 || statusCode === 408 ? "later" : "refused", error: `HTTP ${statusCode}` };
  if (!data) return undefined;
  if (!code) return { result: "later", error: "The answer was not Slack's." };
  return {
    result: PASSING.test(code) ? "later" : "refused",
    error: `Slack says ${code}. ${adviceOn(error, token)}`.trim(),
  };
}
