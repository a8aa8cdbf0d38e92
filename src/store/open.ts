/** Opens the store, loading only the driver that it needs. */
import { migrations } from "./migrations/index.ts";
import type { StoreSettings } from "./settings.ts";
import type { Store } from "./store.ts";

export interface StoreOptions
  extends Pick<StoreSettings, "clock" | "log">,
    Partial<Omit<StoreSettings, "clock" | "log">> {
  home: string;
  /** A PostgreSQL address, or null for SQLite in `home`. */
  url: string | null;
}

export async function openStore(options: StoreOptions): Promise<Store> {
  const { home, url, clock, log, abandoned, shared = false, plugins = new Map() } = options;
  const settings = { clock, log, abandoned, shared, plugins, migrations: options.migrations ?? migrations };
  if (url !== null) return (await import("./postgres/store.ts")).openPostgres(url, settings);
  return (await import("./sqlite/store.ts")).openSqlite(home, settings);
}
