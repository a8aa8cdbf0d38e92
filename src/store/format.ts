/** The format version of a database: the number of migrations applied to it. */
import { RouseError } from "../base/errors.ts";
import type { StoreSettings } from "./settings.ts";

/** Refuses a database that this release cannot use, or, when it is only a guest there, would have to migrate. */
export function checkFormat(
  version: number,
  { migrations, shared }: Pick<StoreSettings, "migrations" | "shared">,
): void {
  const formats = `its format is ${version}, and this release uses ${migrations.length}`;
  if (version > migrations.length) {
    throw new RouseError(
      "conflict",
      `The database was written by a newer Rouse: ${formats}. Upgrade Rouse, or restore a backup from before the upgrade.`,
    );
  }
  if (shared && version < migrations.length) {
    throw new RouseError(
      "conflict",
      `The database is not up to date: ${formats}. Start this release's \`rouse serve\` once, then try again.`,
    );
  }
}
