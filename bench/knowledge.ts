/**
 * Ingests a folder and one ten times as large with `rouse kb ingest`, then searches the larger. It needs Linux.
 *
 * npm run bench:knowledge -- [--documents 50000] [--postgres URL_OF_AN_EMPTY_DATABASE]
 */
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { peakMegabytesOf } from "./program.ts";
import { MAIN, Server } from "./server.ts";
import { inTurn, median, timed } from "./statistics.ts";

const { values: flags } = parseArgs({
  options: { documents: { type: "string", default: "50000" }, postgres: { type: "string" } },
});
const [VOCABULARY, WORDS_PER_DOCUMENT, REPEATS] = [50_000, 250, 15];

/** By its rank: the first few are in every document, as in real text. */
const word = (rank: number): string => `w${rank.toString(36)}o`;
const words = (...ranks: number[]): string => ranks.map(word).join(" ");

const SEARCHES = {
  "A rare word": words(40_000),
  "The commonest word": words(1),
  "Three of the commonest": words(1, 2, 3),
  "Two middling words": words(150, 200),
  "A common and a rare word": words(1, 40_000),
  "A word that none has": "absent",
  "Common words and one that none has": `${words(1, 2, 3)} absent`,
  "Eight words that none has together": words(1, 2, 5, 30, 200, 900, 7000, 40_000),
};

function writeFolder(folder: string, count: number): void {
  let seed = 1;
  const next = (): string => {
    seed = (seed * 48_271) % 2_147_483_647;
    return word(Math.floor(VOCABULARY ** (seed / 2_147_483_647)));
  };
  for (let index = 0; index < count; index++) {
    const inner = join(folder, `part-${Math.floor(index / 500)}`);
    if (index % 500 === 0) mkdirSync(inner, { recursive: true });
    writeFileSync(join(inner, `${index}.md`), Array.from({ length: WORDS_PER_DOCUMENT }, next).join(" "));
  }
}

async function ingest(server: Server, name: string, count: number): Promise<object> {
  const { home } = server;
  writeFolder(join(home, name), count);
  const start = performance.now();
  const command = spawn(process.execPath, [MAIN, "kb", "ingest", name, join(home, name)], {
    env: { ROUSE_HOME: home },
    stdio: ["ignore", "inherit", "ignore"],
  });
  let [commandPeak, slowest] = [0, 0];
  while (command.exitCode === null && command.signalCode === null) {
    commandPeak = Math.max(commandPeak, peakMegabytesOf(command.pid ?? 0));
    slowest = Math.max(slowest, await timed(() => server.call("/v1/tasks")));
    await sleep(100);
  }
  if (command.exitCode !== 0) throw new Error("The ingest failed.");
  return {
    seconds: Math.round((performance.now() - start) / 1000),
    "command's peak MB": commandPeak,
    "server's peak MB": peakMegabytesOf(server.program.pid),
    "slowest other request ms": Math.round(slowest),
  };
}

async function search(server: Server, query: string): Promise<object> {
  const once = () => server.call<{ items: unknown[] }>("/v1/documents/search", JSON.stringify({ kb: "large", query }));
  // A warm-up, which is not reported.
  const { items } = await once();
  const times = await inTurn(REPEATS, () => timed(once).then(Math.round));
  return { "median ms": median(times), "slowest ms": Math.max(...times), items: items.length };
}

await Server.during({ database: { url: flags.postgres ?? null } }, async (server) => {
  const count = Number(flags.documents);
  console.log(`${flags.postgres ? "PostgreSQL" : "SQLite"}: documents of ${WORDS_PER_DOCUMENT} words`);
  console.table({
    [`${count / 10} documents`]: await ingest(server, "small", count / 10),
    [`${count} documents`]: await ingest(server, "large", count),
  });
  const figures: Record<string, object> = {};
  for (const [name, query] of Object.entries(SEARCHES)) figures[name] = await search(server, query);
  console.table(figures);
});
