/** Wake-ups that follow a commit. One may be lost, so every listener also looks on a timer. */

/**
 * - `schedule`: some task's next fire may be earlier than it was.
 * - `queue`: the named queue has a new job.
 * - `turn`: the turn with this id was ended.
 * - `run`: the run with this id finished.
 * - `cost`: a model call under a cost limit has ended.
 * - `feed`: the user with this id has something new on their stream.
 * - `channel`: a delivery to the channel of this name was queued or tried.
 * - `health`: some task may be overdue earlier than it was to be.
 * - `reload`: a machine has begun a reload, which the others follow.
 * - `delta`: a chat's answer has grown. In place of an id, it carries the piece.
 * - `reader`: the user or team with this id has a new reader of deltas, who has missed those so far.
 */
export type Topic =
  "schedule" | "queue" | "turn" | "run" | "cost" | "feed" | "channel" | "health" | "reload" | "delta" | "reader";

export class Signals {
  readonly #listeners = new Map<Topic, Set<(id: string) => void>>();

  /** Returns a function that stops listening. */
  on(topic: Topic, listener: (id: string) => void): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** For the store alone. Everything else calls `tx.signal` or `store.signal`. */
  deliver(topic: Topic, id: string): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener(id);
  }
}
