/** The built server, in a scratch home with a clean environment. */
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Pool } from "undici";
import { launch, type Program } from "./program.ts";

export const MAIN = fileURLToPath(new URL("../cli/main.js", import.meta.url));
const token = randomUUID();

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

  static async during<T>(config: object, work: (server: Server) => Promise<T>): Promise<T> {
    const server = await Server.start(config);
    return work(server).finally(() => server.close());
  }

  get url(): string {
    return JSON.parse(readFileSync(join(this.home, "client.json"), "utf8")).url;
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
