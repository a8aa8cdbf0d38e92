/**
 * Keeps chat apps up with what happens in Rouse: a turn's answer or approval goes there, and a settled request's message
 * is changed. It goes by what is stored, so it does not matter where a thing was decided, or by which machine.
 */
import { SECOND } from "../../base/clock.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import type { Db, Tx } from "../../store/store.ts";
import { bodyOf, messagesOf } from "../conversations/messages.ts";
import type { Core } from "../core/core.ts";
import { accountsOf, botOf } from "../notices/accounts.ts";
import { queueAt } from "../notices/deliveries.ts";
import type { Notice } from "../notices/notice.ts";
import type { Turn } from "../turns/turns.ts";

const LOOK_AGAIN = 5 * SECOND;
const BATCH = 50;

export function followForApps(core: Core): Repeating {
  const hasBots = (): boolean => Object.values(core.config.channels).some(botOf);
  const loop = repeat(core, "following for chat apps", async () => {
    if (!hasBots()) return 12 * LOOK_AGAIN;
    return Math.max(await changeSettled(core), await answerTurns(core)) < BATCH ? LOOK_AGAIN : 0;
  });
  const stopListening = core.store.signals.on("feed", () => hasBots() && loop.wake());
  return {
    wake: loop.wake,
    stop() {
      stopListening();
      return loop.stop();
    },
  };
}

async function changeSettled(core: Core): Promise<number> {
  const { db } = core.store;
  const settled = await db
    .selectFrom("bot_messages")
    .selectAll()
    .where("pending_id", "is not", null)
    .where("pending_id", "not in", db.selectFrom("approvals").select("id").where("settled_at", "is", null))
    .where("pending_id", "not in", db.selectFrom("questions").select("id").where("settled_at", "is", null))
    .limit(BATCH)
    .execute();
  for (const { id, owner_id, task_id, channel, account, chat, message, notice } of settled) {
    await core.store.write(async (tx) => {
      const open = tx.db.updateTable("bot_messages").where("id", "=", id).where("pending_id", "is not", null);
      if (!(await open.set({ pending_id: null }).returning("id").executeTakeFirst())) return;
      const bot = botOf(core.config.channels[channel]);
      // An account that has lost its link must not read the answer, or the reason for a denial.
      if (!bot || (account && !(await accountsOf(tx.db, bot, owner_id, tx.now)).includes(account))) return;
      await queueAt(core, tx, { owner_id, task_id, channel }, { edits: { chat, message } }, JSON.parse(notice));
    });
  }
  return settled.length;
}

async function answerTurns(core: Core): Promise<number> {
  const moved = await core.store.db
    .selectFrom("bot_turns")
    .leftJoin("turns", "turns.id", "turn_id")
    .select("turn_id")
    .where((eb) =>
      eb.or([
        eb(eb.fn.coalesce("status", eb.val("ended")), "=", "ended"),
        eb("waiting_for", "=", "approval").and(eb.fn.coalesce("asked", eb.val("")), "!=", eb.ref("waiting_on")),
      ]),
    )
    .limit(BATCH)
    .execute();
  for (const { turn_id } of moved) await core.store.write((tx) => answer(core, tx, turn_id));
  return moved.length;
}

async function answer(core: Core, tx: Tx, id: string): Promise<void> {
  const { db } = tx;
  const from = await db.selectFrom("bot_turns").selectAll().where("turn_id", "=", id).forUpdate().executeTakeFirst();
  const turn = await db.selectFrom("turns").selectAll().where("id", "=", id).executeTakeFirst();
  const asked = turn?.waiting_for === "approval" ? turn.waiting_on : null;
  if (!turn || turn.status === "ended") await db.deleteFrom("bot_turns").where("turn_id", "=", id).execute();
  else if (asked && asked !== from?.asked)
    await db.updateTable("bot_turns").set({ asked }).where("turn_id", "=", id).execute();
  else return;
  if (!from || !turn) return;
  const address = { owner_id: turn.owner_id, task_id: null, channel: from.channel };
  await queueAt(core, tx, address, JSON.parse(from.place), await noticeOf(db, turn, asked));
}

async function noticeOf(db: Db, turn: Turn, approval_id: string | null): Promise<Notice> {
  const { id, conversation_id, ending, error_kind, error } = turn;
  const about = { heading: "", path: `/chat/${conversation_id}`, facts: { conversation_id } };
  if (approval_id) {
    const facts = { conversation_id, approval_id };
    return { type: "approval", heading: "Waiting for approval", text: "", path: `/approvals/${approval_id}`, facts };
  }
  if (ending !== "succeeded") {
    return {
      ...about,
      type: "failure",
      text: ending === "failed" ? `That failed (${error_kind}): ${error}` : "Stopped.",
    };
  }
  const own = (await messagesOf(db, conversation_id)).filter(({ turn_id }) => turn_id === id).map(bodyOf);
  return { ...about, type: "answer", text: own.findLast(({ role }) => role === "assistant")?.text ?? "" };
}
