/** Runs the git program with Rouse's own settings, and none of the machine's, the user's or a checkout's. */
import { execFile } from "node:child_process";
import { delimiter, isAbsolute } from "node:path";
import { proxyFor } from "../base/proxy.ts";
import type { Remote } from "../forges/forge.ts";

const MOST_OUTPUT = 64_000_000;

const SETTINGS = {
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "false",
  "core.attributesFile": "/dev/null",
  "core.excludesFile": "/dev/null",
  "diff.ignoreSubmodules": "dirty",
  "protocol.allow": "never",
  "protocol.file.allow": "user",
  "protocol.http.allow": "user",
  "protocol.https.allow": "user",
  // The token would follow a redirect to another host.
  "http.followRedirects": "false",
  "http.lowSpeedLimit": "1",
  "http.lowSpeedTime": "60",
  "gc.autoDetach": "false",
  "maintenance.autoDetach": "false",
  "advice.detachedHead": "false",
};

export interface GitOptions {
  /** The git directory. It is always named, so that none is ever found in a checkout. */
  dir: string;
  workTree?: string;
  signal: AbortSignal;
  remote?: Remote;
  input?: Buffer | string;
  env?: Record<string, string>;
  /** Past this many bytes, it throws `TooLarge`. */
  mostOutput?: number;
}

export class GitError extends Error {}
export class TooLarge extends Error {}

export function gitBytes(args: readonly string[], options: GitOptions): Promise<Buffer> {
  const { signal, workTree, input, mostOutput = MOST_OUTPUT } = options;
  const how = {
    env: environmentOf(options),
    cwd: workTree ?? "/",
    signal,
    maxBuffer: mostOutput,
    encoding: "buffer",
  } as const;
  return new Promise((resolve, reject) => {
    const child = execFile("git", args, how, (error, output, said) => {
      if (!error) return resolve(output);
      if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return reject(new TooLarge());
      const words = error.code === "ENOENT" ? "git is not on the PATH. Install the package git." : `${said}`.trim();
      reject(signal.aborted ? error : new GitError(words || `git ${args[0]} failed. ${output}`));
    });
    child.stdin?.on("error", () => {}).end(input);
  });
}

export async function git(args: readonly string[], options: GitOptions): Promise<string> {
  return `${await gitBytes(args, options)}`.trimEnd();
}

/** The token travels here, and never in an argument or a file. */
function environmentOf({ dir, workTree, remote, env }: GitOptions): NodeJS.ProcessEnv {
  const settings = Object.entries({
    ...SETTINGS,
    ...(remote && {
      "http.extraHeader": `Authorization: ${remote.authorization}`,
      "http.proxy": proxyFor(new URL(remote.url))?.href ?? "",
    }),
  });
  const { PATH, GIT_SSL_CAINFO, SSL_CERT_FILE, SSL_CERT_DIR } = process.env;
  return {
    ...{ GIT_SSL_CAINFO, SSL_CERT_FILE, SSL_CERT_DIR },
    // A relative entry would be looked up in the work tree, which an agent writes.
    PATH: PATH?.split(delimiter).filter(isAbsolute).join(delimiter) || undefined,
    LC_ALL: "C",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0",
    GIT_DIR: dir,
    GIT_WORK_TREE: workTree,
    GIT_CONFIG_COUNT: String(settings.length),
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
    ...env,
  };
}
