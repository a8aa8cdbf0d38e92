/** What a run has made outside Rouse. */
import { z } from "zod";
import type { Tx } from "../../store/store.ts";
import { changeRun, lockUnfinishedRun, type Run } from "./runs.ts";

export const linkView = z.object({ kind: z.enum(["pull_request", "comment"]), url: z.string() });
export type Link = z.infer<typeof linkView>;

export function linksOf({ links }: Pick<Run, "links">): Link[] {
  return JSON.parse(links);
}

/** It takes the task's lock, so it comes before anything that locks the turn. An ended run gets it too: the thing exists. */
export async function addLink(tx: Tx, runId: string, link: Link): Promise<void> {
  await lockUnfinishedRun(tx, runId);
  const run = await tx.db.selectFrom("runs").selectAll().where("id", "=", runId).executeTakeFirstOrThrow();
  const others = linksOf(run).filter(({ url }) => url !== link.url);
  await changeRun(tx, run, { links: JSON.stringify([...others, link]) });
}
