/** The engine inside another program. Signals, standard output and the exit stay that program's. */
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { parseInput } from "../base/input/parse.ts";
import { LOG_LEVELS } from "../base/log.ts";
import { expandTilde } from "../base/paths.ts";
import type { Client } from "../client/client.ts";
import { listen } from "../http/listen.ts";
import { builtInPlugins } from "../plugins/built-in.ts";
import { openEngine } from "../rouse.ts";
import type { Config, WrittenConfig } from "../sections.ts";
import { checkConfig } from "../sections.ts";
import { Lifetime } from "./lifetime.ts";
import { localClient } from "./local-client.ts";

/** The keys of rouse.yaml, and three more. */
export interface RouseConfig extends WrittenConfig {
  /** The folder for the database and the workspaces. It is created if it is missing. */
  home: string;
  /** The log goes to standard error. Default: `warn`. */
  log_level?: (typeof LOG_LEVELS)[number];
  /** Another name for `mcp_servers`, for a block as a vendor publishes it. */
  mcpServers?: Record<string, object>;
}

/** `call` and `stream` act as the user `admin`. */
export interface Rouse extends Client {
  /** Begins to fire tasks and work runs. Operations can be called before this. */
  start(): Promise<void>;
  /** Serves the HTTP API, webhooks and MCP. The defaults are `server.host` and `server.port`. */
  listen(address?: { host?: string; port?: number }): Promise<{ url: string }>;
  /** Hands back the runs in progress, for the next start, and lets go of every timer, socket and file. */
  close(): Promise<void>;
}

const ownKeys = z.strictObject({
  home: z.string().meta({ examples: ["./rouse-data"] }),
  log_level: z.enum(LOG_LEVELS).default("warn"),
});

/** To Node, a blank host means every address, and a port that is text is the path of a socket. */
const addressKeys = z.strictObject({ host: z.string().optional(), port: z.int().min(0).max(65535).optional() });

export async function createRouse(given: RouseConfig): Promise<Rouse> {
  const { home: folder, log_level, ...written } = { ...given };
  const own = parseInput(ownKeys, { home: folder, log_level });
  const home = resolve(expandTilde(own.home));
  const readConfig = (): Config => checkConfig(written, { env: process.env, home, plugins: builtInPlugins });
  const config = readConfig();
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const engine = await openEngine({ config, readConfig, home, logLevel: own.log_level });
  for (const warning of config.warnings) engine.core.log.warn(warning);
  const lifetime = new Lifetime();
  const listeners: { close(): Promise<void> }[] = [];
  let started: Promise<void> | undefined;
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    engine.expectStop();
    try {
      await lifetime.end();
      // Requests are still answered while the steps in progress end.
      await engine.stop();
    } finally {
      await Promise.all(listeners.map((listener) => listener.close()));
      await engine.close();
    }
  }

  return {
    ...localClient(engine, lifetime),
    start: () => lifetime.during(() => (started ??= engine.start())),
    listen: (address) =>
      lifetime.during(async () => {
        const { host = config.server.host, port = config.server.port } = parseInput(addressKeys, address);
        const listener = await listen(engine, { host: host.trim(), port });
        listeners.push(listener);
        return { url: listener.url };
      }),
    close: () => (closed ??= close()),
  };
}
