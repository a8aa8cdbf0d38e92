/** What a start reads from the file and the environment. `rouse check` reads the same. */

import { RouseError } from "../../base/errors.ts";
import { LOG_LEVELS, type LogLevel } from "../../base/log.ts";
import type { Config } from "../../config/config.ts";
import { builtInPlugins } from "../../plugins/built-in.ts";
import { DEMO_MODEL, DEMO_NOTE } from "../../providers/demo.ts";
import { type ConfigOptions, loadConfig } from "../../sections.ts";
import { checkToken, home, variable } from "../home.ts";

interface Settings {
  config: Config;
  logLevel: LogLevel;
  adminToken: string | undefined;
}

export function readSettings(file: string | undefined, more: Partial<ConfigOptions> = {}): Settings {
  const adminToken = variable("ROUSE_ADMIN_TOKEN");
  return {
    config: loadConfig({ file, env: process.env, plugins: builtInPlugins, ...more, home: home() }),
    logLevel: readLogLevel(),
    adminToken: adminToken && checkToken(adminToken, "ROUSE_ADMIN_TOKEN"),
  };
}

function readLogLevel(): LogLevel {
  const wanted = variable("ROUSE_LOG_LEVEL") ?? (process.stderr.isTTY ? "warn" : "info");
  const level = LOG_LEVELS.find((known) => known === wanted.toLowerCase());
  if (level) return level;
  throw new RouseError("invalid", `ROUSE_LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}; got "${wanted}".`);
}

export function describeSettings({ config }: Settings): string {
  return [
    `Config: ${config.file ?? "none, so the defaults apply"}`,
    `Data:   ${config.database.url ? "PostgreSQL" : `SQLite, in ${home()}`}`,
    `Model:  ${config.model}`,
    ...(config.model === DEMO_MODEL ? ["", DEMO_NOTE] : []),
  ].join("\n");
}
