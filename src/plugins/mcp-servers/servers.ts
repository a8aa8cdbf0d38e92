/** The servers of the current config. One whose entry has changed or gone is stopped, once its work in progress has ended. */
import { isDeepStrictEqual } from "node:util";
import type { Tool as Listed } from "@modelcontextprotocol/client";
import type { PluginApi } from "../../plugin.ts";
import type { Logins } from "./login/logins.ts";
import { Server } from "./server.ts";

export class Servers {
  readonly #api: PluginApi;
  readonly #logins: Logins;
  readonly #kept = new Map<string, Server>();
  readonly #retiring = new Set<Server>();

  constructor(api: PluginApi, logins: Logins) {
    this.#api = api;
    this.#logins = logins;
  }

  retireChanged(): void {
    const listed = new Map(Object.entries(this.#api.config.mcp_servers));
    for (const server of this.#kept.values()) {
      if (isDeepStrictEqual(server.config, listed.get(server.name))) continue;
      this.#kept.delete(server.name);
      this.#retiring.add(server);
      void server.retire().then(() => this.#retiring.delete(server));
    }
  }

  get(name: string): Server {
    this.retireChanged();
    const config = new Map(Object.entries(this.#api.config.mcp_servers)).get(name);
    if (!config || config.disabled) throw new Error(`The MCP server ${name} is ${config ? "disabled" : "gone"}.`);
    const server = this.#kept.get(name) ?? new Server(name, config, this.#api, this.#logins.fetchFor(name, config));
    this.#kept.set(name, server);
    return server;
  }

  async tools(name: string): Promise<Listed[]> {
    return this.get(name).tools();
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#retiring, ...this.#kept.values()].map((server) => server.stop()));
  }
}
