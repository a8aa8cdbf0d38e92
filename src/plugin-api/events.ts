/** The events that a plugin emits and hears. Everyone reads the ledger, so a payload holds nothing private. */
import type { EventType, Payload } from "../match/event-type.ts";

/** `type` is `plugin.<id>.<event>`. The rest is what `list_event_types` says of it. */
export type EventDeclaration = Pick<EventType, "type" | "description" | "paths" | "example"> &
  Partial<Pick<EventType, "scope" | "subject" | "dedupe">>;

export interface Emitted {
  /** Default: the plugin's id. */
  scope?: string;
  /** What it is about, where that is finer than the scope. */
  subject?: string;
  /** A second event of this type with this key is dropped. */
  key?: string;
  /** The id or name of the user whose tasks alone it fires, or null for everyone's. Default: the origin's owner. */
  owner?: string | null;
  payload: Payload;
}

export interface HeardEvent {
  event_id: string;
  type: string;
  scope: string;
  payload: Payload;
}
