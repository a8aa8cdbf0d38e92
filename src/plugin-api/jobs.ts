/** A plugin's background work. A job outlives a crash by being done again, so it must be safe to repeat. */
import type { Origin } from "./origin.ts";

export interface JobContext extends Origin {
  /** The same on every delivery of this job. */
  readonly jobId: string;
  /** Even an `unavailable` error would now end the job. */
  readonly lastTry: boolean;
}

export interface JobDeclaration {
  /** One lower-case word, or several joined by `_`. In `job.*` events it is the `kind`, after `<id>.`. */
  kind: string;
  /** Default: 10 minutes. Of the jobs that ask for more, only two work at once on a machine. */
  timeoutSeconds?: number;
  /** For bookkeeping that nobody waits for: it emits `job.failed`, but no `job.completed`. */
  quiet?: boolean;
  /**
   * A throw ends the job as `job.failed`. A crash, a shutdown or an outage of the database has it done again, and
   * any other `unavailable` error does so for about four and a half hours. The signal aborts at a shutdown or a timeout.
   */
  run(subject: string, context: JobContext): Promise<void>;
}
