/** Matches an address against a list in the form of NO_PROXY. As in curl, no name is looked up, and a bad entry matches nothing. */
import { BlockList, isIP } from "node:net";
import { domainToASCII } from "node:url";

export function isListed(url: URL, list: string): boolean {
  const host = url.hostname.replace(/^\[|\]$|\.$/g, "");
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  return list.split(/[\s,;]+/).some((written) => {
    const entry = written.replace(/^https?:\/\/|\/$/gi, "");
    // An IPv6 address has a port only after brackets.
    const [, name = entry, onlyPort = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    if (Number(onlyPort) !== port) return false;
    return name === "*" || (isIP(host) ? inRange(host, name.replace(/[[\]]/g, "")) : inDomain(host, name));
  });
}

function inDomain(host: string, entry: string): boolean {
  const domain = domainToASCII(entry.replace(/^\*?\.|\.$/g, ""));
  return domain !== "" && `.${host}`.endsWith(`.${domain}`);
}

function inRange(address: string, entry: string): boolean {
  // Such as 192.168.*, which is how Windows and Java write a range.
  const start = /^((?:\d+\.){1,3})\*(?:\.\*)*$/.exec(entry)?.[1];
  if (start) return address.startsWith(start);
  const [, network = entry, bits] = /^(.*)\/(\d+)$/.exec(entry) ?? [];
  const most = isIP(network) === 4 ? 32 : 128;
  if (!isIP(network) || Number(bits) > most) return false;
  const range = new BlockList();
  range.addSubnet(network, Number(bits ?? most), familyOf(network));
  return range.check(address, familyOf(address));
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 4 ? "ipv4" : "ipv6";
}
