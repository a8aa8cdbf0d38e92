/** A Node program under measurement, with a clean environment. Its memory and handles are read from Linux's /proc. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

export interface Program {
  pid: number;
  /** From its launch to the line that says it is ready. */
  startMs: number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export async function launch(args: string[], env: NodeJS.ProcessEnv, ready: string): Promise<Program> {
  const began = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  for await (const line of createInterface(child.stdout)) {
    if (!line.includes(ready)) continue;
    const startMs = performance.now() - began;
    // Nobody reads the rest, but a full pipe would hold the program up.
    setImmediate(() => child.stdout.resume());
    const stop = async (signal?: NodeJS.Signals): Promise<void> => void (child.kill(signal) && (await exited));
    return { pid: child.pid ?? 0, startMs, stop };
  }
  throw new Error(`${args.join(" ")} did not start.`);
}

/** `Rss` is all that a process has in memory. `Pss` divides shared pages among those that share them. */
export function megabytesOf(pid: number, measure: "Rss" | "Pss" = "Rss"): number {
  const [, kilobytes] =
    new RegExp(`^${measure}: +(\\d+)`, "m").exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8")) ?? [];
  return Number(kilobytes) / 1024;
}

/** The most that a process has ever held, or 0 once it has ended. */
export function peakMegabytesOf(pid: number): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024);
}

export function handlesOf(pid: number): number {
  return readdirSync(`/proc/${pid}/fd`).length;
}

export function childrenOf(pid: number): number[] {
  return (readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? []).map(Number);
}
