/** A goal's items and findings in its owner's knowledge base. A note never changes, so writing one twice is harmless. */
import { type Origin, type PluginApi, type PluginData, RouseError } from "../../plugin.ts";
import { changeItem, type Goal, type Item, type Tables } from "./tables.ts";

export function folderOf(goalId: string): string {
  return `goals/${goalId}`;
}

export function pathOf({ goal_id, number }: Pick<Item, "goal_id" | "number">, note: "item" | "findings"): string {
  return `${folderOf(goal_id)}/${note}-${number}.md`;
}

export function latestNote({ status }: Pick<Item, "status">): "item" | "findings" {
  return status === "done" ? "findings" : "item";
}

/** A refusal, such as for a disabled owner, or a fault does not hold the goal up. Its next step tries again. */
export async function fileNotes(
  api: PluginApi,
  data: PluginData<Tables>,
  goal: Goal,
  items: readonly Item[],
  origin: Origin,
): Promise<void> {
  const unfiled = items.filter((item) => item.filed !== latestNote(item));
  if (unfiled.length === 0) return;
  try {
    const owner = await api.actFor(goal.owner_id, origin);
    for (const item of unfiled) {
      const { filed, text, result } = item;
      if (filed === "nothing") await api.call("kb_write", { path: pathOf(item, "item"), text }, owner);
      if (latestNote(item) === "item") continue;
      await api.call("kb_write", { path: pathOf(item, "findings"), text: `${text}\n\n${result}` }, owner);
    }
  } catch (err) {
    if (err instanceof RouseError && err.code === "unavailable") throw err;
    api.log.warn({ err, goal_id: goal.id }, "a goal's notes could not be written to the knowledge base");
    return;
  }
  await data.write(origin, async (tx) => {
    await tx.runs.lockSeries(goal.task_id);
    for (const item of unfiled) await changeItem(tx, item, { filed: latestNote(item) });
  });
}
