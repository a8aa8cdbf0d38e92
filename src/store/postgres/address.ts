/** Splits a database's address into what the driver may read, and what Rouse reads in its place. */

/** They are set after connecting, since a pooler refuses them as part of the login. */
export const TIMEOUTS = ["statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout"] as const;
export type Timeouts = Partial<Record<(typeof TIMEOUTS)[number], number | string>>;

const TLS_KEY = /^(ssl(?!negotiation$)\w*|uselibpqcompat)$/;

export interface Address {
  connectionString: string;
  tls: Record<string, string>;
  timeouts: Timeouts;
}

/** Not by `URL`, which refuses the address of a Unix socket that has a user and no host. */
export function splitAddress(url: string): Address {
  const [, start = "", query = ""] = /^([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const address: Address = { connectionString: start, tls: {}, timeouts: {} };
  const kept: string[] = [];
  for (const pair of query.split("&")) {
    for (const [key, value] of new URLSearchParams(pair)) {
      const timeout = TIMEOUTS.find((name) => name === key);
      if (timeout) address.timeouts[timeout] = value || undefined;
      else if (TLS_KEY.test(key)) address.tls[key] = value;
      else kept.push(pair);
    }
  }
  if (kept.length > 0) address.connectionString += `?${kept.join("&")}`;
  return address;
}
