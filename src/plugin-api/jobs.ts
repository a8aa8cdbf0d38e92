/** A plugin's background work. A job outlives a crash by being done again, so it must be safe to repeat. */
import type { Origin } from "./origin.ts";

/** The `Origin` of a job or a listener. */
export interface JobContext extends Origin {
  /** The same on every delivery of this job. */
  readonly jobId: string;
  /** True on the last try, when even an `unavailable` error ends the job. */
  readonly lastTry: boolean;
}

/** What `api.addJob` takes. A job is done again after a crash, so it must be safe to repeat. */
export interface JobDeclaration {
  /** One lower-case word, or several joined by `_`. In `job.*` events it is the `kind`, after `<id>.`. */
  kind: string;
  /**
   * How long it may work. Four jobs work at once on a machine, and only two of them may have asked for more than the
   * default. Default: 10 minutes.
   */
  timeoutSeconds?: number;
  /** For bookkeeping that nobody waits for: it emits `job.failed`, but no `job.completed`. */
  quiet?: boolean;
  /**
   * Does the work. A throw ends the job as `job.failed`. Only a `RouseError` with the code `unavailable` has it tried
   * again: 15 times in all, over about four and a half hours. It is also done again after a crash, a shutdown or an
   * outage of the database, and tries during the last two do not count. The signal aborts at a shutdown or a timeout.
   */
  run(subject: string, context: JobContext): Promise<void>;
}
