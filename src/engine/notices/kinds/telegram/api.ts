/** Requests to the Bot API, and what its refusals mean. The token is in each address, so no error may quote one. */
import { Api, type ApiClientOptions, type GrammyError, HttpError } from "grammy";
import { proxiedFetch } from "../../../../base/proxy.ts";
import { withLogin } from "../../post.ts";
import type { Keys } from "./keys.ts";

export const NO_PREVIEW = { link_preview_options: { is_disabled: true } };

/** Each request ends with the signal, or after `timeoutSeconds`. A refusal is a `GrammyError`. */
export function apiOf({ token, api_url }: Keys, signal: AbortSignal, timeoutSeconds = 60): Api {
  async function request(address: string, init: RequestInit): Promise<Response> {
    const { url, headers } = withLogin(address);
    // The library's own signal is an imitation, which fetch does not take.
    const ending = new AbortController();
    const end = (): void => ending.abort();
    signal.throwIfAborted();
    for (const source of [signal, init.signal]) source?.addEventListener("abort", end);
    try {
      const response = await proxiedFetch(url, {
        method: "POST",
        headers: { ...headers, ...(init.headers as Record<string, string>) },
        body: init.body,
        duplex: "half",
        redirect: "manual",
        signal: ending.signal,
      } as RequestInit);
      const body = await response.text();
      if (/^\s*\{\s*"ok"\s*:/.test(body)) return new Response(body);
      return Response.json({ ok: false, error_code: response.status, description: "The answer is not the Bot API's" });
    } finally {
      signal.removeEventListener("abort", end);
    }
  }

  const api = new Api(token, {
    apiRoot: api_url,
    timeoutSeconds,
    fetch: request as unknown as ApiClientOptions["fetch"],
  });
  api.config.use((call, method, payload) =>
    call(method, payload).catch((error: unknown) => {
      throw error instanceof HttpError ? error.error : error;
    }),
  );
  return api;
}

export function refusalText({ error_code, description }: GrammyError): string {
  return `Telegram answered ${error_code}: ${description.replace(/\.?$/, ".")}`;
}

/** A token that is not even well formed gets 404. */
export function isBadToken({ error_code }: GrammyError): boolean {
  return error_code === 401 || error_code === 404;
}

export const CHECK_TOKEN = "Check the channel's token against BotFather's, and its api_url if it has one.";
export const HAS_WEBHOOK = "The bot has a webhook, so Telegram gives its messages to another program.";
export const OWN_BOT = "Give Rouse a bot of its own, or remove the webhook with the Bot API's deleteWebhook.";
