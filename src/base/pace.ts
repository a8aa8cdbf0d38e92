/** Work that keeps the main thread busy goes one piece at a time, and after each as long again is left to the rest. */
import pLimit from "p-limit";
import { sleep, systemClock } from "./clock.ts";

const alone = pLimit(1);

/** In real time, since the processor is what is shared. */
export function paced<T>(work: () => T | Promise<T>): Promise<T> {
  return alone(async () => {
    const began = systemClock.elapsed();
    try {
      return await work();
    } finally {
      await sleep(systemClock, systemClock.elapsed() - began);
    }
  });
}
