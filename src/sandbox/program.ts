/** Starts a program to talk to over its standard input and output, wherever on the machine it is installed. */

import { once } from "node:events";
import { existsSync, mkdtempSync, realpathSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { isWithin } from "../base/paths.ts";
import { type Redact, redactor } from "../base/redact.ts";
import { causesOf, withNotes } from "./causes.ts";
import { type Confinement, confine } from "./confine.ts";
import { Excerpt } from "./excerpt.ts";
import { startGroup } from "./group.ts";
import { serveNetwork } from "./network/serve.ts";

const SCRIPT = /^\/.*\.([cm]?[jt]s|py|rb|sh|jar)$/;
const ERROR_BYTES = 1000;
const LINGER_MS = 1000;

export interface ProgramOptions extends Confinement {
  /** Masks its standard error before the middle is cut. */
  redact?: Redact;
  /** Called when it writes to its standard error. */
  onOutput?(): void;
}

export interface Program {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** The status is as a shell reports it, and `errors` is the start and end of its standard error. */
  readonly ended: Promise<{ status: number; errors: string }>;
  /** A line for each host that it could not reach under `network: hosts`. */
  refusals(): string[];
  /** Kills it and all that it started, and removes its home. Call it also after the program has ended. */
  stop(): Promise<void>;
}

/** It gets an empty home of its own. `command` is an absolute path, or a name on this process's PATH. */
export function startProgram(command: string, args: readonly string[], options: ProgramOptions): Program {
  const { sandbox, hidden, readable = [], redact = redactor([]) } = options;
  const found = locate(command);
  const scripts = args.filter((arg) => SCRIPT.test(arg) && isFile(arg));
  // A link is followed here unless the program can see it: a Python environment, for one, is known by its link.
  const inView = (path: string): string =>
    sandbox === "none" || readable.some((folder) => isWithin(folder, path)) ? path : realpathSync(path);
  const argv = [inView(found), ...args.map((arg) => (scripts.includes(arg) ? inView(arg) : arg))];
  const installed = [found, ...scripts].map((file) => installationOf(realpathSync(file), hidden));
  const launch = confine(argv, { ...options, readable: [...readable, ...installed] });
  const home = sandbox === "none" ? mkdtempSync(join(tmpdir(), "rouse-home-")) : undefined;
  const { child, kill } = startGroup({
    ...launch,
    env: { ...launch.env, ...(home && { HOME: home }), ...options.variables },
  });

  const network = serveNetwork(child, options);

  const errors = new Excerpt(ERROR_BYTES, ERROR_BYTES, redact);
  child.stderr.on("data", (chunk: Buffer) => {
    errors.add(chunk);
    options.onOutput?.();
  });
  // A program that has ended cannot be written to, and `ended` says so better.
  child.stdin.on("error", () => {});
  const ended = once(child, "exit").then(
    async (exit) => {
      const [code, killer] = exit as [number | null, NodeJS.Signals];
      kill();
      network.close();
      const drained = finished(child.stderr, { writable: false }).catch(() => {});
      await Promise.race([drained, setTimeout(LINGER_MS, null, { ref: false })]);
      const [status, printed] = [code ?? 128 + constants.signals[killer], errors.text()];
      return { status, errors: withNotes(printed, causesOf(status, printed, options)).trim() };
    },
    (error: Error) => ({ status: 126, errors: error.message }),
  );
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    ended,
    refusals: () => network.notes().map((note) => redact(note)),
    async stop() {
      kill();
      await ended;
      for (const stream of child.stdio) stream?.destroy();
      if (home) await rm(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

function locate(command: string): string {
  const folders = isAbsolute(command) ? ["/"] : (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const found = folders.map((folder) => join(folder, command)).find(isFile);
  if (found) return found;
  throw new Error(isAbsolute(command) ? `There is no file ${command}.` : `${command} is not on the server's PATH.`);
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** An npm package needs the packages around it. Any other file comes alone, as its folder may hold anything. */
function installationOf(file: string, hidden: readonly string[]): string {
  const packages = /^.*?\/node_modules(?=\/)/.exec(file)?.[0];
  return packages && !hidden.some((path) => isWithin(path, packages)) ? packages : file;
}
