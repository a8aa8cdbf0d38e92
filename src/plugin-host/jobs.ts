/** Works the plugins' jobs, and gives each one an ending in the ledger. */
import { SECOND } from "../base/clock.ts";
import { hasCode, RouseError } from "../base/errors.ts";
import type { Core } from "../engine/core/core.ts";
import { type PluginJob, sendPluginJob } from "../engine/core/plugin-jobs.ts";
import { recordJobEnd } from "../engine/events/server-events.ts";
import type { Origin } from "../plugin-api/origin.ts";
import type { Job as QueuedJob } from "../queue/queue.ts";
import type { Tx } from "../store/store.ts";
import type { Job } from "./additions.ts";

const SLOTS = 4;
const TIMEOUT_SECONDS = 600;
/**
 * Jobs that ask for more time than that, such as ingests, get only some of the slots, and so hold up no others.
 * @limit The server: The plugins' jobs with a timeout over 10 minutes that one machine works on at once (count)
 */
const LONG_SLOTS = 2;
const LONG_WAIT = 2 * SECOND;
/** For a job that throws `unavailable`. The waits between them double from a second, and come to 4.5 hours. */
const TRIES = 15;

export interface SentJob extends PluginJob {
  at?: number;
}

interface Received extends SentJob {
  /** That of the first job that was queued for it. It travels with a job that is put back. */
  id: string;
  /** How often it has thrown `unavailable` while the database was there. */
  failures?: number;
}

/** By signal, since that is what a job's context shares with every origin that is made from it. */
const inHand = new WeakMap<AbortSignal, QueuedJob>();

/** A job that timed out, or was handed back, can write nothing more. */
export async function assertJobInHand({ queue }: Core, tx: Tx, { signal }: Origin): Promise<void> {
  const queued = inHand.get(signal);
  if (!queued) return;
  signal.throwIfAborted();
  await queue.assertInHand(tx, queued);
}

export function workPluginJobs(core: Core, jobs: ReadonlyMap<string, Job>, stopping: AbortSignal): void {
  const longAtWork = new Set<QueuedJob>();
  core.queue.work("plugins", SLOTS, async (queued) => {
    const sent: Received = { id: queued.id, ...JSON.parse(queued.subject) };
    const job = jobs.get(sent.kind);
    const now = core.clock.now();
    // A machine whose clock is ahead has released it. A job that waits for a time would find nothing to do.
    if (sent.at && sent.at > now) return putBack(core, queued, sent, sent.at);
    if ((job?.timeoutSeconds ?? 0) > TIMEOUT_SECONDS) {
      if (longAtWork.size >= LONG_SLOTS) return putBack(core, queued, sent, now + LONG_WAIT);
      longAtWork.add(queued);
    }
    const began = core.clock.elapsed();
    let failed = false;
    try {
      if (!job) throw new Error("No plugin that is loaded has this kind of job.");
      await run(core, job, sent, queued, stopping);
    } catch (err) {
      if (hasCode(err, "unavailable")) {
        // A shutdown or an outage of the database is not counted: these throw, and the queue hands it out again.
        if (stopping.aborted) throw err;
        await core.store.check();
        const { failures = 0 } = sent;
        if (failures + 1 < TRIES) {
          core.log.warn({ err, kind: sent.kind }, "a plugin's job failed, and will be tried again");
          const at = core.clock.now() + SECOND * 2 ** failures;
          return await putBack(core, queued, { ...sent, failures: failures + 1 }, at);
        }
      }
      core.log.error({ err, kind: sent.kind }, "a plugin's job failed");
      failed = true;
    } finally {
      longAtWork.delete(queued);
    }
    if (job?.hears || (job?.quiet && !failed)) return;
    const end = { id: sent.id, kind: sent.kind, failed, durationMs: core.clock.elapsed() - began };
    await core.store.write(async (tx) => {
      await core.queue.assertInHand(tx, queued);
      await recordJobEnd(core, tx, { ...end, cause: sent.cause, owner: sent.owner });
    });
  });
}

function putBack(core: Core, queued: QueuedJob, sent: Received, at: number): Promise<void> {
  return core.store.write(async (tx) => {
    await core.queue.assertInHand(tx, queued);
    await sendPluginJob(core, tx, sent, at);
  });
}

/** It does not wait for a job that ignores its signal. */
async function run(core: Core, job: Job, sent: Received, queued: QueuedJob, stopping: AbortSignal): Promise<void> {
  const { timeoutSeconds = TIMEOUT_SECONDS } = job;
  const { subject, cause, owner, id: jobId, failures = 0 } = sent;
  const wanted = new AbortController();
  const { signal } = wanted;
  const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const handBack = (): void => wanted.abort(new RouseError("unavailable", "Rouse is stopping."));
  const cancelTimeout = core.clock.after(timeoutSeconds * SECOND, () =>
    wanted.abort(new Error(`The job took longer than ${timeoutSeconds} seconds.`)),
  );
  stopping.addEventListener("abort", handBack);
  inHand.set(signal, queued);
  try {
    const context = { signal, cause, owner: owner ?? undefined, jobId, lastTry: failures + 1 >= TRIES };
    await Promise.race([aborted, job.run(subject, context)]);
  } finally {
    cancelTimeout();
    stopping.removeEventListener("abort", handBack);
  }
}
