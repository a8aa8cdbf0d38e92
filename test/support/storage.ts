/** A scratch home and database, with stores, queues and processes on them that end with the test. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { createLog } from "../../src/base/log.ts";
import { openQueue } from "../../src/queue/open.ts";
import { openStore } from "../../src/store/open.ts";
import { TestClock } from "./clock.ts";
import type { TestDatabase } from "./databases.ts";
import { startRelay } from "./relay.ts";

const PROCESS = fileURLToPath(new URL("storage-process.ts", import.meta.url));
// Node 20 cannot run TypeScript, so Vitest's own loader does.
const LOAD = `await (await import("vite")).runnerImport(${JSON.stringify(PROCESS)})`;

export async function scratchStorage(database: TestDatabase) {
  const home = mkdtempSync(join(tmpdir(), "rouse-storage-"));
  const { url, drop } = await database.create();
  const clock = new TestClock();
  const common = { home, url, clock, log: createLog("silent") };
  // These hooks run last to first.
  onTestFinished(async () => {
    await drop();
    rmSync(home, { recursive: true });
  });

  async function store(options = {}) {
    const opened = await openStore({ ...common, ...options });
    onTestFinished(() => opened.close());
    return opened;
  }

  async function node(options = {}) {
    const itsStore = await store(options);
    const queue = await openQueue({ ...common, store: itsStore, ...options });
    onTestFinished(() => queue.stop());
    const send = (subject, at?, name = "runs") => itsStore.write((tx) => queue.send(tx, name, subject, at));
    return { store: itsStore, queue, send };
  }

  async function relay() {
    const started = await startRelay(url);
    onTestFinished(() => started.close());
    return started;
  }

  /** Runs one of the roles in storage-process.ts, and resolves once it has said something. */
  async function start(role: string, { fileBlocks = "unlimited" } = {}) {
    const command = [process.execPath, "--input-type=module", "-e", LOAD];
    const child = spawn("/bin/sh", ["-c", `ulimit -f ${fileBlocks}; exec "$@"`, "sh", ...command], {
      env: { STORAGE: JSON.stringify({ home, url, role }) },
      stdio: ["pipe", "pipe", "inherit"],
    });
    const closed = once(child, "close");
    const lines: string[] = [];
    createInterface(child.stdout).on("line", (line) => lines.push(line));
    const kill = async () => {
      child.kill("SIGKILL");
      await closed;
    };
    onTestFinished(kill);
    await expect.poll(() => lines.length).toBeGreaterThan(0);
    return { child, lines, kill };
  }

  return { home, url, clock, store, node, relay, start };
}

/** A row in `jobs`, the one table that belongs to the storage layer, under a queue name that nobody works. */
export function addRow(tx, id, fields = {}) {
  const row = { id, queue: "test", subject: "", due_at: 0, failures: 0, created_at: tx.now, ...fields };
  return tx.db.insertInto("jobs").values(row).execute();
}

export async function rowIds(store) {
  return (await store.db.selectFrom("jobs").select("id").orderBy("seq").execute()).map((row) => row.id);
}
