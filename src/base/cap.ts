/** How many of something one user may have under way at once, on this machine. */
import { RouseError } from "./errors.ts";

export class Cap {
  readonly #most: number;
  readonly #things: string;
  readonly #counts = new Map<string, number>();

  /** `things` goes on from the number, as in "streams open". */
  constructor(most: number, things: string) {
    this.#most = most;
    this.#things = things;
  }

  async during<T>(userId: string, work: () => Promise<T>): Promise<T> {
    if (this.#count(userId) >= this.#most) {
      const message = `You already have ${this.#most} ${this.#things}, which is the most for one user. Try again when one has ended.`;
      throw new RouseError("unavailable", message);
    }
    this.#counts.set(userId, this.#count(userId) + 1);
    try {
      return await work();
    } finally {
      this.#counts.set(userId, this.#count(userId) - 1);
    }
  }

  #count(userId: string): number {
    return this.#counts.get(userId) ?? 0;
  }
}
