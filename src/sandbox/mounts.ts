/** What a sandbox sees of the machine, as arguments for bubblewrap. Whatever is not listed here is not there. */
import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isWithin } from "../base/paths.ts";

const PROGRAMS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];

/** Not all of /etc: files such as npmrc and gitconfig can hold credentials, and ssl/private holds keys. */
const SETTINGS = [
  ...["alternatives", "ld.so.cache", "passwd", "group", "nsswitch.conf", "localtime", "os-release"],
  ...["hosts", "protocols", "services", "mime.types", "fonts", "ssl/openssl.cnf"],
];
const NETWORK_SETTINGS = [
  ...["resolv.conf", "gai.conf", "ssl/certs", "ssl/cert.pem", "ca-certificates"],
  ...["pki/tls/certs", "pki/tls/cert.pem", "pki/ca-trust", "crypto-policies"],
];

export interface View {
  /** A real path. It can be written, and has the same path inside. */
  workspace: string;
  /** Real paths that stay out of sight even where they lie in a system folder. */
  hidden: readonly string[];
  network: boolean | "hosts";
  /** More files and folders to read. */
  readable?: readonly string[];
  /** Real paths of more folders to write. */
  writable?: readonly string[];
}

export function mountsFor({ workspace, hidden, network, readable = [], writable = [] }: View): string[] {
  const node = nodeFiles();
  const programs = [...PROGRAMS, ...node].filter(existsSync);
  const settings = [...SETTINGS, ...(network ? NETWORK_SETTINGS : [])].map((name) => join("/etc", name));
  const links = programs.filter((path) => lstatSync(path).isSymbolicLink());
  const bound = [...programs.filter((path) => !links.includes(path)), ...settings.filter(existsSync), ...readable];
  return [
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...links.flatMap((path) => ["--symlink", readlinkSync(path), path]),
    ...bound.flatMap((path) => ["--ro-bind", path, path, ...covers(path, hidden)]),
    ...[...writable, workspace].flatMap((path) => ["--bind", path, path]),
    ...["--chdir", workspace, "--remount-ro", "/"],
  ];
}

/** Node's own parts only, since it may be installed among personal files, as in ~/.local. */
function nodeFiles(): string[] {
  if (PROGRAMS.some((folder) => isWithin(folder, process.execPath))) return [];
  const bin = dirname(process.execPath);
  const beside = basename(bin) === "bin" ? ["npm", "npx", "corepack", "../lib", "../include/node"] : [];
  return [process.execPath, ...beside.map((name) => join(bin, name))];
}

function covers(mount: string, hidden: readonly string[]): string[] {
  const source = realpathSync(mount);
  return hidden
    .filter((path) => isWithin(source, path))
    .filter((path) => !hidden.some((other) => other !== path && isWithin(source, other) && isWithin(other, path)))
    .flatMap((path) => {
      const inside = join(mount, relative(source, path));
      return statSync(path).isDirectory() ? ["--tmpfs", inside] : ["--ro-bind", "/dev/null", inside];
    });
}
