/**
 * What one task has said on one thread. The forge is the record of it: each comment there has a mark.
 * A request from before a crash can arrive after the look that found nothing, so what is added is looked at again.
 */
import { hasCode } from "../../base/errors.ts";
import type { Comment, Forge, Place, PullRequest, ThreadId } from "../../forges/forge.ts";
import { type Mark, marked, markOf, unmarked } from "../events/posts.ts";

export interface Speaker {
  forge: Forge;
  path: string;
  thread: ThreadId;
  /** Rouse's own. */
  login: string;
  mark: Mark;
  signal: AbortSignal;
}

export interface Placed {
  pull: PullRequest;
  place: Place;
  text: string;
}

/** Oldest first. */
export async function ownComments({ forge, path, thread, login, mark, signal }: Speaker): Promise<Comment[]> {
  const { comments } = await forge.comments(path, thread, signal);
  return comments.filter(
    ({ author, body }) => author.toLowerCase() === login.toLowerCase() && markOf(body)?.taskId === mark.taskId,
  );
}

/** Gives its address. Of several, the oldest is kept, so two runs that race keep the same one. */
export async function setComment(speaker: Speaker, earlier: readonly Comment[], text: string): Promise<string> {
  const { forge, path, thread, mark, signal } = speaker;
  const body = marked(mark, text);
  const isPlain = ({ kind }: Comment): boolean => kind === "comment";
  let [kept, ...others] = earlier.filter(isPlain);
  if (!kept) {
    const added = await forge.addComment(path, thread, body, signal);
    [kept = added, ...others] = (await ownComments(speaker)).filter(isPlain);
    if (kept.id === added.id) kept = { ...added, body };
  }
  try {
    if (kept.body !== body) await forge.editComment(path, thread, kept, body, signal);
  } catch (error) {
    // A person has just deleted it.
    if (!hasCode(error, "not_found")) throw error;
    kept = await forge.addComment(path, thread, body, signal);
  }
  for (const { id } of others) await forge.removeComment(path, thread, id, signal);
  return kept.url;
}

/** One that a person has answered stays, and is not said again. */
export async function setLineComments(
  speaker: Speaker,
  earlier: readonly Comment[],
  wanted: readonly Placed[],
): Promise<void> {
  const { forge, path, thread, mark, signal } = speaker;
  const calls = new Set<string | undefined>();
  for (const [index, { pull, place, text }] of wanted.entries()) {
    const call = `${mark.call}-${index}`;
    calls.add(call);
    const isThere = ({ body, hasReplies, ...at }: Comment): boolean =>
      markOf(body)?.call === call ||
      (hasReplies === true && at.path === place.path && at.line === place.line && unmarked(body) === text);
    if (!earlier.some(isThere)) await forge.addLineComment(path, pull, place, marked({ ...mark, call }, text), signal);
  }
  for (const { id, kind, body, hasReplies } of wanted.length > 0 ? await ownComments(speaker) : earlier) {
    if (kind !== "line") continue;
    const isFirstOfThisCall = calls.delete(markOf(body)?.call);
    if (!isFirstOfThisCall && !hasReplies) await forge.removeLineComment(path, thread.number, id, signal);
  }
}
