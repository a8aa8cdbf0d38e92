/** A PostgreSQL of the benchmark's own, with its default settings, and so with synced commits. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { childrenOf, megabytesOf } from "../program.ts";

export interface Cluster {
  /** Gives the address of a new, empty database. */
  createDatabase(): string;
  /** Of all its processes, with their shared pages counted once. */
  megabytes(): number;
  stop(): void;
}

export async function startCluster(bin: string): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), "rouse-bench-"));
  const data = join(folder, "data");
  // PostgreSQL refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) execFileSync("chown", ["postgres", folder]);
  const run = (tool: string, ...args: string[]): void => {
    const [program = "", ...words] = [...(asRoot ? ["runuser", "-u", "postgres", "--"] : []), join(bin, tool), ...args];
    execFileSync(program, words, { cwd: "/", env: { PATH: process.env.PATH }, stdio: ["ignore", "ignore", "inherit"] });
  };
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");

  run("initdb", "-A", "trust", "-E", "UTF8", "-U", "postgres", "-D", data);
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  run("pg_ctl", "-D", data, "-l", join(folder, "log"), "-o", settings, "-w", "start");
  const pid = Number.parseInt(readFileSync(join(data, "postmaster.pid"), "utf8"), 10);
  let databases = 0;
  return {
    createDatabase() {
      const name = `bench_${++databases}`;
      run("createdb", "-h", "127.0.0.1", "-p", String(port), "-U", "postgres", name);
      return `postgres://postgres@127.0.0.1:${port}/${name}`;
    },
    megabytes: () => [pid, ...childrenOf(pid)].reduce((sum, each) => sum + megabytesOf(each, "Pss"), 0),
    stop() {
      run("pg_ctl", "-D", data, "-m", "immediate", "stop");
      rmSync(folder, { recursive: true });
    },
  };
}
