/** For plugins that pass model calls on in a provider's own format, and count them. */

import type { Tokens } from "../agent/model.ts";
import { Exchange } from "../agent/models/exchange.ts";
import { baseUrlOf } from "../agent/models/providers.ts";
import { estimate, settleTokens } from "../agent/models/tokens.ts";
import type { ProviderConfig } from "../base/config/config.ts";

interface ProviderRequest {
  /** After the provider's base address, such as `/messages`. */
  path: string;
  /** They include the key. */
  headers: Record<string, string>;
  body: string;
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
    await read(await Exchange.fetch(`${baseUrlOf(provider)}${path}`, { headers, body, signal: exchange.signal }));
  } catch (thrown) {
    error = thrown;
  }
  exchange.close();
  return { charged: exchange.response ? exchange.response.ok : exchange.sent && signal.aborted, error };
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
