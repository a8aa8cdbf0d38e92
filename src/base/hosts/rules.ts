/** Which hosts and addresses a profile's `hosts` let a run reach. Nothing here touches the network. */
import ipaddr from "ipaddr.js";
import { RouseError } from "../errors.ts";

type Hosts = readonly string[];

export function hostOf(url: URL): string {
  return canonical(url.hostname);
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}

function canonical(host: string): string {
  const bare = host.replace(/^\[|\]$|\.$/g, "");
  return ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : bare;
}

function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  // Only this block of IPv6 is given out. The rest has no name in the library, and holds forms such as ::127.0.0.1.
  const givenOut = parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
  return givenOut && parsed.range() === "unicast";
}

/** An entry without a port names every port of its host. */
function isNamed(hosts: Hosts, host: string, url: URL): boolean {
  const port = portOf(url);
  return hosts.some((entry) => {
    const [, name = entry, onlyPort = port] = /^(.*):(\d+)$/.exec(entry) ?? [];
    return name !== "*" && canonical(name) === host && Number(onlyPort) === port;
  });
}

/** Whether an entry names this host, on any port. */
export function namesHost(hosts: Hosts, host: string): boolean {
  return hosts.some((entry) => canonical(entry.replace(/:\d+$/, "")) === host);
}

/** What can be told from the URL alone. A name is not looked up before approval, as the look-up can carry data out. */
export function accessToUrl(hosts: Hosts, url: URL): "allow" | "ask" | "refuse" {
  const host = hostOf(url);
  if (isNamed(hosts, host, url)) return "allow";
  if (ipaddr.isValid(host) ? !isPublic(host) : /(^|\.)localhost$/.test(host)) return "refuse";
  return hosts.includes("*") ? "allow" : "ask";
}

/** For a program that connects by itself. Nobody sees its address, so `*` stands for no name that looks local. */
export function isOpenByName(hosts: Hosts, url: URL): boolean {
  const looksLocal = /^[^.:]*$|\.(local|internal)$/.test(hostOf(url));
  return looksLocal ? isNamed(hosts, hostOf(url), url) : accessToUrl(hosts, url) === "allow";
}

/** Whether no answer from DNS could forbid the URL. Only then may a proxy be left to look it up. */
export function needsNoLookup(hosts: Hosts, url: URL): boolean {
  const host = hostOf(url);
  return isNamed(hosts, host, url) || (ipaddr.isValid(host) && isPublic(host));
}

/** For an address that the URL's host has resolved to. */
export function mayConnect(hosts: Hosts, url: URL, address: string): boolean {
  return isPublic(address) || isNamed(hosts, hostOf(url), url) || isNamed(hosts, canonical(address), url);
}

export function notPublic(url: URL): RouseError {
  const message = `${url.host} is not a public address, and the access profile does not name it under hosts.`;
  return new RouseError("forbidden", message, { field: "url" });
}
