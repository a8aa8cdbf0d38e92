/**
 * Rouse beside a job queue with an AI SDK. docs/performance.md gives the method.
 *
 * npm run bench -- [compare] [command] [memory] [request] [history] [soak] [kills] [checkout] [reload] [strain]
 *   [--rounds COUNT] [--abuse NAME] [--only sqlite|postgres] [--postgres-bin FOLDER]
 */
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { warmCheckout } from "../checkout.ts";
import { MOST_RATIO, QUICK_MS, READS, TARGETS, timeRead } from "../reads.ts";
import { reloadTaskFiles } from "../reload.ts";
import { ABUSES } from "../strain/abuses.ts";
import { type Strain, underStrain } from "../strain/measure.ts";
import { startCluster } from "./cluster.ts";
import { type Figures, inARow, withHistory } from "./growth.ts";
import { afterKill, commandOutput, waitingRuns } from "./kills.ts";
import { idleMegabytes, work } from "./measures.ts";
import { startModel } from "./model.ts";
import { BASELINE, type Contenders, commandBesideNode, inRounds } from "./rounds.ts";
import { startBaseline, startRouse } from "./subjects.ts";

const PARTS = { compare, command, memory, request, history, soak, kills, checkout, reload, strain };
const DEBIAN = "/usr/lib/postgresql";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "5" },
    only: { type: "string" },
    abuse: { type: "string" },
    "postgres-bin": { type: "string" },
  },
});
const chosen = Object.entries(PARTS).filter(([name]) => positionals.length === 0 || positionals.includes(name));
if (chosen.length < positionals.length) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
const rounds = Number(flags.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error("--rounds takes a whole number, from 1.");
const bin = flags["postgres-bin"] ?? (existsSync(DEBIAN) && `${DEBIAN}/${readdirSync(DEBIAN).at(-1)}/bin`);
if (!bin) throw new Error("The baseline needs PostgreSQL. Give the folder of its initdb with --postgres-bin.");

const model = await startModel();
const cluster = await startCluster(bin);
const databases = [
  { name: "SQLite", create: () => null },
  { name: "PostgreSQL", create: cluster.createDatabase },
].filter(({ name }) => name.toLowerCase().startsWith(flags.only ?? ""));

/** `columns` holds a column for each thing that was measured. */
function show(title: string, columns: Record<string, Figures>): void {
  const rows: Record<string, Figures> = {};
  for (const [column, figures] of Object.entries(columns)) {
    for (const [name, value] of Object.entries(figures)) {
      rows[name] = { ...rows[name], [column]: Number(value.toFixed(value < 20 ? 1 : 0)) };
    }
  }
  console.log(`\n${title}`);
  console.table(rows);
}

async function checkout(): Promise<void> {
  show("A checkout of 10,000 files", { SQLite: await warmCheckout(model) });
}

async function reload(): Promise<void> {
  const columns: Record<string, Figures> = {};
  for (const { name, create } of databases) columns[name] = await reloadTaskFiles(create());
  show("A reload of 1,000 task files", columns);
}

const contenders: Contenders = {
  [BASELINE]: () => startBaseline(model, cluster.createDatabase()),
  ...Object.fromEntries(databases.map(({ name, create }) => [name, () => startRouse(model, create())])),
};

async function compare(): Promise<void> {
  console.log(`\nBeside the baseline, in ${rounds} rounds`);
  console.table(await inRounds(model, contenders, rounds));
}

async function command(): Promise<void> {
  console.log("\nrouse task list beside node -e ''");
  console.table([await commandBesideNode(model, rounds)]);
}

async function memory(): Promise<void> {
  const columns: Record<string, Figures> = {};
  for (const [name, start] of Object.entries(contenders)) {
    const subject = await start();
    try {
      const idle = await idleMegabytes(model, subject);
      columns[name] = { "idle MB": idle, "idle MB of PostgreSQL": name === "SQLite" ? 0 : cluster.megabytes() };
    } finally {
      await subject.close();
    }
  }
  show("Idle memory", columns);
}

/** Providers cache the tools and then the system prompt, up to the first byte that differs. */
async function request(): Promise<void> {
  const rouse = await startRouse(model, null);
  const next = async (): Promise<{ bytes: number; inOrder: string }> => {
    await rouse.restart();
    await work(model, rouse, [0], 0);
    const { tools, messages } = JSON.parse(model.lastBody().toString());
    return { bytes: model.lastBody().length, inOrder: JSON.stringify([tools, messages]) };
  };
  try {
    const [one, other] = [await next(), await next()];
    const shared = Buffer.from(one.inOrder).findIndex((byte, at) => byte !== Buffer.from(other.inOrder)[at]);
    show("The first request under standard", { Rouse: { bytes: one.bytes, "the same in every run": shared } });
  } finally {
    await rouse.close();
  }
}

async function history(): Promise<void> {
  const [few, many] = ["10,000 runs", "1,000,000 runs"];
  for (const { name, create } of databases) {
    await withHistory(model, create(), { tasks: 1000, runs: 10_000 }, (small, smallSweep) =>
      withHistory(model, create(), { tasks: 100_000, runs: 1_000_000 }, async (large, largeSweep) => {
        const rows: Record<string, object> = {};
        for (const [read, path] of Object.entries(READS)) {
          const [before = 0, after = 0] = await timeRead([small, large], path);
          const [ratio, tenths] = [after / before, (value: number) => Number(value.toFixed(1))];
          const target = read in TARGETS && { met: ratio <= MOST_RATIO || after < QUICK_MS };
          rows[read] = { [few]: tenths(before), [many]: tenths(after), ratio: tenths(ratio), ...target };
        }
        console.log(`\nReads with a history, in ms, on ${name}, at a load of ${loadavg()[0]?.toFixed(1)}`);
        console.table(rows);
        show(`The sweep that first adds it up, on ${name}`, { [few]: smallSweep, [many]: largeSweep });
      }),
    );
  }
}

async function soak(): Promise<void> {
  for (const { name, create } of databases) show(`In a row, on ${name}`, await inARow(model, create()));
}

async function kills(): Promise<void> {
  const columns: Record<string, Figures> = {};
  for (const { name, create } of databases) columns[name] = await afterKill(model, create());
  columns.SQLite = { ...columns.SQLite, ...(await waitingRuns(model)), ...(await commandOutput(model)) };
  show("Kills, waiting runs and long output", columns);
}

async function strain(): Promise<void> {
  const abuses = Object.entries(ABUSES).filter(([name]) => name === (flags.abuse ?? name));
  if (abuses.length === 0) throw new Error(`The abuses are ${Object.keys(ABUSES).join(", ")}.`);
  for (const { name, create } of databases) {
    const rows: Record<string, Strain> = {};
    for (const [abuseName, abuse] of abuses) rows[abuseName] = await underStrain(abuse, create());
    console.log(`\nUnder strain, on ${name}`);
    console.table(rows);
    if (Object.values(rows).some(({ met }) => !met)) process.exitCode = 1;
  }
}

try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores`);
  for (const [, part] of chosen) await part();
} finally {
  model.close();
  cluster.stop();
}
