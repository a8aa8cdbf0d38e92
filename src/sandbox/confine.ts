/** Turns a program into the command line and environment that run it in a sandbox. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { mountsFor, type View } from "./mounts.ts";

const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin";

export interface Confinement extends View {
  /** With `none`, only the environment and the starting folder apply. */
  sandbox: "bubblewrap" | "none";
  /** The variables to pass on from this process. */
  env: readonly string[];
  /** Set beside those that `env` passes on. */
  variables?: Record<string, string>;
}

export interface Launch {
  argv: string[];
  /** Values travel here and never in `argv`, which every user of the machine can read. */
  env: NodeJS.ProcessEnv;
  cwd?: string;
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
  return {
    argv: [bubblewrap(), ...isolation, ...mountsFor(confinement), "--", ...argv],
    cwd,
    env: env({ PATH, HOME: "/tmp" }),
  };
}

function bubblewrap(): string {
  const folders = (process.env.PATH ?? SYSTEM_PATH).split(delimiter).filter(isAbsolute);
  const found = folders.map((folder) => join(folder, "bwrap")).find(existsSync);
  if (!found) throw new Error("bwrap is not on the PATH. Install the package bubblewrap.");
  return found;
}
