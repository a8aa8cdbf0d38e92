/** What a sandbox sees of the machine, as arguments for bubblewrap. Whatever is not listed here is not there. */
import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isWithin } from "../base/paths.ts";
import type { Limits } from "./limits.ts";
import { privateIn, settingsFor } from "./settings.ts";

const PROGRAMS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];

export interface View {
  /** A real path. It can be written, and has the same path inside. */
  workspace: string;
  /** Real paths that stay out of sight even where they lie in a system folder. */
  hidden: readonly string[];
  /** Only `true` gives the machine's own. */
  network: boolean | "hosts";
  /** A profile's folders to read. */
  folders?: readonly string[];
  /** More files and folders to read. */
  readable?: readonly string[];
  /** Real paths of more folders to write. */
  writable?: readonly string[];
}

export function mountsFor(view: View & Limits): string[] {
  const { workspace, network, readable = [], writable = [], tmp_mb } = view;
  const programs = [...PROGRAMS, ...nodeFiles()].filter(existsSync);
  const links = programs.filter((path) => lstatSync(path).isSymbolicLink());
  const settings = settingsFor(network !== false);
  const hidden = [...view.hidden, ...privateIn(settings)];
  const bound = [...programs.filter((path) => !links.includes(path)), ...settings, ...foldersOf(view), ...readable];
  // Whatever can be written is in memory, so with a limit each such place has it, or is closed.
  const size = tmp_mb ? ["--size", String(tmp_mb * 2 ** 20)] : [];
  const shared = tmp_mb ? [...size, "--tmpfs", "/dev/shm", "--remount-ro", "/dev"] : [];
  return [
    ...["--proc", "/proc", "--dev", "/dev", ...shared, ...size, "--tmpfs", "/tmp"],
    ...links.flatMap((path) => ["--symlink", readlinkSync(path), path]),
    ...bound.flatMap((path) => ["--ro-bind", path, path, ...covers(path, hidden, size)]),
    ...[...writable, workspace].flatMap((path) => ["--bind", path, path]),
    ...["--chdir", workspace, "--remount-ro", "/"],
  ];
}

/** Each is there by the name that the profile gives it, and by its real one. */
function foldersOf({ folders = [], hidden }: View): string[] {
  const paths = folders.flatMap((folder) => {
    if (!existsSync(folder)) throw new Error(`The folder ${folder}, in the profile's shell.folders, does not exist.`);
    const real = realpathSync(folder);
    // The config was checked for this at the start, but a symlink may have changed since.
    if ([...hidden, "/proc"].some((path) => isWithin(path, real) || isWithin(real, path))) {
      throw new Error(`The folder ${folder}, in the profile's shell.folders, overlaps Rouse's own files.`);
    }
    return [real, folder];
  });
  const isInView = (path: string): boolean =>
    [...PROGRAMS, ...paths.filter((other) => other !== path)].some((other) => isWithin(other, path));
  return [...new Set(paths)].filter((path) => !isInView(path));
}

/** Node's own parts only, since it may be installed among personal files, as in ~/.local. */
function nodeFiles(): string[] {
  if (PROGRAMS.some((folder) => isWithin(folder, process.execPath))) return [];
  const bin = dirname(process.execPath);
  const beside = basename(bin) === "bin" ? ["npm", "npx", "corepack", "../lib", "../include/node"] : [];
  return [process.execPath, ...beside.map((name) => join(bin, name))];
}

function covers(mount: string, hidden: readonly string[], size: string[]): string[] {
  const source = realpathSync(mount);
  return hidden
    .filter((path) => isWithin(source, path))
    .filter((path) => !hidden.some((other) => other !== path && isWithin(source, other) && isWithin(other, path)))
    .flatMap((path) => {
      const inside = join(mount, relative(source, path));
      return statSync(path).isDirectory() ? [...size, "--tmpfs", inside] : ["--ro-bind", "/dev/null", inside];
    });
}
