/** What a kill, runs that wait for a person, and a command that floods its output each cost. */
import { setTimeout as sleep } from "node:timers/promises";
import { megabytesOf, peakMegabytesOf } from "../program.ts";
import { inTurn, median, timed } from "../statistics.ts";
import type { Figures } from "./growth.ts";
import { BURST, IDLE_MS, work } from "./measures.ts";
import { type Model, shellCall } from "./model.ts";
import { startRouse } from "./subjects.ts";

/** From a SIGKILL in the middle of a model call, with a new start at once, until the call is made again. */
export async function afterKill(model: Model, url: string | null): Promise<Figures> {
  const rouse = await startRouse(model, url);
  try {
    const times = await inTurn(3, async () => {
      model.script.push(null);
      await Promise.all([model.hear(1), rouse.schedule([Date.now()])]);
      await rouse.program.stop("SIGKILL");
      const time = await timed(() => Promise.all([model.hear(1), rouse.restart()]));
      while (!(await rouse.isDone())) await sleep(10);
      return time;
    });
    return { "a run goes on after a kill, median ms": median(times) };
  } finally {
    await rouse.close();
  }
}

/** Under `standard`, a command waits for an approval. */
export async function waitingRuns(model: Model): Promise<Figures> {
  const rouse = await startRouse(model, null);
  const waiting = async (): Promise<number> =>
    (await rouse.server.call<{ approvals: { total: number } }>("/v1/overview")).approvals.total;
  const idle = async (): Promise<number> => {
    await rouse.restart();
    await sleep(IDLE_MS);
    return megabytesOf(rouse.program.pid);
  };
  try {
    const none = await idle();
    model.script.push(...Array(BURST).fill(shellCall("true")));
    await rouse.schedule(Array(BURST).fill(Date.now()));
    while ((await waiting()) < BURST) await sleep(100);
    return { "MB after a start, no run waiting": none, "MB after a start, 1,000 waiting": await idle() };
  } finally {
    await rouse.close();
  }
}

export async function commandOutput(model: Model): Promise<Figures> {
  const standard = { allow: ["shell"], shell: { sandbox: "none" } };
  const rouse = await startRouse(model, null, { access_profiles: { standard } });
  const figures: Figures = {};
  try {
    for (const size of ["1MB", "1GB", "4GB"]) {
      model.script.push(shellCall(`yes | head -c ${size}`));
      await work(model, rouse, [0], 0);
      if (!model.lastBody().includes("y\\ny\\n")) throw new Error("The command did not run.");
      figures[`peak MB after ${size} of output`] = peakMegabytesOf(rouse.program.pid);
    }
    return figures;
  } finally {
    await rouse.close();
  }
}
