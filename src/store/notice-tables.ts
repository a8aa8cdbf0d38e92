/** The stored shapes of a notice on its way to a channel, and of a problem that has been told. */
import type { Generated } from "kysely";
import type { DeliveryStatus, NoticeType } from "../vocabulary.ts";
import type { JsonText, Owned } from "./columns.ts";

export interface Deliveries extends Owned {
  /** Null for the notice of a problem. */
  task_id: string | null;
  /** Null where no run caused it. */
  run_id: string | null;
  channel: string;
  type: NoticeType;
  /** Dropped once it is delivered or given up, since the run keeps the answer. */
  notice: JsonText | null;
  /** Null for a notice that simply goes to its channel. */
  place: JsonText | null;
  /** Of a notice that takes several requests, so that no attempt repeats one. */
  parts_sent: Generated<number>;
  status: DeliveryStatus;
  attempts: number;
  error: string | null;
  /** Set while it is pending. During an attempt, it is when another machine may take over. */
  due_at: number | null;
  /** Nothing goes to its channel before this: an attempt is in progress, or the channel asked for a rest. */
  pause_until: number | null;
  finished_at: number | null;
}

export interface Problems {
  key: string;
  /** Null if it is for the admins. */
  owner_id: string | null;
  type: NoticeType;
  heading: string;
  text: string;
  path: string;
  created_at: number;
  dismissed_at: number | null;
}

/** Something that a task needs and lacks. */
export interface Faults {
  task_id: string;
  /**
   * - `delivery`: the channel fails.
   * - `channel`, `profile`, `provider`, `event`: the config no longer has it.
   * - `default`: the channel was its owner's default, and no other is.
   * - `declared`: its entry left the config. The name is the time of that start.
   */
  kind: "delivery" | "channel" | "profile" | "provider" | "event" | "default" | "declared";
  name: string;
  /** The key of the problem that it is part of. */
  problem: string;
  created_at: number;
}

/** One row: who could use each channel, when the config was last checked. */
export interface KnownChannels {
  id: number;
  channels: JsonText;
}
