/** The `server` and `database` keys. */

import { z } from "zod";
import { proxySecrets } from "../../base/proxy/variables.ts";
import { secretsInUrl } from "../../config/secrets.ts";
import { defineSection } from "../../config/section.ts";
import { readVariable } from "../../config/variables.ts";

const server = z
  .strictObject({
    host: z.string().default("127.0.0.1").describe("The address to listen on. `--host` wins over it."),
    port: z
      .int()
      .min(0)
      .max(65535)
      .default(7687)
      .describe("The port to listen on. 0 takes any free one. `--port` wins over it."),
    public_url: z
      .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
      .nullable()
      .default(null)
      .meta({ examples: ["https://rouse.example.com"] })
      .describe(
        "Where people reach the server, when it is behind a proxy. It may have a path. The links in notices " +
          "start with it.",
      ),
    heartbeat_url: z
      .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
      .nullable()
      .default(null)
      .meta({ examples: ["https://monitor.example.com/ping/..."] })
      .describe("An outside monitor, which gets the server's heartbeat."),
  })
  .prefault({})
  .describe("Where the server listens, and how it is reached.");

const database = z
  .strictObject({
    url: z
      .string()
      .regex(/^postgres(ql)?:\/\//, { error: "must start with postgres:// or postgresql://, or be null for SQLite" })
      .nullable()
      .default(null)
      .meta({ examples: ["postgres://rouse@db.example.com/rouse"] })
      .describe(
        "A `postgres://` or `postgresql://` address, which several servers can share. `null` is SQLite in the " +
          "home folder.",
      ),
  })
  .prefault({})
  .describe("Where Rouse keeps everything.");

declare module "../../config/config.ts" {
  interface Config {
    server: z.output<typeof server>;
    database: z.output<typeof database>;
  }
}

/** Whoever has the key in its path can keep the monitor quiet. A shorter part may be an ordinary word. */
function heartbeatSecrets(url: string): string[] {
  const keys = new URL(url).pathname.split("/").filter((part) => part.length >= 20);
  return [url, ...secretsInUrl(url), ...keys];
}

export const serverSection = defineSection({
  key: "server",
  schema: server,
  secrets: ({ heartbeat_url }, env) => [
    readVariable(env, "ROUSE_ADMIN_TOKEN"),
    readVariable(env, "ROUSE_TOKEN"),
    ...proxySecrets(env),
    ...(heartbeat_url ? heartbeatSecrets(heartbeat_url) : []),
  ],
});

export const databaseSection = defineSection({
  key: "database",
  schema: database,
  secrets: ({ url }, env) => [readVariable(env, "PGPASSWORD"), ...secretsInUrl(url ?? "")],
});
