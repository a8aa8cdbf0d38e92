/** The titles of the tasks that runs, cards and spend belong to. */
import type { Db } from "../../store/store.ts";

/** By task id. */
export async function titlesOf(db: Db, items: readonly { task_id: string }[]): Promise<Map<string, string>> {
  const ids = [...new Set(items.map(({ task_id }) => task_id))];
  if (ids.length === 0) return new Map();
  const tasks = await db.selectFrom("tasks").select(["id", "title"]).where("id", "in", ids).execute();
  return new Map(tasks.map(({ id, title }) => [id, title]));
}
