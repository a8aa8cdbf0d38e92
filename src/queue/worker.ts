/** Keeps one queue's slots filled. */
import { type Clock, MINUTE, SECOND, sleep } from "../base/clock.ts";
import { hasCode } from "../base/errors.ts";
import type { Log } from "../base/log.ts";
import type { Backlog, Claim } from "./backlog.ts";
import type { Job, QueueName, Slots } from "./queue.ts";

/** A signal may be lost, and the wall clock may jump. */
const LONGEST_SLEEP = 5 * SECOND;
const LONGEST_BACKOFF = MINUTE;
const QUIET_AFTER_WARNING = MINUTE;

export interface WorkerOptions {
  queue: QueueName;
  slots: Slots;
  handler(job: Job): Promise<void>;
  backlog: Backlog;
  clock: Clock;
  log: Log;
  stopping: AbortSignal;
}

/** Resolves once `stopping` has aborted and every job in hand has ended. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { queue, handler, backlog, clock, log, stopping } = options;
  const slots = (): { total: number; perOwner?: number | null } =>
    typeof options.slots === "number" ? { total: options.slots } : options.slots();
  const inHand = new Set<Promise<void>>();
  // While ends cannot be recorded, jobs must not pile up in memory.
  const mostInHand = (): number => 2 * slots().total;
  let working = 0;
  let woken = false;
  let interrupt = (): void => {};
  const wake = (): void => {
    woken = true;
    interrupt();
  };

  let warnedAt = -Infinity;
  /** An outage fails every job and every look, again and again, for one reason. */
  function report(err: unknown, message: string, job?: Job): void {
    if (!hasCode(err, "unavailable")) {
      log.error({ err, queue, ...job }, message);
    } else if (clock.elapsed() - warnedAt >= QUIET_AFTER_WARNING) {
      warnedAt = clock.elapsed();
      log.warn({ err, queue, ...job }, message);
    }
  }

  async function handle(claim: Claim): Promise<void> {
    let settle = claim.complete;
    working++;
    try {
      await handler(claim.job);
    } catch (err) {
      const at = clock.now() + Math.min(SECOND * 2 ** claim.failures, LONGEST_BACKOFF);
      report(err, "a job failed, and will be tried again", claim.job);
      settle = () => claim.retry(at);
    }
    // The next job need not wait for this one's last commit.
    working--;
    wake();
    for (;;) {
      try {
        return await settle();
      } catch (err) {
        report(err, "cannot record the end of a job", claim.job);
        if (stopping.aborted) return;
        await sleep(clock, SECOND, stopping);
      }
    }
  }

  function giveBack(claim: Claim): Promise<void> {
    return claim.retry(clock.now()).catch((err) => report(err, "cannot give a job back", claim.job));
  }

  function start(claim: Claim): void {
    // Stopping can overtake a claim. Its job goes straight back, rather than wait to be found silent.
    const handling = (stopping.aborted ? giveBack(claim) : handle(claim)).then(() => {
      claim.release();
      if (inHand.size >= mostInHand()) wake();
      inHand.delete(handling);
    });
    inHand.add(handling);
  }

  /** Returns how long to sleep. */
  async function fill(): Promise<number> {
    const { total, perOwner } = slots();
    const free = Math.min(total - working, mostInHand() - inHand.size);
    if (free <= 0) return LONGEST_SLEEP;
    try {
      const { claims, nextAt } = await backlog.claim(queue, { free, perOwner: perOwner ?? Infinity });
      for (const claim of claims) start(claim);
      // Room may have been made meanwhile, with jobs still waiting.
      if (claims.length === free) wake();
      return Math.min(nextAt - clock.now(), LONGEST_SLEEP);
    } catch (err) {
      report(err, "cannot look for jobs");
      return SECOND;
    }
  }

  const unsubscribe = backlog.watch(queue, wake);
  stopping.addEventListener("abort", wake);
  while (!stopping.aborted) {
    woken = false;
    const wait = await fill();
    if (woken) continue;
    await new Promise<void>((resolve) => {
      const cancel = clock.after(wait, resolve);
      interrupt = () => {
        cancel();
        resolve();
      };
    });
  }
  unsubscribe();
  await Promise.all(inHand);
}
