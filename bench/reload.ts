/** How long `POST /v1/admin/reload` takes with 1,000 task files. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Server } from "./server.ts";
import { inTurn, median, timed } from "./statistics.ts";

const FILES = 1000;
const ZONES = ["UTC", "Europe/Berlin", "America/New_York", "Asia/Tokyo"];

/** In milliseconds. Each task has a schedule of its own. */
export async function reloadTaskFiles(url: string | null): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), "rouse-bench-"));
  const write = (count: number, edition: number): void => {
    for (let index = 0; index < count; index++) {
      const fields = `cron: ${index % 60} ${Math.floor(index / 60)} * * mon-fri\ntimezone: ${ZONES[index % ZONES.length]}`;
      const prompt = `Edition ${edition}.\n${"Summarise yesterday's failed runs.\n".repeat(50)}`;
      writeFileSync(join(folder, `report-${index}.md`), `---\n${fields}\ntoken_budget: 50000\n---\n${prompt}`);
    }
  };
  return Server.during({ database: { url }, tasks: { folder } }, async (server) => {
    const reloadAfter = (count: number, edition: number): Promise<number> => {
      write(count, edition);
      return timed(() => server.call("/v1/admin/reload", "{}"));
    };
    return {
      "all are new, ms": await reloadAfter(FILES, 0),
      "none has changed, median of 5, ms": median(await inTurn(5, () => reloadAfter(0, 0))),
      "one has changed, median of 5, ms": median(await inTurn(5, (turn) => reloadAfter(1, turn + 1))),
      "all have changed, ms": await reloadAfter(FILES, 9),
    };
  }).finally(() => rmSync(folder, { recursive: true }));
}
