import { checkFormat } from "../../../store/format.ts";
import { migrations } from "../../../store/migrations/index.ts";
import { pendingPluginSteps } from "../../../store/plugin-formats.ts";
import type { Db } from "../../../store/store.ts";
import type { Subject } from "../../check.ts";

/** What the next start will do with a database of this format. It throws what that start would. */
export async function describeFormat(version: number, db: Db, plugins: Subject["migrations"]): Promise<string> {
  checkFormat(version, { migrations, shared: false });
  if (version === 0) return "It is empty, and the first start fills it.";
  const isBehind = (await pendingPluginSteps(db, plugins)).length > 0 || version < migrations.length;
  return isBehind ? "The next start upgrades it." : "It is up to date.";
}
