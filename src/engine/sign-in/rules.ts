/** Who a provider's claims describe, whether they may come in, and by what name. There is no I/O here. */

import type { Config } from "../../config/config.ts";
import type { SignInRefusal } from "../../vocabulary.ts";
import type { Oidc } from "./config.ts";

export interface Person {
  subject: string;
  username: string | undefined;
  email: string | undefined;
  isVerified: boolean;
  groups: string[];
}

/** It leaves room for a number. */
const LONGEST_NAME = 56;

const text = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);

/** The first source that has a claim wins. An address and the word that it is verified come from the same one. */
export function personIn(subject: string, sources: Record<string, unknown>[]): Person {
  const first = (claim: string): unknown => sources.find((source) => source[claim] != null)?.[claim];
  const verified = sources.find(({ email, email_verified }) => text(email) && String(email_verified) === "true");
  return {
    subject,
    username: text(first("preferred_username")),
    email: text(verified?.email ?? first("email")),
    isVerified: verified !== undefined,
    groups: [first("groups")].flat().flatMap((group) => text(group) ?? []),
  };
}

export function usesGroups({ allow_groups, admin_groups, team_groups }: Oidc): boolean {
  return allow_groups.length + admin_groups.length + Object.keys(team_groups).length > 0;
}

/** Letter case counts, since some providers let anyone make a group that differs from another only in that. */
export function isIn({ groups }: Person, wanted: string[]): boolean {
  return wanted.some((group) => groups.includes(group));
}

export function refusalOf(person: Person, { allow_domains, allow_groups }: Oidc): SignInRefusal | undefined {
  if (isIn(person, allow_groups)) return undefined;
  const domain = /@([^@]+)$/.exec(person.email ?? "")?.[1]?.toLowerCase();
  if (!domain || !allow_domains.includes(domain)) return "not_allowed";
  return person.isVerified ? undefined : "unverified";
}

/** `dev`, `dev-2` and so on, without those that the config holds: a name there may be given rights. */
export function* namesFor({ username, email }: Person, config: Config): Generator<string, never> {
  const wished = (username ?? email ?? "").replace(/@.*/s, "").toLowerCase().normalize();
  const words = wished.slice(0, LONGEST_NAME).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*/gu);
  const base = words?.join("-") ?? "user";
  const taken = wordsIn(config);
  for (let count = 1; ; count++) {
    const name = count === 1 ? base : `${base}-${count}`;
    if (!taken.has(name)) yield name;
  }
}

/** Every key and value, since a plugin's settings can name users too. */
function wordsIn(config: Config): Set<string> {
  const found = new Set<unknown>([config]);
  // A set's loop also visits what is added on the way.
  for (const value of found) {
    if (typeof value !== "object" || value === null) continue;
    const parts = Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.entries(value).flat();
    for (const part of parts) found.add(part);
  }
  const words = [...found].filter((value) => typeof value === "string" || typeof value === "number");
  return new Set(words.map((word) => String(word).trim().toLowerCase().normalize()));
}
