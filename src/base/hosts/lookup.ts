/** Resolves a URL's host to the addresses that the profile permits. Connect to these, as a second answer may differ. */
import type { LookupAddress, LookupOptions } from "node:dns";
import { lookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import { mayConnect, notPublic } from "./rules.ts";

export async function permittedAddresses(
  url: URL,
  hosts: readonly string[],
  options?: LookupOptions,
): Promise<LookupAddress[]> {
  const found = await lookup(url.hostname.replace(/[[\]]/g, ""), { ...options, all: true });
  const permitted = found.filter(({ address }) => mayConnect(hosts, url, address));
  if (permitted.length === 0) throw notPublic(url);
  return permitted;
}

export function checkedLookup(url: URL, hosts: readonly string[]): LookupFunction {
  return (_name, options, done) =>
    permittedAddresses(url, hosts, options).then(
      (permitted) => done(null, permitted),
      (error: Error) => done(error, []),
    );
}
