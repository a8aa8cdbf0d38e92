/** Where a provider's requests go, and what each of them carries. */
import type { ProviderConfig } from "./settings.ts";

/** People paste the whole endpoint as often as its base. */
const ENDPOINT = /(\/(chat\/completions|responses|messages))?\/*$/;

/** `base_url` with no query, since the SDKs add their paths at its end. */
export function pathOf({ base_url = "" }: ProviderConfig): string {
  return base_url.trim().replace(/[?#].*/, "");
}

export function baseOf(provider: ProviderConfig, usual = ""): string {
  return pathOf(provider).replace(ENDPOINT, "") || usual;
}

/** Puts back the query of `base_url`, as it was written. */
export function withQuery(address: string, { base_url }: ProviderConfig): URL {
  const url = new URL(address);
  const own = new URL(base_url ?? url.origin);
  for (const name of own.searchParams.keys()) url.searchParams.delete(name);
  url.search = [own.search, url.search]
    .map((query) => query.slice(1))
    .filter(Boolean)
    .join("&");
  return url;
}

/** The configured headers win. */
export function headersFor({ headers = {} }: ProviderConfig, usual: RequestInit["headers"]): Headers {
  const all = new Headers(usual);
  for (const [name, value] of Object.entries(headers)) all.set(name, value);
  return all;
}

export function bearer(key: string): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}
