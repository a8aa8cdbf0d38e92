/** Disabling a user, which stops everything that they had going. */

import { z } from "zod";
import { RouseError } from "../../base/errors.ts";
import { finishChatTurn } from "../chats/chat.ts";
import { sendBackground } from "../core/background.ts";
import type { Core } from "../core/core.ts";
import { operation } from "../core/operation.ts";
import { noting } from "../lifecycle/changes.ts";
import { pauseTask, withTask } from "../lifecycle/lifecycle.ts";
import { finishRun } from "../runs/finish.ts";
import { UNFINISHED } from "../turns/turns.ts";
import { userView, viewUser } from "../users/operations.ts";
import { issueToken } from "../users/tokens.ts";
import { ADMIN, findUser } from "../users/users.ts";

const byId = z.strictObject({ user_id: z.string().describe("The user's id or name") });

export const userAdminOperations = [
  operation({
    name: "disable_user",
    description: "Revokes a user's tokens, pauses their tasks and cancels their runs.",
    route: { method: "POST", path: "/v1/users/{user_id}/disable" },
    audience: "admins",
    effect: "change",
    input: byId,
    output: userView,
    async handle({ user_id }, context) {
      const user = await context.write(async (tx) => {
        const found = await findUser(tx.db, user_id);
        if (found.team)
          throw new RouseError("conflict", `${found.name} is a team. Pause its tasks, or remove its members.`);
        if (found.name === ADMIN) throw new RouseError("conflict", "admin cannot be disabled: it is the way back in.");
        const disabled_at = found.disabled_at ?? tx.now;
        await tx.db.updateTable("users").set({ disabled_at }).where("id", "=", found.id).execute();
        await tx.db.deleteFrom("tokens").where("owner_id", "=", found.id).execute();
        // The rest takes a transaction a task. The job finishes it if this process dies first.
        await sendBackground(context, tx, "stop_user", found.id);
        return viewUser({ ...found, disabled_at });
      });
      await stopWorkOf(context, user.user_id);
      return user;
    },
  }),
  operation({
    name: "enable_user",
    description: "Lets a disabled user back in, with a new token. Their tasks stay paused.",
    route: { method: "POST", path: "/v1/users/{user_id}/enable" },
    audience: "admins",
    effect: "change",
    input: byId,
    showsSecret: true,
    output: userView.extend({ token: z.string() }),
    handle: ({ user_id }, { write }) =>
      write(async (tx) => {
        const user = await findUser(tx.db, user_id);
        if (user.disabled_at === null) throw new RouseError("conflict", `${user.name} is not disabled.`);
        await tx.db.updateTable("users").set({ disabled_at: null }).where("id", "=", user.id).execute();
        return { ...viewUser({ ...user, disabled_at: null }), token: (await issueToken(tx, user.id)).token };
      }),
  }),
] as const;

export async function stopWorkOf(core: Core, userId: string): Promise<void> {
  const { store } = core;
  if ((await findUser(store.db, userId)).disabled_at === null) return;
  const ending = { status: "cancelled", error: "Its owner was disabled." } as const;

  async function cancelRuns(): Promise<void> {
    const runs = await store.db
      .selectFrom("runs")
      .select("id")
      .where("owner_id", "=", userId)
      .where("status", "in", ["queued", "running"])
      // Newest first, so that ending one run does not release the next.
      .orderBy("seq", "desc")
      .execute();
    for (const { id } of runs) await store.write((tx) => finishRun(core, tx, id, ending));
  }

  await cancelRuns();
  const active = store.db
    .selectFrom("tasks")
    .select("id")
    .where("owner_id", "=", userId)
    .where("status", "=", "active");
  for (const { id } of await active.execute()) {
    await withTask(
      core,
      userId,
      id,
      async (tx, task) =>
        task.status === "active" && noting(core, tx, task, ["rouse", "paused"], () => pauseTask(core, tx, task)),
    );
  }
  // A task may have fired in between.
  await cancelRuns();
  const chats = store.db.selectFrom("turns").select("id").where("owner_id", "=", userId).where(UNFINISHED);
  for (const { id } of await chats.where("run_id", "is", null).execute()) {
    await store.write((tx) => finishChatTurn(core, tx, id, ending));
  }
}
