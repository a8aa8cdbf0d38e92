/** A chat's answer as it is written. Its pieces go to the streams of every machine as signals, and are not stored. */
import { systemClock } from "../../base/clock.ts";
import type { MaskedStream } from "../../base/redact.ts";
import type { Tx } from "../../store/store.ts";
import { bodyOf, type MessageRow, saveUnannounced } from "../conversations/messages.ts";
import type { Core } from "../core/core.ts";
import type { Turn } from "../turns/turns.ts";

export interface Delta {
  conversation_id: string;
  turn_id: string;
  /** How many of the agent's messages come before this one in the turn. */
  step: number;
  /** The length of what `text` follows, in UTF-16 units. At 0, the answer starts again. */
  offset: number;
  text: string;
}

/** In real time, since it paces a connection. */
const GATHERING = 100;
/** JSON takes up to six bytes for each character, and that must fit in a signal. */
const LONGEST_PIECE = 1000;

export class LiveAnswer {
  readonly #core: Core;
  readonly #turn: Turn;
  readonly #stopListening: () => void;
  #step: number;
  #soFar: (() => string) | undefined;
  #cancelBatch: (() => void) | undefined;
  #mask: MaskedStream;
  /** What the mask has been given, and what it has let through. */
  #read = "";
  #shown = "";

  constructor(core: Core, turn: Turn, earlier: MessageRow[]) {
    this.#core = core;
    this.#turn = turn;
    this.#step = earlier.filter((row) => row.turn_id === turn.id && bodyOf(row).role === "assistant").length;
    this.#mask = core.redact.stream();
    this.#stopListening = core.store.signals.on("reader", (id) => id === turn.owner_id && this.#sendFrom(0));
  }

  grow(soFar: () => string): void {
    this.#soFar = soFar;
    this.#cancelBatch ??= systemClock.after(GATHERING, () => this.catchUp());
  }

  /** Sends what is new. `whole` is the finished reply, which is masked already. */
  catchUp(whole?: string): void {
    this.#cancelBatch?.();
    this.#cancelBatch = undefined;
    if (whole !== undefined) {
      if (!whole.startsWith(this.#shown)) this.takeBack();
      this.#add(whole.slice(this.#shown.length));
    } else if (this.#soFar) {
      const text = this.#soFar();
      if (!text.startsWith(this.#read)) this.takeBack();
      this.#add(this.#mask.write(text.slice(this.#read.length)));
      this.#read = text;
    }
  }

  /** For a call that failed, or text that turned out to be thinking. */
  takeBack(): void {
    if (this.#shown) this.#send(0, "");
    this.#forget();
  }

  nextStep(): void {
    this.#step++;
    this.#forget();
  }

  /**
   * Saves what was shown of an answer that was stopped. The turn's end is on the stream already, so this is not announced.
   * After the person's next message it is too late, as it would pass for the answer to that.
   */
  async keep(tx: Tx): Promise<void> {
    if (!this.#shown.trim()) return;
    const { conversation_id, seq } = this.#turn;
    // The lock makes a message that is being posted come wholly before or after.
    await tx.db.selectFrom("conversations").select("id").where("id", "=", conversation_id).forUpdate().execute();
    const turns = tx.db.selectFrom("turns").select("id").where("conversation_id", "=", conversation_id);
    if (await turns.where("seq", ">", seq).executeTakeFirst()) return;
    await saveUnannounced(tx, this.#turn, { role: "assistant", text: this.#shown, calls: [] });
  }

  close(): void {
    this.#cancelBatch?.();
    this.#stopListening();
  }

  #forget(): void {
    this.#soFar = undefined;
    this.#mask = this.#core.redact.stream();
    this.#read = this.#shown = "";
  }

  #add(text: string): void {
    this.#shown += text;
    this.#sendFrom(this.#shown.length - text.length);
  }

  #sendFrom(start: number): void {
    for (let at = start; at < this.#shown.length; ) {
      // A client in another language may refuse half a character.
      const piece = this.#shown.slice(at, at + LONGEST_PIECE).replace(/(?<=.)[\ud800-\udbff]$/s, "");
      this.#send(at, piece);
      at += piece.length;
    }
  }

  #send(offset: number, text: string): void {
    const { id: turn_id, conversation_id, owner_id } = this.#turn;
    const delta: Delta = { conversation_id, turn_id, step: this.#step, offset, text };
    this.#core.store.signal("delta", `${owner_id} ${JSON.stringify(delta)}`);
  }
}

/** Hands over these owners' deltas one at a time, beginning with all that is written so far. Returns a way to stop. */
export function hearDeltas(
  { store, log }: Core,
  owners: () => string[],
  hear: (owner: string, delta: Delta) => Promise<unknown>,
): () => void {
  let last: Promise<unknown> = Promise.resolve();
  const stop = store.signals.on("delta", (signal) => {
    const owner = signal.slice(0, signal.indexOf(" "));
    if (!owners().includes(owner)) return;
    last = last
      .then(() => hear(owner, JSON.parse(signal.slice(owner.length))))
      .catch((err: unknown) => log.debug({ err }, "a delta was not delivered"));
  });
  for (const owner of owners()) store.signal("reader", owner);
  return stop;
}
