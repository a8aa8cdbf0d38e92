/** Each status has a shape as well as a colour. */
import {
  Ban,
  BellOff,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleX,
  Hand,
  LoaderCircle,
  type LucideIcon,
  Redo2,
  TimerOff,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Run } from "../api/client.ts";

export type Tone = "good" | "warn" | "bad" | "busy" | "quiet";

const LOOKS = {
  active: ["good", CircleDot],
  paused: ["quiet", CirclePause],
  disabled: ["bad", CircleAlert],
  completed: ["quiet", CircleCheck],
  cancelled: ["quiet", Ban],
  queued: ["quiet", CircleDashed],
  running: ["busy", LoaderCircle],
  waiting: ["warn", Hand],
  succeeded: ["good", CircleCheck],
  failed: ["bad", CircleX],
  skipped: ["quiet", Redo2],
  pending: ["warn", Hand],
  approved: ["good", CircleCheck],
  denied: ["bad", CircleX],
  achieved: ["good", CircleCheck],
  open: ["quiet", CircleDashed],
  working: ["busy", LoaderCircle],
  done: ["good", CircleCheck],
  dropped: ["quiet", Ban],
  failing: ["bad", CircleX],
  overdue: ["bad", TimerOff],
  blocked: ["warn", Hand],
  undelivered: ["warn", BellOff],
  expired: ["quiet", TimerOff],
} as const satisfies Record<string, [Tone, LucideIcon]>;

export type Status = keyof typeof LOOKS;

export function statusOfRun(run: Pick<Run, "status" | "waiting_on"> & Partial<Pick<Run, "waiting_for">>): Status {
  return run.waiting_on || run.waiting_for === "answer" ? "waiting" : run.status;
}

export function toneOf(status: Status): Tone {
  return LOOKS[status][0];
}

/** `token_budget` as "Token budget". */
export function inWords(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function Badge({ status }: { status: Status }): ReactNode {
  const [tone, Icon] = LOOKS[status];
  return (
    <span className={`badge ${tone}`}>
      <Icon aria-hidden /> {inWords(status)}
    </span>
  );
}

export function Mark({ status }: { status: Status }): ReactNode {
  const [tone, Icon] = LOOKS[status];
  return (
    <span className={`mark ${tone}`} role="img" aria-label={inWords(status)}>
      <Icon aria-hidden />
    </span>
  );
}
