/** The events that a plugin emits and hears. Everyone reads the ledger, so a payload holds nothing private. */
import type { EventType, Payload } from "../match/event-type.ts";

/** `type` is `plugin.<id>.<event>`. The rest is what `list_event_types` says of it. */
export type EventDeclaration = Pick<EventType, "type" | "description" | "paths" | "example"> &
  Partial<Pick<EventType, "scope" | "subject" | "dedupe">>;

/** What `tx.emit` takes. */
export interface Emitted {
  /** What a task's `scope` is matched against. Default: the plugin's id. */
  scope?: string;
  /** What it is about, where that is finer than the scope. */
  subject?: string;
  /** A second event of this type with this key is dropped. */
  key?: string;
  /** The id or name of the user whose tasks alone it fires, or null for everyone's. Default: the origin's owner. */
  owner?: string | null;
  /** The values of the type's `paths`. */
  payload: Payload;
}

/** What a listener of `api.on` gets. */
export interface HeardEvent {
  /** Its id in the ledger. */
  event_id: string;
  /** Its type, such as `task.run_failed`. */
  type: string;
  /** Its scope, such as a task's id. */
  scope: string;
  /** Its fields. */
  payload: Payload;
}
