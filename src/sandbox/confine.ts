/** Turns a program into the command line and environment that run it in a sandbox. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { FIRST_INPUT, type Launch } from "./group.ts";
import { type Limits, limitSteps } from "./limits.ts";
import { mountsFor, type View } from "./mounts.ts";
import { listenSteps, proxyVariables, type Reach } from "./network/inside.ts";
import { madeSettings } from "./settings.ts";

const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin";

export interface Confinement extends View, Limits, Reach {
  /** With `none`, only the environment and the starting folder apply. */
  sandbox: "bubblewrap" | "none";
  /** The variables to pass on from this process. */
  env: readonly string[];
  /** Set beside those that `env` passes on. */
  variables?: Record<string, string>;
}

export function confine(argv: readonly string[], confinement: Confinement): Launch {
  const { sandbox, workspace: cwd, network } = confinement;
  const PATH = `${dirname(process.execPath)}:${SYSTEM_PATH}`;
  const passed = Object.entries(process.env).filter(([name]) => confinement.env.includes(name));
  const env = (base: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
    ...base,
    LANG: "C.UTF-8",
    ...Object.fromEntries(passed),
    ...confinement.variables,
  });
  if (sandbox === "none" && network === "hosts") throw new Error("network: hosts needs the sandbox.");
  if (sandbox === "none")
    return { argv: [...argv], cwd, env: env({ PATH: process.env.PATH ?? PATH, HOME: homedir() }) };
  // Without --cap-drop, a server that runs as root would let a command undo the mounts.
  const isolation = [
    "--unshare-all",
    ...(network === true ? ["--share-net"] : []),
    "--cap-drop",
    "ALL",
    "--die-with-parent",
  ];
  const made = Object.entries(madeSettings());
  const files = made.flatMap(([path], index) => ["--file", String(FIRST_INPUT + index), path]);
  const inside = env({ PATH, HOME: "/tmp" });
  const isProxied = network === "hosts";
  const steps = [...(isProxied ? listenSteps(confinement, FIRST_INPUT + made.length) : []), ...limitSteps(confinement)];
  // Given a socket for its input, bash would read ~/.bashrc.
  const first = steps.length > 0 ? ["bash", "--norc", "-c", [...steps, 'exec "$@"'].join("\n"), "bash"] : [];
  return {
    argv: [bubblewrap(), ...isolation, ...files, ...mountsFor(confinement), "--", ...first, ...argv],
    cwd,
    env: { ...inside, ...(isProxied && proxyVariables(confinement, inside)) },
    inputs: made.map(([, text]) => text),
    hasChannel: isProxied,
  };
}

function bubblewrap(): string {
  const folders = (process.env.PATH ?? SYSTEM_PATH).split(delimiter).filter(isAbsolute);
  const found = folders.map((folder) => join(folder, "bwrap")).find(existsSync);
  if (!found) throw new Error("bwrap is not on the PATH. Install the package bubblewrap.");
  return found;
}
