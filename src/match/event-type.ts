/** What the catalog says of a type of event. Clauses, bindings and `list_event_types` all go by this. */

type Value = null | boolean | number | string | Value[] | { [key: string]: Value | undefined };
export type Payload = { [key: string]: Value | undefined };

/** `any` is for a field that an operator maps from a webhook. It is compared as whatever it turns out to be. */
export const PATH_KINDS = ["string", "number", "boolean", "list", "any"] as const;

export interface PathInfo {
  kind: (typeof PATH_KINDS)[number];
  required: boolean;
  /** An outsider or a model may have written it. */
  untrusted: boolean;
  /** Not in the ledger: a run's answer and error. */
  bindOnly?: boolean;
  description?: string;
}

export interface EventType {
  type: string;
  description: string;
  /** Where it comes from. */
  from: string;
  /** Only declared tasks may listen. */
  outside: boolean;
  /** In words, what each of these three is made of. */
  scope: string;
  subject: string;
  dedupe: string;
  /** By dotted path. */
  paths: Record<string, PathInfo>;
  example: { scope: string; payload: Payload };
}

export type Catalog = ReadonlyMap<string, EventType>;
