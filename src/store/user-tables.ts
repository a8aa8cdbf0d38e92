/** Users, and what lets them in. `tables.ts` gives the conventions. */
import type { Generated } from "kysely";
import type { Flag, JsonText, Owned, Row } from "./columns.ts";

export interface Users extends Row {
  name: string;
  admin: Flag;
  /** A team has members, and no tokens. */
  team: Generated<Flag>;
  disabled_at: number | null;
  /** With single sign-on: when their tokens and chat links stop working, unless they sign in again. */
  lapses_at: number | null;
  /** Null follows `default_timezone`. */
  timezone: string | null;
}

export interface Tokens extends Owned {
  hash: string;
  name: string | null;
  /** Set on an agent's token, and only there. */
  profile: string | null;
  expires_at: number | null;
}

/** A person at an identity provider. Its owner is the user that they are. */
export interface Identities extends Owned {
  issuer: string;
  subject: string;
  email: string | null;
  signed_in_at: number | null;
  /** What their browsers' sessions stand for. */
  token_id: string | null;
}

/** Its id is a hash of the token, the path and the key. Its owner is whom the call acted as. */
export interface IdempotencyKeys extends Owned {
  input_hash: string;
  /** The request that holds it. */
  attempt: string;
  /** Null until there is one, and for good if it is withheld. */
  reply: JsonText | null;
  withheld: Flag;
}

/** A browser's cookie, or the one-time link that leads to one. */
export interface Sessions {
  hash: string;
  kind: "link" | "cookie";
  /** Not the token's id, since each start stores ROUSE_ADMIN_TOKEN anew. */
  token_hash: string;
  expires_at: number;
}
