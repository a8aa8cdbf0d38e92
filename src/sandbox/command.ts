/** Runs one shell command to its end. */

import { once } from "node:events";
import { constants } from "node:os";
import { finished } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { MessageChannel } from "node:worker_threads";
import { messageOf } from "../base/errors.ts";
import { type Redact, redactor } from "../base/redact.ts";
import { causesOf, withNotes } from "./causes.ts";
import { type Confinement, confine } from "./confine.ts";
import { Excerpt } from "./excerpt.ts";
import { startGroup } from "./group.ts";
import { serveNetwork } from "./network/serve.ts";
import type { ProfileConfinement } from "./profile.ts";

const HEAD_BYTES = 10_000;
const TAIL_BYTES = 20_000;
/** How long a background process may keep the output open after the command has ended. */
const LINGER_MS = 1000;
const PROBE_MS = 10_000;

/** Node's pipes are sockets, on which `> /dev/stderr` fails. A real pipe mends that, and keeps both streams in order. */
const THROUGH_A_PIPE = 'exec > >(trap "" TERM; exec cat) 2>&1 </dev/null; exec "$@"';

export interface CommandOptions extends Confinement {
  /** Kills the command and all that it started. The promise then rejects. */
  signal: AbortSignal;
  /** Masks the output before its middle is cut. */
  redact?: Redact;
  onOutput?(): void;
}

export interface CommandResult {
  /** As a shell reports it: 128 plus the number of a signal that ended the command. */
  status: number;
  /** Standard output and standard error together, and then a line for each thing that the sandbox kept from it. */
  output: string;
  isCut: boolean;
}

export async function runCommand(command: string, options: CommandOptions): Promise<CommandResult> {
  const { signal, onOutput, redact = redactor([]) } = options;
  signal.throwIfAborted();
  const launch = confine(["bash", "-c", command], options);
  // Given a socket for its input, bash would read ~/.bashrc.
  const argv = ["bash", "--norc", "-c", THROUGH_A_PIPE, "bash", ...launch.argv];
  const { child, kill } = startGroup({ ...launch, argv });
  const network = serveNetwork(child, options);
  const excerpt = new Excerpt(HEAD_BYTES, TAIL_BYTES, redact);
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      excerpt.add(chunk);
      free(chunk);
      onOutput?.();
    });
  }
  try {
    const [code, killer] = (await once(child, "exit", { signal })) as [number | null, NodeJS.Signals];
    await Promise.race([finished(child.stdout, { writable: false }), setTimeout(LINGER_MS, null, { ref: false })]);
    const [status, printed] = [code ?? 128 + constants.signals[killer], excerpt.text()];
    const notes = [...network.notes(), ...causesOf(status, printed, options)];
    return {
      status,
      output: withNotes(
        printed,
        notes.map((note) => redact(note)),
      ),
      isCut: excerpt.isCut,
    };
  } finally {
    kill();
    network.close();
    for (const stream of child.stdio) stream?.destroy();
  }
}

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/** Handing a buffer to a closed port frees it now. The collector would first let tens of megabytes pile up. */
function free({ buffer, length }: Buffer): void {
  if (buffer.byteLength === length) nowhere.postMessage(null, [buffer as ArrayBuffer]);
}

/** Says why a sandbox cannot be made here, if it cannot. Many containers have bubblewrap and forbid what it needs. */
export function sandboxFault(network: Confinement["network"]): Promise<string | undefined> {
  return confinementFault({ sandbox: "bubblewrap", env: [], network });
}

/** The same for all that a profile asks of it. */
export async function confinementFault(confinement: ProfileConfinement): Promise<string | undefined> {
  const trial = { ...confinement, workspace: "/tmp", hidden: [] };
  try {
    const { status, output } = await runCommand("true", { ...trial, signal: AbortSignal.timeout(PROBE_MS) });
    return status === 0 ? undefined : output.trim() || `bwrap ended with status ${status}.`;
  } catch (error) {
    return messageOf(error);
  }
}
