/** The built server on the demo model, in a scratch home with a clean environment. */
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { Pool } from "undici";
import { launch, type Program } from "./program.ts";

const MAIN = fileURLToPath(new URL("../cli/main.js", import.meta.url));
const token = randomUUID();

export async function withServer(config: object, work: (pool: Pool, home: string) => Promise<void>): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "rouse-bench-"));
  writeFileSync(join(home, "rouse.yaml"), JSON.stringify({ model: "demo/echo", ...config }));
  const env = { ROUSE_HOME: home, ROUSE_ADMIN_TOKEN: token, ROUSE_LOG_LEVEL: "warn" };
  const server = spawn(process.execPath, [MAIN, "serve", "--port", "0"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    const pool = await connect(server.stdout, home);
    await work(pool, home);
    await pool.close();
  } finally {
    server.kill();
    await exited;
    rmSync(home, { recursive: true });
  }
}

async function connect(output: Readable, home: string): Promise<Pool> {
  for await (const line of createInterface(output)) {
    if (!line.includes("is listening on")) continue;
    return new Pool(JSON.parse(readFileSync(join(home, "client.json"), "utf8")).url, { connections: 256 });
  }
  throw new Error("The server did not start.");
}

export async function call<T>(pool: Pool, path: string, input?: string, more: Record<string, string> = {}): Promise<T> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", ...more };
  const response = await pool.request({ path, method: input ? "POST" : "GET", headers, body: input });
  const text = await response.body.text();
  if (response.statusCode >= 300) throw new Error(`${path} gave ${response.statusCode}: ${text}`);
  return JSON.parse(text);
}

export class Server {
  readonly home: string;
  readonly #config: object;
  program: Program;
  #pool: Pool;

  private constructor(home: string, config: object, [program, pool]: [Program, Pool]) {
    this.home = home;
    this.#config = config;
    this.program = program;
    this.#pool = pool;
  }

  static async start(config: object): Promise<Server> {
    const home = mkdtempSync(join(tmpdir(), "rouse-bench-"));
    return new Server(home, config, await serve(home, config));
  }

  /** With an `input`, it is a POST. */
  async call<T>(path: string, input?: string, more: Record<string, string> = {}): Promise<T> {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", ...more };
    const response = await this.#pool.request({ path, method: input ? "POST" : "GET", headers, body: input });
    const text = await response.body.text();
    if (response.statusCode >= 300) throw new Error(`${path} gave ${response.statusCode}: ${text}`);
    return JSON.parse(text);
  }

  async restart(changes: object = {}): Promise<void> {
    await this.#stop();
    [this.program, this.#pool] = await serve(this.home, { ...this.#config, ...changes });
  }

  async close(): Promise<void> {
    await this.#stop();
    rmSync(this.home, { recursive: true });
  }

  async #stop(): Promise<void> {
    await this.#pool.close();
    await this.program.stop();
  }
}

async function serve(home: string, config: object): Promise<[Program, Pool]> {
  writeFileSync(join(home, "rouse.yaml"), JSON.stringify({ model: "demo/echo", ...config }));
  const env = { ROUSE_HOME: home, ROUSE_ADMIN_TOKEN: token, ROUSE_LOG_LEVEL: "warn" };
  const program = await launch([MAIN, "serve", "--port", "0"], env, "is listening on");
  const { url } = JSON.parse(readFileSync(join(home, "client.json"), "utf8"));
  return [program, new Pool(url, { connections: 256 })];
}
