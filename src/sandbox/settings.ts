/** What a sandbox has in /etc. Not all of it: npmrc, gitconfig and Maven's settings.xml can hold credentials. */
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";

const SETTINGS = [
  ...["alternatives", "ld.so.cache", "group", "nsswitch.conf", "localtime", "os-release", "debian_version"],
  ...["hosts", "protocols", "services", "mime.types", "fonts", "ssl/openssl.cnf", "crypto-policies"],
  ...["maven/m2.conf", "maven/logging", "maven/toolchains.xml", "m2.conf"],
];
/** Distributions keep parts of these here, under a name with the version in it. */
const TOOLCHAINS = /^(java|python)/;
const NETWORK_SETTINGS = [
  ...["resolv.conf", "gai.conf", "ssl/certs", "ssl/cert.pem", "ca-certificates"],
  ...["pki/tls/certs", "pki/tls/cert.pem", "pki/ca-trust", "pki/java"],
];

export function settingsFor(hasNetwork: boolean): string[] {
  const toolchains = readdirSync("/etc").filter((name) => TOOLCHAINS.test(name));
  const names = [...SETTINGS, ...toolchains, ...(hasNetwork ? NETWORK_SETTINGS : [])];
  return names.map((name) => join("/etc", name)).filter(existsSync);
}

/** The real paths of the files among them that hold passwords. */
export function privateIn(settings: string[]): string[] {
  const paths = settings.filter((path) => path.startsWith("/etc/java"));
  return paths
    .map((path) => join(path, "management/jmxremote.password"))
    .flatMap((path) => (existsSync(path) ? [realpathSync(path)] : []));
}

/** The files that are written for the sandbox, by path. */
export function madeSettings(): Record<string, string> {
  return {
    "/etc/passwd": accounts(),
    // Git distrusts a repository that belongs to another account, for fear of the code that a sandbox is there to hold.
    "/etc/gitconfig": "[safe]\n\tdirectory = *\n",
  };
}

/** Java and ssh take the home folder from here, and not from HOME. */
function accounts(): string {
  const [uid, gid] = [process.getuid?.(), process.getgid?.()];
  const lines = existsSync("/etc/passwd") ? readFileSync("/etc/passwd", "utf8").split("\n") : [];
  const isOwn = (line: string): boolean => line.split(":")[2] === String(uid);
  const name = lines.find(isOwn)?.split(":")[0] ?? "rouse";
  return [`${name}:x:${uid}:${gid}::/tmp:/bin/bash`, ...lines.filter((line) => !isOwn(line))].join("\n");
}
