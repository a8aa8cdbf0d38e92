/** What is measured of Rouse and of the baseline alike. */
import { setTimeout as sleep } from "node:timers/promises";
import { megabytesOf } from "../program.ts";
import { inTurn, median } from "../statistics.ts";
import type { Model } from "./model.ts";
import type { Subject } from "./subjects.ts";

export const BURST = 1000;
const LONE_RUNS = 100;
/** V8 gives memory back some 10 to 20 s after a process falls quiet. */
export const IDLE_MS = 30_000;

/** Lateness at the model of each run, once all are stored. `lead` is the time allowed for scheduling them. */
export async function work(
  model: Model,
  subject: Subject,
  offsets: number[],
  lead: number,
): Promise<{ due: number; late: number[] }> {
  const due = Date.now() + lead;
  const heard = model.hear(offsets.length);
  await subject.schedule(offsets.map((offset) => due + offset));
  const overran = lead > 0 && Date.now() >= due;
  const arrivals = await heard;
  while (!(await subject.isDone())) await sleep(10);
  // Some were then due before the last was scheduled, and the figure would be of the scheduling.
  if (overran) return work(model, subject, offsets, 2 * lead);
  return { due, late: arrivals.map((time, index) => time - due - (offsets[index] ?? 0)) };
}

/** Runs a second, from the instant at which they are due until the last answer is stored. */
export async function burst(model: Model, subject: Subject): Promise<number> {
  const { due } = await work(model, subject, Array(BURST).fill(0), subject.burstLead);
  return BURST / ((Date.now() - due) / 1000);
}

/** The gap is no divisor of a poller's interval, so the runs fall all over that interval. */
export async function lateness(model: Model, subject: Subject, gap = 173): Promise<number[]> {
  const offsets = Array.from({ length: LONE_RUNS }, (_, index) => index * gap);
  return (await work(model, subject, offsets, 2000)).late;
}

/** After a restart and one run, so that all that a run needs has been loaded. */
export async function idleMegabytes(model: Model, subject: Subject): Promise<number> {
  await subject.restart();
  await work(model, subject, [0], 0);
  await sleep(IDLE_MS);
  return megabytesOf(subject.program.pid);
}

export async function restartMs(subject: Subject): Promise<number> {
  return median(await inTurn(5, () => subject.restart().then(() => subject.program.startMs)));
}
