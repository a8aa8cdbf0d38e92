/** What one task has said on one thread. The forge is the record of it: each comment there has a mark. */
import { hasCode } from "../../base/errors.ts";
import type { Comment, Forge, Place, PullRequest, ThreadId } from "../../forges/forge.ts";
import { type Mark, marked, markOf, unmarked } from "../events/posts.ts";

export interface Placed {
  place: Place;
  text: string;
}

interface Where {
  forge: Forge;
  path: string;
  thread: ThreadId;
  signal: AbortSignal;
}

export class OwnComments {
  readonly #where: Where;
  readonly #mark: Mark;
  readonly #earlier: Comment[];

  private constructor(where: Where, mark: Mark, earlier: Comment[]) {
    this.#where = where;
    this.#mark = mark;
    this.#earlier = earlier;
  }

  static async on(where: Where, login: string, mark: Mark): Promise<OwnComments> {
    const { comments } = await where.forge.comments(where.path, where.thread, where.signal);
    const isOwn = ({ author, body }: Comment): boolean =>
      author.toLowerCase() === login.toLowerCase() && markOf(body)?.taskId === mark.taskId;
    return new OwnComments(where, mark, comments.filter(isOwn));
  }

  /** Gives its address. */
  async setComment(text: string): Promise<string> {
    const { forge, path, thread, signal } = this.#where;
    const body = marked(this.#mark, text);
    const earlier = this.#earlier.find(({ kind }) => kind === "comment");
    try {
      if (earlier && earlier.body !== body) await forge.editComment(path, thread, earlier, body, signal);
      if (earlier) return earlier.url;
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
    }
    return (await forge.addComment(path, thread, body, signal)).url;
  }

  /** One that a person has answered stays, and is not said again. */
  async setLineComments(pull: PullRequest | undefined, wanted: readonly Placed[]): Promise<void> {
    const { forge, path, thread, signal } = this.#where;
    const earlier = this.#earlier.filter(({ kind }) => kind === "line");
    const stale = new Set(earlier.filter(({ hasReplies }) => !hasReplies));
    for (const [index, { place, text }] of wanted.entries()) {
      const mark = { ...this.#mark, call: `${this.#mark.call}-${index}` };
      const isAnswered = (one: Comment): boolean =>
        one.hasReplies === true && one.path === place.path && one.line === place.line && unmarked(one.body) === text;
      const there = earlier.find((one) => markOf(one.body)?.call === mark.call || isAnswered(one));
      if (there) stale.delete(there);
      else if (pull) await forge.addLineComment(path, pull, place, marked(mark, text), signal);
    }
    for (const { id } of stale) await forge.removeLineComment(path, thread.number, id, signal);
  }
}
