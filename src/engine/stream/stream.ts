/** The live stream of a user and their teams: messages, cards, approvals, questions and ended chat turns, from whichever machine wrote them. */
import type { SelectQueryBuilder } from "kysely";
import { SECOND, sleep, systemClock } from "../../base/clock.ts";
import { repeat } from "../../base/repeat.ts";
import type { Db } from "../../store/store.ts";
import type { RowOf, Tables } from "../../store/tables.ts";
import { type TurnView, viewTurn } from "../chats/chat.ts";
import { type Delta, hearDeltas } from "../chats/live-answer.ts";
import { type MessageView, viewMessage } from "../conversations/messages.ts";
import type { Core } from "../core/core.ts";
import { type CardView, viewCards } from "../runs/cards.ts";
import { isMember, teamsOf } from "../teams/teams.ts";
import { type ApprovalView, viewApproval } from "../waits/approvals/approvals.ts";
import { type QuestionView, viewQuestion } from "../waits/questions/questions.ts";
import { outwaitWriters } from "./writers.ts";

export type StreamEvent = { id: number } & (
  | { type: "message"; data: MessageView }
  | { type: "card"; data: CardView }
  | { type: "approval"; data: ApprovalView }
  | { type: "question"; data: QuestionView }
  | { type: "turn"; data: TurnView }
);

export interface Following {
  userId: string;
  /** The id of the last event that was received. Without it, the stream starts now. */
  after?: number;
  only?: StreamEvent["type"];
  /** Awaited before each batch is read, so that one user's many streams can take turns. */
  takeTurn?(): Promise<void> | undefined;
  /** Awaited, so that a slow reader holds back its own stream and nothing else. */
  deliver(event: StreamEvent): void | Promise<void>;
  /** Asks for chats' answers as they are written. */
  deliverDelta?(delta: Delta): void | Promise<void>;
}

type Entry = RowOf<"feed">;
type Entries = SelectQueryBuilder<Tables, "feed", object>;

/** A reader that has stalled keeps its batch in memory, and a message can be long. */
const BATCH = 25;
/** A pause after sending, in real time, so that a busy stream is read in batches. */
const GATHERING = 40;
const LOOK_AGAIN = 5 * SECOND;

/** Resolves once nothing that happens later can be missed. `position` is the `after` that stands for that moment. */
export async function follow(core: Core, following: Following): Promise<{ position: number; stop(): Promise<void> }> {
  const { store } = core;
  const { userId, after, only, deliver, deliverDelta } = following;
  let owners = [userId];
  async function feed(): Promise<Entries> {
    owners = [userId, ...(await teamsOf(store.db, userId)).map(({ id }) => id)];
    return store.db.selectFrom("feed").where("owner_id", "in", owners);
  }
  const newest = async (entries: Entries): Promise<number> =>
    (await entries.select("seq").orderBy("seq", "desc").limit(1).executeTakeFirst())?.seq ?? 0;
  const position = Math.min(after ?? Infinity, await newest(await feed()));
  if (position !== after) await outwaitWriters(store);

  /** A slow reader can leave a team while something of the team's is on its way. */
  const maySee = async (owner: string): Promise<boolean> => owner === userId || isMember(store.db, owner, userId);

  // Entries go out strictly in order, so any id that a client holds stands for all that came before it.
  let sent = position;
  const reader = repeat(core, "following a stream", async (stopping) => {
    await following.takeTurn?.();
    let unsent = (await feed()).where("seq", ">", sent);
    if (only) unsent = unsent.where("kind", "=", only);
    // SQLite commits in order.
    if (store.kind === "postgres") {
      const last = await newest(unsent);
      if (last === 0 || !(await outwaitWriters(store, stopping))) return LOOK_AGAIN;
      unsent = unsent.where("seq", "<=", last);
    }
    const fresh = await unsent.selectAll().orderBy("seq").limit(BATCH).execute();
    for (const event of await eventsOf(store.db, fresh, core.clock.now())) {
      const owner = fresh.find(({ seq }) => seq === event.id)?.owner_id ?? "";
      if (await maySee(owner)) await deliver(event);
    }
    sent = fresh.at(-1)?.seq ?? sent;
    if (fresh.length === BATCH) return 0;
    if (fresh.length > 0) await sleep(systemClock, GATHERING);
    return LOOK_AGAIN;
  });
  const stopListening = store.signals.on("feed", (id) => owners.includes(id) && reader.wake());
  const stopHearing =
    deliverDelta &&
    hearDeltas(
      core,
      () => owners,
      async (owner, delta) => (await maySee(owner)) && deliverDelta(delta),
    );
  return {
    position,
    stop() {
      stopHearing?.();
      stopListening();
      return reader.stop();
    },
  };
}

async function eventsOf(db: Db, entries: Entry[], now: number): Promise<StreamEvent[]> {
  async function load<Table extends "messages" | "cards" | "turns" | "approvals" | "questions">(
    table: Table,
    kind: Entry["kind"],
  ): Promise<RowOf<Table>[]> {
    const ids = entries.filter((entry) => entry.kind === kind).map((entry) => entry.ref_id);
    if (ids.length === 0) return [];
    const rows = await db
      .selectFrom(table as "messages")
      .selectAll()
      .where("id", "in", ids)
      .execute();
    return rows as RowOf<Table>[];
  }
  const events = new Map<string, Omit<StreamEvent, "id">>();
  for (const row of await load("messages", "message")) events.set(row.id, { type: "message", data: viewMessage(row) });
  for (const row of await load("turns", "turn")) events.set(row.id, { type: "turn", data: viewTurn(row) });
  for (const row of await load("approvals", "approval"))
    events.set(row.id, { type: "approval", data: viewApproval(row) });
  for (const row of await load("questions", "question"))
    events.set(row.id, { type: "question", data: viewQuestion(row, now) });
  for (const data of await viewCards(db, await load("cards", "card"))) events.set(data.card_id, { type: "card", data });
  // What an entry refers to may have been purged.
  return entries.flatMap(({ seq, ref_id }) =>
    events.has(ref_id) ? [{ id: seq, ...events.get(ref_id) } as StreamEvent] : [],
  );
}
