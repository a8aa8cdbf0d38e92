/** Starts a program in a process group that can be killed whole, and that never outlives this process. */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Writable } from "node:stream";

/** Descriptor 3 is a lifeline. It closes when we let go of it, or die in any way, and a watcher then kills the group. */
const WATCHED = '( (trap "" TERM INT HUP; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

/** The descriptor of the first of a launch's `inputs`. */
export const FIRST_INPUT = 4;

export interface Launch {
  argv: string[];
  /** Values travel here and never in `argv`, which every user of the machine can read. */
  env: NodeJS.ProcessEnv;
  cwd?: string;
  /** Texts for the program to read, each from a descriptor of its own. */
  inputs?: readonly string[];
  /** Opens Node's message channel, on the descriptor after those. */
  hasChannel?: boolean;
}

export interface Group {
  readonly child: ChildProcessWithoutNullStreams;
  /** Call it also after the program has ended, for what it left in the background. */
  kill(): void;
}

export function startGroup({ argv, env, cwd, inputs = [], hasChannel }: Launch): Group {
  // Being detached also takes away the terminal, into which a command could otherwise type.
  const child = spawn("/bin/sh", ["-c", WATCHED, "sh", ...argv], {
    env,
    cwd,
    detached: true,
    stdio: [
      "pipe",
      "pipe",
      "pipe",
      "pipe",
      ...inputs.map(() => "pipe" as const),
      ...(hasChannel ? ["ipc" as const] : []),
    ],
  }) as ChildProcessWithoutNullStreams;
  for (const [index, text] of inputs.entries()) {
    // A program that fails to start reads none of it, and its status says so.
    (child.stdio?.[FIRST_INPUT + index] as Writable | undefined)?.on("error", () => {}).end(text);
  }
  return {
    child,
    kill() {
      child.stdio[3]?.destroy();
      // The watcher may itself have been killed. Until the leader is reaped, the group's id cannot be another's.
      if (child.pid && child.exitCode === null && child.signalCode === null) {
        try {
          process.kill(-child.pid, "SIGKILL");
        } catch {
          // Some systems refuse to signal a group that has just ended.
        }
      }
    },
  };
}
