/** The servers of the current config. One whose entry has changed or gone is stopped when any is next needed. */
import { isDeepStrictEqual } from "node:util";
import type { Tool as Listed } from "@modelcontextprotocol/client";
import type { PluginApi } from "../../plugin.ts";
import type { Logins } from "./login/logins.ts";
import { Server } from "./server.ts";

export class Servers {
  readonly #api: PluginApi;
  readonly #logins: Logins;
  readonly #kept = new Map<string, Server>();
  #stopping: Promise<unknown> = Promise.resolve();

  constructor(api: PluginApi, logins: Logins) {
    this.#api = api;
    this.#logins = logins;
  }

  get(name: string): Server {
    const listed = new Map(Object.entries(this.#api.config.mcp_servers));
    for (const server of this.#kept.values()) {
      if (isDeepStrictEqual(server.config, listed.get(server.name))) continue;
      this.#kept.delete(server.name);
      this.#stopping = Promise.allSettled([this.#stopping, server.stop()]);
    }
    const config = listed.get(name);
    if (!config || config.disabled) throw new Error(`The MCP server ${name} is ${config ? "disabled" : "gone"}.`);
    const server = this.#kept.get(name) ?? new Server(name, config, this.#api, this.#logins.fetchFor(name, config));
    this.#kept.set(name, server);
    return server;
  }

  async tools(name: string): Promise<Listed[]> {
    return this.get(name).tools();
  }

  async stop(): Promise<void> {
    await Promise.all([this.#stopping, ...[...this.#kept.values()].map((server) => server.stop())]);
  }
}
