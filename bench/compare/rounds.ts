/** Rouse beside the baseline. The machine's speed swings, so they take turns, and each round gives a ratio of its own. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { MAIN } from "../server.ts";
import { inTurn, median, percentile, timed } from "../statistics.ts";
import { burst, lateness, restartMs } from "./measures.ts";
import type { Model } from "./model.ts";
import { type Subject, startRouse } from "./subjects.ts";

export const BASELINE = "Baseline";
const COMMANDS_A_ROUND = 9;

export type Contenders = Record<string, () => Promise<Subject>>;
type Figure = `${"first burst" | "burst"}, runs/s` | `lateness, ${"median" | "p99"} ms` | "restart, ms";
type Round = Record<Figure, number>;

/** The ratio to the baseline that each database should reach. */
const TARGETS: Partial<Record<Figure, Record<string, number>>> = {
  "burst, runs/s": { SQLite: 3, PostgreSQL: 1.2 },
  "lateness, p99 ms": { SQLite: 1 / 20, PostgreSQL: 1 / 10 },
  "restart, ms": { SQLite: 1.25, PostgreSQL: 1.25 },
};

async function measure(model: Model, start: () => Promise<Subject>): Promise<Round> {
  const subject = await start();
  try {
    const restart = await restartMs(subject);
    const first = await burst(model, subject);
    const second = await burst(model, subject);
    const late = await lateness(model, subject);
    return {
      "first burst, runs/s": first,
      "burst, runs/s": second,
      "lateness, median ms": median(late),
      "lateness, p99 ms": percentile(late, 99),
      "restart, ms": restart,
    };
  } finally {
    await subject.close();
  }
}

export async function inRounds(model: Model, contenders: Contenders, count: number): Promise<object[]> {
  const entries = Object.entries(contenders);
  const rounds = await inTurn(count, async (index) => {
    const round: Record<string, Round> = {};
    const first = index % entries.length;
    for (const [name, start] of [...entries.slice(first), ...entries.slice(0, first)]) {
      round[name] = await measure(model, start);
    }
    return round;
  });
  const figures = Object.keys(rounds[0]?.[BASELINE] ?? {}) as Figure[];
  return figures.flatMap((figure) => {
    const of = (name: string): number[] => rounds.map((round) => round[name]?.[figure] ?? Number.NaN);
    return entries.map(([name]) => ({
      figure,
      of: name,
      median: rounded(median(of(name))),
      ...(name !== BASELINE && ratioOf(of(name), of(BASELINE), TARGETS[figure]?.[name], figure.endsWith("/s"))),
    }));
  });
}

/** `rouse task list` beside a Node that does nothing. */
export async function commandBesideNode(model: Model, count: number): Promise<object> {
  const rouse = await startRouse(model, null);
  const env = { ROUSE_HOME: rouse.server.home };
  const run = (...args: string[]): Promise<number> => timed(() => promisify(execFile)(process.execPath, args, { env }));
  try {
    await rouse.schedule(Array(20).fill(Date.now() + 3_600_000));
    const rounds = await inTurn(count, async () => {
      const pairs = await inTurn(COMMANDS_A_ROUND, async () => [await run("-e", ""), await run(MAIN, "task", "list")]);
      return [0, 1].map((side) => median(pairs.map((pair) => pair[side] ?? Number.NaN)));
    });
    const [bare = [], command = []] = [0, 1].map((side) => rounds.map((round) => round[side] ?? Number.NaN));
    return { "node, ms": rounded(median(bare)), "rouse, ms": rounded(median(command)), ...ratioOf(command, bare, 2) };
  } finally {
    await rouse.close();
  }
}

function ratioOf(values: number[], bases: number[], target: number | undefined, moreIsBetter = false): object {
  const ratios = values.map((value, index) => value / (bases[index] ?? Number.NaN));
  const ratio = median(ratios);
  return {
    ratio: rounded(ratio),
    range: `${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}`,
    ...(target && { target, met: moreIsBetter ? ratio >= target : ratio <= target }),
  };
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
