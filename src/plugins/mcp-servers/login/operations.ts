/** Logging in takes two calls, and the caller carries the browser's answer from one to the other. So it works from anywhere. */
import { randomBytes } from "node:crypto";
import {
  defineOperation,
  headline,
  invalid,
  iso,
  type McpServerConfig,
  messageOf,
  type PluginApi,
  type PluginOperation,
  RouseError,
  SECOND,
  z,
} from "../../../plugin.ts";
import type { Servers } from "../servers.ts";
import { columnsOf, type Logins, takesLogin } from "./logins.ts";
import { hashOf } from "./tables.ts";

/** @limit Tools: The time to finish a login to an MCP server (ms) */
const ATTEMPT_LIFE = 15 * 60 * SECOND;

const server = z.string().trim().describe("Its name under mcp_servers");
const loginView = z.object({
  server: z.string(),
  logged_in_at: z.string().nullable(),
  refreshes: z.boolean().describe("Whether Rouse can renew the token by itself"),
  fault: z.string().nullable().describe("Why a new login is needed"),
});

const list = {
  name: "list_mcp_logins",
  description: "The MCP servers that can take a login, and whether each has one.",
  route: { method: "GET", path: "/v1/mcp-logins" },
  audience: "admins",
  effect: "read",
  input: z.strictObject({}),
  output: z.object({ items: z.array(loginView) }),
} as const;

const start = {
  name: "start_mcp_login",
  description: "Begins an OAuth login to an MCP server, and gives the address to open in a browser.",
  route: { method: "POST", path: "/v1/mcp-logins/{server}/start" },
  audience: "admins",
  effect: "change",
  input: z.strictObject({
    server,
    redirect_uri: z.url({ protocol: /^https?$/ }).describe("Where the browser is sent back to"),
    scope: z.string().optional().describe("Default: what the server asks for"),
    client_id: z.string().trim().optional().describe("Default: Rouse registers itself"),
    client_secret: z.string().trim().optional(),
  }),
  showsSecret: true,
  output: z.object({ url: z.string(), expires_at: z.string() }),
} as const;

const finish = {
  name: "finish_mcp_login",
  description: "Completes a login. Every run that uses the server then acts as whoever logged in.",
  route: { method: "POST", path: "/v1/mcp-logins/{server}/finish" },
  audience: "admins",
  effect: "change",
  input: z.strictObject({ server, url: z.string().trim().describe("The whole address that the browser was sent to") }),
  actsOutside: true,
  output: loginView,
} as const;

const remove = {
  name: "delete_mcp_login",
  description: "Forgets the tokens for an MCP server.",
  route: { method: "DELETE", path: "/v1/mcp-logins/{server}" },
  audience: "admins",
  effect: "change",
  input: z.strictObject({ server }),
  output: loginView,
} as const;

export type McpLoginOperation = typeof list | typeof start | typeof finish | typeof remove;

export function loginOperations(api: PluginApi, logins: Logins, servers: Servers): PluginOperation[] {
  const listed = (): Map<string, McpServerConfig> => new Map(Object.entries(api.config.mcp_servers));
  const missing = (name: string): RouseError =>
    new RouseError("not_found", `mcp_servers has no server ${JSON.stringify(headline(name))}.`, { field: "server" });

  function configOf(name: string): McpServerConfig & { url_hash: string } {
    const config = listed().get(name);
    if (!config) throw missing(name);
    if (takesLogin(config)) return { ...config, url_hash: hashOf(config.url ?? "") };
    const kind = config.url ? "has an Authorization header" : config.disabled ? "is disabled" : "is a program";
    throw invalid("server", `The MCP server ${name} ${kind}, so it takes no login.`);
  }

  async function view(server: string): Promise<z.infer<typeof loginView>> {
    const login = await logins.find(server, hashOf(listed().get(server)?.url ?? ""));
    const { logged_in_at = null, refresh_token, fault = null } = login ?? {};
    return { server, logged_in_at: iso(logged_in_at), refreshes: Boolean(refresh_token), fault };
  }

  const failed = (name: string) => (error: unknown) => {
    const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : "";
    const reason = headline(api.redact(messageOf(error) + cause), 500);
    throw new RouseError("unavailable", `The login to the MCP server ${name} failed. ${reason}`);
  };

  return [
    defineOperation({
      ...list,
      async handle() {
        const names = [...listed()].flatMap(([name, config]) => (takesLogin(config) ? [name] : []));
        return { items: await Promise.all(names.map(view)) };
      },
    }),
    defineOperation({
      ...start,
      async handle({ server, ...wishes }, context) {
        const { url_hash, ...config } = configOf(server);
        if (wishes.client_secret && !wishes.client_id) throw invalid("client_id", "A secret needs its client's id.");
        const state = randomBytes(32).toString("base64url");
        const { begin } = await import("./oauth.ts");
        const { url, verifier, client } = await begin(config, state, wishes).catch(failed(server));
        return logins.data.write(context, async ({ db, now }) => {
          const attempt = { state, server, url_hash, verifier, expires_at: now + ATTEMPT_LIFE };
          await db.deleteFrom("mcp_servers_attempts").where("expires_at", "<=", now).execute();
          await db
            .insertInto("mcp_servers_attempts")
            .values({ ...attempt, client: JSON.stringify(client) })
            .execute();
          return { url, expires_at: iso(attempt.expires_at) };
        });
      },
    }),
    defineOperation({
      ...finish,
      async handle({ server, url }, context) {
        const { url_hash } = configOf(server);
        const answer = new URLSearchParams(/\?([^#\s"']*)/.exec(url)?.[1]);
        const state = /^[\w-]+$/.exec(answer.get("state") ?? "")?.[0];
        if (!state || !(answer.has("code") || answer.has("error"))) {
          throw invalid("url", "Give the whole address that the browser ended at, with its code and state.");
        }
        const attempt = await logins.data.write(context, ({ db, now }) =>
          db
            .deleteFrom("mcp_servers_attempts")
            .where((eb) => eb.and({ state, server, url_hash }))
            .where("expires_at", ">", now)
            .returningAll()
            .executeTakeFirst(),
        );
        if (!attempt) throw invalid("url", "That address is of another login, or of one that is over. Log in again.");
        if (answer.has("error")) {
          const reason = headline(answer.get("error_description") ?? answer.get("error") ?? "", 300);
          throw new RouseError("forbidden", `The login was refused: ${reason}`);
        }
        const { client, verifier } = attempt;
        const { exchange } = await import("./oauth.ts");
        const tokens = await exchange(JSON.parse(client), verifier, answer).catch(failed(server));
        await logins.data.write(context, async (tx) => {
          const login = { server, url_hash, client, logged_in_at: tx.now, ...columnsOf(tokens, tx.now) };
          const insert = tx.db.insertInto("mcp_servers_logins").values(login);
          await insert.onConflict((conflict) => conflict.column("server").doUpdateSet(login)).execute();
          await tx.clearProblem(server);
        });
        servers.get(server).forgetFailure();
        return view(server);
      },
    }),
    defineOperation({
      ...remove,
      async handle({ server }, context) {
        const gone = await logins.data.write(context, async (tx) => {
          await tx.clearProblem(server);
          return tx.db.deleteFrom("mcp_servers_logins").where("server", "=", server).returning("server").execute();
        });
        if (gone.length === 0 && !listed().has(server)) throw missing(server);
        return view(server);
      },
    }),
  ];
}
