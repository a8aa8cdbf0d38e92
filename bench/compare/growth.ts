/** What is measured of Rouse alone: that it stays the same as its history and its uptime grow. */
import { setTimeout as sleep } from "node:timers/promises";
import { fill, type Sizes } from "../fill.ts";
import { childrenOf, handlesOf, megabytesOf } from "../program.ts";
import type { Server } from "../server.ts";
import { inTurn, median, percentile, timed } from "../statistics.ts";
import { BURST, work } from "./measures.ts";
import type { Model } from "./model.ts";
import { type RouseSubject, startRouse } from "./subjects.ts";

export type Figures = Record<string, number>;

const IN_A_ROW = 50_000;
const CHECKPOINTS = 5;
const REST_MS = 60_000;

/** `use` gets a server whose sweep has caught up with the history, and the figures of that sweep. */
export async function withHistory(
  model: Model,
  url: string | null,
  sizes: Sizes,
  use: (server: Server, sweep: Figures) => Promise<void>,
): Promise<void> {
  const rouse = await startRouse(model, url);
  try {
    const figures: Figures = {};
    await fill(rouse.server.home, url ?? undefined, sizes, async () => {
      Object.assign(figures, await whileSweeping(model, rouse));
    });
    await use(rouse.server, figures);
  } finally {
    await rouse.close();
  }
}

/** A start sweeps, and has every call to add to the totals, as after an upgrade. */
async function whileSweeping(model: Model, rouse: RouseSubject): Promise<Figures> {
  const sweeps = async (): Promise<number> =>
    (await rouse.server.call<{ items: unknown[] }>("/v1/events?type=job.completed&scope=sweep")).items.length;
  const before = await sweeps();
  await rouse.restart();
  const late: number[] = [];
  const ms = await timed(async () => {
    do {
      late.push(...(await work(model, rouse, [0], 0)).late);
      await sleep(1000);
    } while ((await sweeps()) === before);
  });
  return {
    "its length, s": ms / 1000,
    "runs meanwhile": late.length,
    ...spread("from asking for one until its model call", late),
  };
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
