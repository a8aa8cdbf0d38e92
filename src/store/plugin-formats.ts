/** Each plugin's tables have a format of their own: the number of its migrations that have run. */
import type { Kysely } from "kysely";
import { messageOf, RouseError } from "../base/errors.ts";
import type { Migration, StoreSettings } from "./settings.ts";
import type { Db } from "./store.ts";

export interface PluginStep {
  plugin: string;
  /** What a message calls it. */
  name: string;
  /** The format that it starts from. */
  from: number;
  migrate: Migration;
}

/** The steps that have yet to run, in order. The tables of a plugin that is not loaded are left as they are. */
export async function pendingPluginSteps(db: Db, plugins: StoreSettings["plugins"]): Promise<PluginStep[]> {
  if (plugins.size === 0) return [];
  const formats = await db.selectFrom("plugin_formats").selectAll().execute();
  return [...plugins].flatMap(([plugin, migrations]) => {
    const version = formats.find((format) => format.plugin === plugin)?.version ?? 0;
    if (version > migrations.length) {
      const found = `their format is ${version}, and this one uses ${migrations.length}`;
      const message = `The tables of the plugin ${plugin} were written by a newer version of it: ${found}.`;
      throw new RouseError("conflict", `${message} Upgrade it, or restore a backup from before the upgrade.`);
    }
    return migrations.map((migration, from) => stepOf(plugin, from, migration)).slice(version);
  });
}

function stepOf(plugin: string, from: number, migration: Migration): PluginStep {
  const version = from + 1;
  const name = `Migration ${version} of the plugin ${plugin}`;
  const migrate = async (db: Kysely<unknown>, kind: Parameters<Migration>[1]): Promise<void> => {
    try {
      await migration(db, kind);
    } catch (cause) {
      throw new RouseError("unavailable", `${name} failed, and changed nothing: ${messageOf(cause)}`, { cause });
    }
    await (db as Db)
      .insertInto("plugin_formats")
      .values({ plugin, version })
      .onConflict((conflict) => conflict.column("plugin").doUpdateSet({ version }))
      .execute();
  };
  return { plugin, name, from, migrate };
}
