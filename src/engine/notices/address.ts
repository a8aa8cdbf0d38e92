/** For the kinds of channel that have a `url`. */
import { secretsInUrl } from "../../config/secrets.ts";

const WEB = { pattern: /^https?:\/\/[^/]/i, wanted: "an address that starts with http:// or https://" };

export function* checkUrl({ url }: { url: string }, { pattern, wanted } = WEB): Generator<[string, string]> {
  if (!pattern.test(url) || !URL.canParse(url)) yield ["url", `must be ${wanted}.`];
}

export function urlSecrets({ url }: { url: string }): (string | undefined)[] {
  // The key at the end of a path such as Slack's. A shorter ending may be an ordinary word.
  return [url, ...secretsInUrl(url), /\/([\w-]{20,})\/?(?:\?|$)/.exec(url)?.[1]];
}
