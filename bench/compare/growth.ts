/** What is measured of Rouse alone: that it stays the same as its history and its uptime grow. */
import { setTimeout as sleep } from "node:timers/promises";
import { DAYS, fill, type Sizes } from "../fill.ts";
import { childrenOf, handlesOf, megabytesOf } from "../program.ts";
import { READS, timeRead } from "../reads.ts";
import { inTurn, median, percentile } from "../statistics.ts";
import { BURST, idleMegabytes, lateness, work } from "./measures.ts";
import type { Model } from "./model.ts";
import { type RouseSubject, startRouse } from "./subjects.ts";

export type Figures = Record<string, number>;

const IN_A_ROW = 50_000;
const CHECKPOINTS = 5;
const REST_MS = 60_000;

export async function withHistory(model: Model, url: string | null, sizes: Sizes): Promise<Figures> {
  const rouse = await startRouse(model, url);
  try {
    await fill(rouse.server.home, url ?? undefined, sizes);
    const figures: Figures = { "idle MB": await idleMegabytes(model, rouse), "restart ms": rouse.program.startMs };
    Object.assign(figures, spread("lateness", await lateness(model, rouse)));
    for (const [name, path] of Object.entries(READS)) figures[`${name}, ms`] = await timeRead(rouse.server, path);
    return { ...figures, ...(await whileSweeping(model, rouse)) };
  } finally {
    await rouse.close();
  }
}

/** A start with a shorter retention has two thirds of the history to purge. */
async function whileSweeping(model: Model, rouse: RouseSubject): Promise<Figures> {
  const sweeps = async (): Promise<number> =>
    (await rouse.server.call<{ items: unknown[] }>("/v1/events?type=job.completed&scope=sweep")).items.length;
  const before = await sweeps();
  const args = { run_history_retention_days: DAYS / 3 };
  await rouse.server.restart({ plugins: [{ module: "rouse/task-tools", args }] });
  const late: number[] = [];
  while ((await sweeps()) === before && late.length < 100) late.push(...(await work(model, rouse, [0], 500)).late);
  return { ...spread("lateness during a sweep", late), "runs during a sweep": late.length };
}

function spread(name: string, late: number[]): Figures {
  return { [`${name}, median ms`]: median(late), [`${name}, p99 ms`]: percentile(late, 99) };
}

export async function inARow(model: Model, url: string | null): Promise<Record<string, Figures>> {
  const rouse = await startRouse(model, url);
  const { pid } = rouse.program;
  const held = (): Figures => ({ MB: megabytesOf(pid), handles: handlesOf(pid), children: childrenOf(pid).length });
  const stretch = IN_A_ROW / CHECKPOINTS;
  try {
    const rows = await inTurn(CHECKPOINTS, async (index) => {
      const samples = await inTurn(stretch / BURST, async () => {
        await work(model, rouse, Array(BURST).fill(0), 0);
        return megabytesOf(pid);
      });
      return [`${(index + 1) * stretch} runs`, { ...held(), MB: median(samples) }] as const;
    });
    await sleep(REST_MS);
    return { ...Object.fromEntries(rows), "a minute later": held() };
  } finally {
    await rouse.close();
  }
}
