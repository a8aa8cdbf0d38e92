/** Format 1 stored a declared task with its variables filled in. Taking their values out is no change to the task. */
import type { Tx } from "../../store/store.ts";
import { commandKey } from "../access/need.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import { needOf } from "../waits/approvals/grants.ts";
import type { DeclaredTask } from "./declared.ts";

/** For a locked task, before it is compared with its entry. Its approvals, pending or remembered, still hold. */
export async function takeValuesOut(tx: Tx, task: Task, { filled, settings }: DeclaredTask): Promise<void> {
  if (task.prompt === filled.prompt && task.prompt !== settings.prompt) {
    await changeTask(tx, task, { prompt: settings.prompt });
  }
  const [old, command] = [task.precheck, settings.precheck];
  if (old === null || command === null || old === command || old !== filled.precheck?.replaceAll("\r\n", "\n")) return;
  const runs = tx.db.selectFrom("runs").select("id").where("task_id", "=", task.id);
  const turns = tx.db.updateTable("turns").set({ precheck: command });
  await turns.where("run_id", "in", runs).where("precheck", "=", old).execute();
  for (const table of ["approvals", "grants"] as const) {
    const rows = await tx.db.selectFrom(table).select(["id", "need"]).where("task_id", "=", task.id).execute();
    for (const row of rows.filter((row) => needOf(row).key === commandKey(old))) {
      const need = JSON.stringify({ ...needOf(row), key: commandKey(command) });
      const shown = table === "approvals" && { arguments: JSON.stringify({ command }) };
      await tx.db
        .updateTable(table)
        .set({ need, ...shown })
        .where("id", "=", row.id)
        .execute();
    }
  }
}
