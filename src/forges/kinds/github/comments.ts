/** GitHub's comments. Those on lines have their own paths and their own ids. */
import { z } from "zod";
import { unless } from "../../api.ts";
import type { Comment, Commenting } from "../../forge.ts";
import { comment, commentOf, inOrder, pathOf, time, written } from "../../shapes.ts";
import type { ApiFor } from "./connection.ts";

const lineComment = written.extend({
  path: z.string(),
  line: z.number().nullish(),
  side: z.string().nullish(),
  in_reply_to_id: z.number().nullish(),
});

/** One that is not yet submitted has no time. */
const reviews = z
  .array(written.omit({ created_at: true }).extend({ submitted_at: time.nullish() }))
  .transform((all) =>
    all.flatMap((each) =>
      each.body && each.submitted_at ? commentOf("review", { ...each, created_at: each.submitted_at }) : [],
    ),
  );

function onLine(each: z.output<typeof lineComment>): Comment {
  return { ...commentOf("line", each), path: each.path, line: (each.side !== "LEFT" && each.line) || undefined };
}

export function commentsAt(api: ApiFor): Commenting {
  return {
    async comments(repo, { number, isPullRequest }, signal) {
      const plain = await api(repo).list(z.array(comment), `${pathOf(repo)}/issues/${number}/comments`, signal);
      if (!isPullRequest) return inOrder(plain);
      const { items, isCut } = await api(repo).list(
        z.array(lineComment),
        `${pathOf(repo)}/pulls/${number}/comments`,
        signal,
      );
      const answered = new Set(items.map(({ in_reply_to_id }) => in_reply_to_id));
      const lines = { items: items.map((each) => ({ ...onLine(each), hasReplies: answered.has(each.id) })), isCut };
      return inOrder(plain, lines, await api(repo).list(reviews, `${pathOf(repo)}/pulls/${number}/reviews`, signal));
    },
    addComment: (repo, { number }, body, signal) =>
      api(repo).post(comment, `${pathOf(repo)}/issues/${number}/comments`, { body }, signal),
    async addLineComment(repo, { number, headSha }, { path, line }, body, signal) {
      const fields = { body, commit_id: headSha, path, line, side: "RIGHT" };
      return onLine(await api(repo).post(lineComment, `${pathOf(repo)}/pulls/${number}/comments`, fields, signal));
    },
    editComment: (repo, _thread, { id, kind }, body, signal) =>
      api(repo).change(
        "PATCH",
        `${pathOf(repo)}/${kind === "line" ? "pulls" : "issues"}/comments/${id}`,
        { body },
        signal,
      ),
    removeComment: (repo, _thread, id, signal) =>
      api(repo)
        .change("DELETE", `${pathOf(repo)}/issues/comments/${id}`, undefined, signal)
        .catch(unless("not_found")),
    removeLineComment: (repo, _number, id, signal) =>
      api(repo)
        .change("DELETE", `${pathOf(repo)}/pulls/comments/${id}`, undefined, signal)
        .catch(unless("not_found")),
  };
}
