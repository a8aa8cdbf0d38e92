/** Gitea's comments. A line comment can be removed only with its whole review, so Rouse gives each its own. */
import { z } from "zod";
import { RouseError } from "../../../base/errors.ts";
import { type Api, type Listed, unless } from "../../api.ts";
import type { Comment, Commenting, Forge } from "../../forge.ts";
import { comment, commentOf, inOrder, login, pathOf, text, time, written } from "../../shapes.ts";

/**
 * The line comments of each review take a request.
 * @limit Repositories: The newest reviews on Gitea whose line comments are read (count)
 */
const MOST_REVIEWS = 300;

const review = z.object({
  id: z.number(),
  html_url: text,
  user: login,
  body: text,
  state: text,
  submitted_at: time,
  comments_count: z.number(),
});

const lineComment = written.extend({ path: z.string(), position: z.number() });

type Review = z.output<typeof review>;

export function commentsAt(api: Api, self: Forge["self"]): Commenting {
  const reviewsOf = (repo: string, number: number): string => `${pathOf(repo)}/pulls/${number}/reviews`;

  async function linesOf(reviews: string, id: number, signal: AbortSignal): Promise<Comment[]> {
    const found = await api.get(z.array(lineComment), `${reviews}/${id}/comments`, signal).catch(unless("not_found"));
    return (found ?? []).map((each) => ({
      ...commentOf("line", each),
      path: each.path,
      line: each.position || undefined,
    }));
  }

  async function submitted(reviews: string, signal: AbortSignal): Promise<Listed<Review>> {
    const { items, isCut } = await api.list(z.array(review), reviews, signal);
    const said = items.filter((each) => each.state !== "PENDING" && (each.body || each.comments_count > 0));
    return { items: said.slice(-MOST_REVIEWS), isCut: isCut || said.length > MOST_REVIEWS };
  }

  return {
    async comments(repo, { number, isPullRequest }, signal) {
      const plain = await api.list(z.array(comment), `${pathOf(repo)}/issues/${number}/comments`, signal);
      if (!isPullRequest) return inOrder(plain);
      const reviews = await submitted(reviewsOf(repo, number), signal);
      const items: Comment[] = [];
      for (const each of reviews.items) {
        if (each.body) items.push(commentOf("review", { ...each, created_at: each.submitted_at }));
        if (each.comments_count > 0) items.push(...(await linesOf(reviewsOf(repo, number), each.id, signal)));
      }
      return inOrder(plain, { items: withReplies(items), isCut: reviews.isCut });
    },
    addComment: (repo, { number }, body, signal) =>
      api.post(comment, `${pathOf(repo)}/issues/${number}/comments`, { body }, signal),
    async addLineComment(repo, { number, headSha }, { path, line }, body, signal) {
      const fields = { event: "COMMENT", commit_id: headSha, comments: [{ path, new_position: line, body }] };
      const { id } = await api.post(review, reviewsOf(repo, number), fields, signal);
      const lines = await linesOf(reviewsOf(repo, number), id, signal);
      // Two that are sent at once may share a review.
      const made = lines.findLast((each) => each.path === path && each.line === line);
      if (!made) throw new RouseError("not_found", `The forge did not keep the comment on ${path}:${line}.`);
      return made;
    },
    editComment: (repo, _thread, { id }, body, signal) =>
      api.change("PATCH", `${pathOf(repo)}/issues/comments/${id}`, { body }, signal),
    removeComment: (repo, _thread, id, signal) =>
      api.change("DELETE", `/repos/${repo}/issues/comments/${id}`, undefined, signal).catch(unless("not_found")),
    async removeLineComment(repo, number, id, signal) {
      const reviews = reviewsOf(repo, number);
      const [own, { items }] = [await self(signal), await submitted(reviews, signal)];
      // An answer joins the review, and would go with it.
      for (const each of items.filter(({ user, comments_count }) => user === own && comments_count === 1)) {
        const lines = await linesOf(reviews, each.id, signal);
        if (lines.length === 1 && lines[0]?.id === id)
          return api.change("DELETE", `${reviews}/${each.id}`, undefined, signal).catch(unless("not_found"));
      }
    },
  };
}

/** Gitea shows all that is said on one line as one conversation. */
function withReplies(comments: Comment[]): Comment[] {
  const answers = (one: Comment, other: Comment): boolean =>
    other.id > one.id && other.author !== one.author && other.path === one.path && other.line === one.line;
  return comments.map((one) =>
    one.kind === "line" ? { ...one, hasReplies: comments.some((other) => answers(one, other)) } : one,
  );
}
