/** Resolves a URL's host to the addresses that the profile permits. Connect to these, as a second answer may differ. */
import type { LookupAddress, LookupOptions } from "node:dns";
import { lookup } from "node:dns/promises";
import { mayConnect, notPublic } from "./addresses.ts";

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
