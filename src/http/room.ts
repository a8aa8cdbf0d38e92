/** The memory that bodies on their way in or out may take: so much for each user or source, and so much for all. */

export const MEGABYTE = 1024 * 1024;
/**
 * A body up to this size is never refused for want of room.
 * @limit Sign-in and the API: The size up to which a request body is never refused for lack of memory (bytes)
 */
export const ORDINARY = 64 * 1024;
/**
 * Room for two of the largest requests. Parsing a body takes a few times its size.
 * @limit Sign-in and the API: Request bodies in progress for one user or webhook source, and likewise large unread answers; past it, the oldest is dropped (bytes)
 */
const FOR_ONE = 50 * MEGABYTE;
/** @limit Sign-in and the API: Request bodies in progress for all users together, and likewise large unread answers (bytes) */
const FOR_ALL = 100 * MEGABYTE;

export interface Place {
  /** False if there is no room, even with all older bodies dropped. It is counted either way, until it leaves. */
  take(bytes: number): boolean;
  /** The body is whole and in use, so it can no longer be dropped. */
  settle(): void;
  leave(): void;
}

interface Share {
  bytes: number;
  /** Oldest first. */
  unsettled: Set<() => void>;
}

/** The oldest bodies make way, or those that have stalled would keep out the ones that come quickly. */
export class Room {
  readonly #shares = new Map<string, Share>();
  #bytes = 0;

  enter(holder: string, onDropped: () => void): Place {
    const share = this.#shares.get(holder) ?? { bytes: 0, unsettled: new Set() };
    this.#shares.set(holder, share);
    let held = 0;
    const count = (bytes: number): void => {
      held += bytes;
      share.bytes += bytes;
      this.#bytes += bytes;
    };
    const settle = (): void => void share.unsettled.delete(drop);
    const leave = (): void => {
      settle();
      count(-held);
    };
    const drop = (): void => {
      leave();
      onDropped();
    };
    share.unsettled.add(drop);
    const take = (bytes: number): boolean => {
      count(bytes);
      while (share.bytes > FOR_ONE || this.#bytes > FOR_ALL) {
        const [oldest] = (share.bytes > FOR_ONE ? share : this.#largest(share)).unsettled;
        if (!oldest || oldest === drop) return false;
        oldest();
      }
      return true;
    };
    return { take, settle, leave };
  }

  #largest(own: Share): Share {
    return [...this.#shares.values()].reduce((a, b) => (b.unsettled.size > 0 && b.bytes > a.bytes ? b : a), own);
  }
}
