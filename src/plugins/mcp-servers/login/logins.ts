/** Puts a server's token on its requests, and keeps it fresh. */
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { OAuthTokens } from "@modelcontextprotocol/client";
import {
  hide,
  type McpServerConfig,
  messageOf,
  type PluginApi,
  type PluginData,
  type PluginTx,
  proxiedFetch,
  SECOND,
} from "../../../plugin.ts";
import { hashOf, type Login, MIGRATIONS, type Tables } from "./tables.ts";

/** Longer than a refresh may take. A machine that dies in one holds up the others for this long. */
const LEASE = 30 * SECOND;
const EARLY = 60 * SECOND;
const LOOK_EVERY = 100;
/** New tokens must be saved even if nobody wants them any more, since the old ones are spent. */
const ALWAYS = { signal: new AbortController().signal };

export function takesLogin({ url, headers = {} }: McpServerConfig): boolean {
  return url !== undefined && !Object.keys(headers).some((name) => name.toLowerCase() === "authorization");
}

export function asksForLogin({ status, headers }: Response): boolean {
  return status === 401 && /\bresource_metadata=/i.test(headers.get("WWW-Authenticate") ?? "");
}

export function columnsOf(
  { access_token, refresh_token, expires_in }: OAuthTokens,
  now: number,
): Omit<Login, "server" | "url_hash" | "client" | "logged_in_at"> {
  hide([access_token, refresh_token ?? ""]);
  const life = (expires_in ?? 0) * SECOND;
  const refresh_at = life > 0 ? now + Math.round(life - Math.min(EARLY, life / 2)) : null;
  const tokens = { access_token, refresh_token: refresh_token ?? null, refresh_at };
  return { ...tokens, version: randomUUID(), leased_until: 0, fault: null };
}

export class Logins {
  readonly data: PluginData<Tables>;
  readonly #api: PluginApi;
  readonly #refreshing = new Set<Promise<unknown>>();
  /** As they were before the latest reload. */
  #listed: Record<string, McpServerConfig>;

  constructor(api: PluginApi) {
    this.#api = api;
    this.#listed = api.config.mcp_servers;
    this.data = api.data<Tables>(MIGRATIONS);
  }

  async find(server: string, url_hash: string): Promise<Login | undefined> {
    const logins = this.data.db.selectFrom("mcp_servers_logins").selectAll();
    const login = await logins.where("server", "=", server).where("url_hash", "=", url_hash).executeTakeFirst();
    if (login) hide([login.access_token, login.refresh_token ?? ""]);
    return login;
  }

  fetchFor(server: string, config: McpServerConfig): typeof fetch {
    if (!takesLogin(config)) return proxiedFetch;
    const urlHash = hashOf(config.url ?? "");
    return async (url, init) => {
      function send(login: Login | undefined): Promise<Response> {
        const headers = new Headers(init?.headers);
        if (login) headers.set("Authorization", `Bearer ${login.access_token}`);
        return proxiedFetch(url, { ...init, headers });
      }
      let login = await this.find(server, urlHash);
      if (login?.refresh_at && login.refresh_at <= this.#api.clock.now()) {
        // The old token may work a little longer. If not, the second try below reports the failure.
        login = await this.#renewed(login, init?.signal).catch(() => login);
      }
      let response = await send(login);
      if (response.status === 401 && login?.refresh_token) {
        await response.body?.cancel();
        login = await this.#renewed(login, init?.signal);
        // A request that was refused for its token had no effect.
        response = await send(login);
      }
      await this.#heed(server, login, response);
      return response;
    };
  }

  /** After a reload, admins are no longer asked to log in to a server that is gone, or that now has a key. */
  async followConfig(): Promise<void> {
    const [before, listed] = [this.#listed, new Map(Object.entries(this.#api.config.mcp_servers))];
    this.#listed = this.#api.config.mcp_servers;
    for (const [server, old] of Object.entries(before)) {
      const config = listed.get(server);
      const isSame = config && takesLogin(config) && config.url === old.url;
      if (takesLogin(old) && !isSame) await this.data.write(ALWAYS, (tx) => tx.clearProblem(server));
    }
  }

  async stop(): Promise<void> {
    await Promise.allSettled(this.#refreshing);
  }

  async #heed(server: string, login: Login | undefined, response: Response): Promise<void> {
    if (response.ok && login?.fault && login.refresh_token) await this.#change(login, { fault: null });
    if (login ? response.status !== 401 : !asksForLogin(response)) return;
    if (login) await this.#change(login, { fault: login.fault ?? "It no longer accepts Rouse's token." });
    else await this.data.write(ALWAYS, (tx) => tell(tx, server, "Rouse has no login for it."));
    await response.body?.cancel();
    throw new Error(`It needs a login. An admin can run: rouse mcp-server login ${server}`);
  }

  /** A refresh token may work only once, and a second use can end the login. So one request refreshes, and the rest wait. */
  async #renewed(stale: Login, signal?: AbortSignal | null): Promise<Login | undefined> {
    for (;;) {
      const login = await this.find(stale.server, stale.url_hash);
      if (login?.version !== stale.version || !login.refresh_token) return login;
      if (login.leased_until <= this.#api.clock.now() && (await this.#lease(login))) {
        const refreshing = this.#refresh(login, login.refresh_token);
        this.#refreshing.add(refreshing);
        await refreshing.finally(() => this.#refreshing.delete(refreshing));
      } else await pause(LOOK_EVERY, undefined, { signal: signal ?? undefined });
    }
  }

  #lease({ server, version }: Login): Promise<unknown> {
    return this.data.write(ALWAYS, ({ db, now }) =>
      db
        .updateTable("mcp_servers_logins")
        .set({ leased_until: now + LEASE })
        .where((eb) => eb.and({ server, version }))
        .where("leased_until", "<=", now)
        .where("refresh_token", "is not", null)
        .returning("server")
        .executeTakeFirst(),
    );
  }

  async #refresh(login: Login, token: string): Promise<void> {
    const { refresh } = await import("./oauth.ts");
    const answer = await refresh(JSON.parse(login.client), token).catch(async (error: unknown) => {
      await this.#change(login, { leased_until: 0 });
      throw new Error(`Its token could not be refreshed: ${messageOf(error)}`, { cause: error });
    });
    if (!("refusal" in answer)) return this.#change(login, columnsOf(answer, this.#api.clock.now()));
    const fault = `Its login has expired or was revoked (${answer.refusal}).`;
    await this.#change(login, { refresh_token: null, leased_until: 0, fault });
  }

  /** It does nothing if the tokens have been replaced since. The admins' problem follows `fault`. */
  #change({ server, version }: Login, change: Partial<Login>): Promise<void> {
    return this.data.write(ALWAYS, async (tx) => {
      const update = tx.db.updateTable("mcp_servers_logins").set(change);
      const same = update.where((eb) => eb.and({ server, version }));
      if (!(await same.returning("server").executeTakeFirst())) return;
      if (change.fault) await tell(tx, server, change.fault);
      if (change.fault === null) await tx.clearProblem(server);
    });
  }
}

function tell(tx: PluginTx<Tables>, server: string, fault: string): Promise<unknown> {
  return tx.tellAdmins({
    key: server,
    heading: `The MCP server ${server} needs a login`,
    text: `${fault} Runs go without its tools until an admin runs: rouse mcp-server login ${server}`,
  });
}
