/** Reads the address of a page. */
import { hostRules, invalid } from "../../plugin.ts";

/** `URL` turns every spelling of an address or a name into one, so the rules see only that. */
export function parseUrl(text: string, base?: URL): URL {
  const url = URL.parse(text, base?.href);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw invalid("url", "url must start with http:// or https://. Example: https://example.com/news");
  }
  if (url.username || url.password) throw invalid("url", "url must not hold a user name or password.");
  return url;
}

/** What `always` remembers. */
export function hostKey(url: URL): string {
  return `host:${hostRules.hostOf(url)}`;
}
