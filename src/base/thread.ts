/** Runs a parser in a thread that can be ended, since hostile input can take it any time and memory. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";

interface Bounds {
  megabytes: number;
  signal: AbortSignal;
}

/** `source` is CommonJS, which reads `workerData` and posts one message. What it prints may quote its input, and is dropped. */
export async function inThread<Result>(
  source: string,
  workerData: object,
  { megabytes, signal }: Bounds,
): Promise<Result> {
  signal.throwIfAborted();
  const resourceLimits = { maxOldGenerationSizeMb: megabytes };
  const thread = new Worker(source, { eval: true, execArgv: [], stderr: true, workerData, resourceLimits });
  try {
    return (await once(thread, "message", { signal }))[0];
  } finally {
    await thread.terminate();
  }
}

export function ranOutOfMemory(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY";
}
