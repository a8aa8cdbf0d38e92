/** For plugins that pass model calls on in a provider's own format, and count them. */

import type { Tokens } from "../agent/model.ts";
import { estimate, settleTokens } from "../agent/models/tokens.ts";
import { baseOf, headersFor, withQuery } from "../providers/address.ts";
import { Exchange } from "../providers/exchange.ts";
import { kindOf } from "../providers/kinds/index.ts";
import type { ProviderConfig } from "../providers/settings.ts";

/** What `postToProvider` sends, for a tool that makes a model call in a provider's own format. */
interface ProviderRequest {
  /** What follows the provider's base address, such as `/messages`. */
  path: string;
  /** The request's headers, which include the key. */
  headers: Record<string, string>;
  /** The request's JSON. */
  body: string;
  /** Breaks the request off. */
  signal: AbortSignal;
}

/**
 * Posts with no time limit, follows no redirect, and hangs up when `read` is done. `error` is what broke it off.
 * A provider works, and charges, from the moment it has a request, whether or not anyone waits for its answer.
 */
export async function postToProvider(
  provider: ProviderConfig,
  { path, headers, body, signal }: ProviderRequest,
  read: (response: Response) => Promise<void>,
): Promise<{ charged: boolean; error?: unknown }> {
  if (signal.aborted) return { charged: false };
  const exchange = new Exchange(signal);
  let error: unknown;
  try {
    const url = withQuery(baseOf(provider, kindOf(provider).url) + path, provider);
    await read(exchange.response(await exchange.post(url, headersFor(provider, headers), body)));
  } catch (thrown) {
    error = thrown;
  }
  exchange.close();
  return { charged: exchange.incoming ? exchange.ok : exchange.sent && signal.aborted, error };
}

/** The reported figures, with an estimate from the texts where one is 0, or the answer is not `complete`. */
export function countTokens(
  reported: Partial<Omit<Tokens, "estimated">>,
  texts: Record<"input" | "output", () => string[]>,
  complete: boolean,
): Tokens {
  const estimates = { input: () => estimate(texts.input()), output: () => estimate(texts.output()) };
  return settleTokens(reported, estimates, complete);
}
