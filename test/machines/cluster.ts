/** A PostgreSQL of one test's own, which it may stop. It needs ROUSE_TEST_POSTGRES_BIN. */
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import type { TestDatabase } from "../support/databases.ts";

const bin = process.env.ROUSE_TEST_POSTGRES_BIN ?? "";
const asRoot = process.getuid?.() === 0;
const execute = promisify(execFile);

export const noCluster = bin === "";

export const toolPath = (tool: string) => join(bin, tool);

/** PostgreSQL refuses to run as root. */
export function runTool(tool: string, ...args: string[]) {
  const [program, ...words] = [...(asRoot ? ["runuser", "-u", "postgres", "--"] : []), toolPath(tool), ...args];
  return execute(program, words, { cwd: "/", env: { PATH: process.env.PATH } });
}

/** Below the range that the system hands out, so that nothing takes it while the cluster is down. */
export async function freePort() {
  for (let port = 20_000 + (process.pid % 10_000); ; port++) {
    const server = createServer().listen(port, "127.0.0.1");
    const listening = await once(server, "listening").catch(() => undefined);
    if (!listening) continue;

    await once(server.close(), "close");
    return port;
  }
}

export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), "rouse-cluster-"));
  const data = join(folder, "data");
  const stop = (mode: "fast" | "immediate") => runTool("pg_ctl", "-D", data, "-m", mode, "stop");
  onTestFinished(async () => {
    if (existsSync(join(data, "postmaster.pid"))) await stop("immediate");
    rmSync(folder, { recursive: true });
  });
  if (asRoot) await execute("chown", ["postgres", folder]);
  await runTool("initdb", "-A", "trust", "-E", "UTF8", "-U", "postgres", "--no-sync", "-D", data);

  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => runTool("pg_ctl", "-D", data, "-l", join(folder, "log"), "-o", settings, "-w", "start");
  await start();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const database: TestDatabase = { kind: "postgres", skip: false, create: async () => ({ url, drop: async () => {} }) };
  return { database, url, folder, start, stop };
}
