/** The reads behind the web app's pages, for a history that `fill.ts` wrote. */
import { BUSY_TASK, DAYS } from "./fill.ts";
import type { Server } from "./server.ts";
import { inTurn, median, timed } from "./statistics.ts";

function spend(days: number): string {
  return `/v1/usage?since=${new Date(Date.now() - (days - 1) * 86_400_000).toISOString().slice(0, 10)}`;
}

const tasks = "/v1/tasks?limit=30";
const runs = "/v1/runs?limit=30";
const history = `${runs}&task_id=${BUSY_TASK}`;

/** Each must take at most `MOST_RATIO` times as long with a hundred times the history, or under `QUICK_MS`. */
export const TARGETS = {
  Today: "/v1/overview",
  "Tasks, search": `${tasks}&search=report+12`,
  "Tasks, search that finds none": `${tasks}&search=absent`,
  [`Spend, ${DAYS} days`]: spend(DAYS),
};
export const MOST_RATIO = 3;
export const QUICK_MS = 50;

export const READS = {
  ...TARGETS,
  Tasks: tasks,
  "Tasks, active": `${tasks}&status=active`,
  "Tasks, paused": `${tasks}&status=paused`,
  "Tasks, on an event": `${tasks}&kind=event`,
  "Tasks, status and kind that none has": `${tasks}&status=active&kind=once`,
  "Tasks, active, search that finds none": `${tasks}&status=active&search=absent`,
  "A task": `/v1/tasks/${BUSY_TASK}`,
  History: history,
  "History, failed": `${history}&status=failed`,
  "History, status that none has": `${history}&status=running`,
  "History of a quiet task, succeeded": `${runs}&task_id=task_2&status=succeeded`,
  Runs: runs,
  "Runs, failed": `${runs}&status=failed`,
  "Runs, status that none has": `${runs}&status=running`,
  "Spend, 7 days": spend(7),
  "Spend, 30 days": spend(30),
};

/** For each server the median of nine, in milliseconds, after one that warms up. They take turns, to meet the same load. */
export async function timeRead(servers: Server[], path: string): Promise<number[]> {
  const times = servers.map((): number[] => []);
  await inTurn(10, async () => {
    for (const [index, server] of servers.entries()) times[index]?.push(await timed(() => server.call(path)));
  });
  return times.map((own) => median(own.slice(1)));
}
