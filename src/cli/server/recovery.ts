/** What can be done to the database without a token, whether or not the server is running. */
import { systemClock } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { createLog } from "../../base/log.ts";
import { resetAdminToken } from "../../engine/users/users.ts";
import { backupSqlite } from "../../store/backup.ts";
import { openStore } from "../../store/open.ts";
import { home, lastAddress, saveLogin } from "../home.ts";
import { readSettings } from "./settings.ts";

export async function backup(file: string, configFile: string | undefined): Promise<void> {
  if (readSettings(configFile).config.database.url) {
    throw new RouseError("invalid", "This server keeps its data in PostgreSQL. Back that up with pg_dump.");
  }
  await backupSqlite(home(), file);
}

export async function resetAdmin(configFile: string | undefined): Promise<{ url: string | null; token: string }> {
  const { database } = readSettings(configFile).config;
  const log = createLog("silent");
  const store = await openStore({ home: home(), url: database.url, clock: systemClock, log, shared: true });
  try {
    const token = await store.write(resetAdminToken);
    // Not the address in client.json, which may be lost too or, after a login, another server's.
    const url = lastAddress();
    if (url) saveLogin({ url, token });
    return { url, token };
  } finally {
    await store.close();
  }
}
