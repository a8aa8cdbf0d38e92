/** The `server` and `database` keys. */

import { z } from "zod";
import { proxySecrets } from "../../base/proxy/variables.ts";
import { secretsInUrl } from "../../config/secrets.ts";
import { defineSection } from "../../config/section.ts";
import { readVariable } from "../../config/variables.ts";

const server = z
  .strictObject({
    host: z.string().default("127.0.0.1"),
    port: z.int().min(0).max(65535).default(7687),
    public_url: z
      .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
      .nullable()
      .default(null)
      .meta({ examples: ["https://rouse.example.com"] }),
  })
  .prefault({});

const database = z
  .strictObject({
    url: z
      .string()
      .regex(/^postgres(ql)?:\/\//, { error: "must start with postgres:// or postgresql://, or be null for SQLite" })
      .nullable()
      .default(null)
      .meta({ examples: ["postgres://rouse@db.example.com/rouse"] }),
  })
  .prefault({});

declare module "../../config/config.ts" {
  interface Config {
    server: z.output<typeof server>;
    database: z.output<typeof database>;
  }
}

export const serverSection = defineSection({
  key: "server",
  schema: server,
  secrets: (_, env) => [readVariable(env, "ROUSE_ADMIN_TOKEN"), readVariable(env, "ROUSE_TOKEN"), ...proxySecrets(env)],
});

export const databaseSection = defineSection({
  key: "database",
  schema: database,
  secrets: ({ url }, env) => [readVariable(env, "PGPASSWORD"), ...secretsInUrl(url ?? "")],
});
