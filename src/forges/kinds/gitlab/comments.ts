/** GitLab's notes. A line comment is the first note of a discussion that has a position. */
import { z } from "zod";
import { RouseError } from "../../../base/errors.ts";
import { type Api, unless } from "../../api.ts";
import type { Comment, Commenting, ThreadId } from "../../forge.ts";
import { inOrder, text, time } from "../../shapes.ts";
import { mergeRequestOf, threadOf, username } from "./paths.ts";
import { notPrepared } from "./pulls.ts";

const note = z.object({
  id: z.number(),
  body: text,
  author: username,
  created_at: time,
  system: z.boolean(),
  internal: z.boolean().nullish(),
  confidential: z.boolean().nullish(),
  position: z.object({ new_path: text, new_line: z.number().nullish() }).nullish(),
});

type Note = z.output<typeof note>;

const discussion = z.object({ notes: z.tuple([note], note) });
const versions = z.array(z.object({ head_commit_sha: text, base_commit_sha: text, start_commit_sha: text }));

export function commentsAt(api: Api, site: string): Commenting {
  function commentOf(repo: string, { number, isPullRequest }: ThreadId, each: Note): Comment {
    const { id, body, author, created_at, position } = each;
    const url = `${site}/${repo}/-/${isPullRequest ? "merge_requests" : "issues"}/${number}#note_${id}`;
    const comment: Comment = { kind: "comment", id, url, author, body, createdAt: created_at };
    return position
      ? { ...comment, kind: "line", path: position.new_path, line: position.new_line ?? undefined }
      : comment;
  }

  return {
    async comments(repo, thread, signal) {
      const page = z.array(z.object({ notes: z.array(note) }));
      const { items, isCut } = await api.list(page, `${threadOf(repo, thread)}/discussions`, signal);
      const comments = items.flatMap(({ notes }) =>
        notes
          // What only members may read could be repeated in a comment that everyone can.
          .filter(({ system, internal, confidential }) => !system && !internal && !confidential)
          .map((each, index, all) => ({
            ...commentOf(repo, thread, each),
            ...(each.position && { hasReplies: index < all.length - 1 }),
          })),
      );
      return inOrder({ items: comments, isCut });
    },
    addComment: async (repo, thread, body, signal) =>
      commentOf(repo, thread, await api.post(note, `${threadOf(repo, thread)}/notes`, { body }, signal)),
    async addLineComment(repo, { number, headSha }, { path, line, oldPath, oldLine }, body, signal) {
      const at = mergeRequestOf(repo, number);
      const all = await api.get(versions, `${at}/versions`, signal);
      if (all.length === 0) throw notPrepared(number);
      const version = all.find(({ head_commit_sha }) => head_commit_sha === headSha);
      if (!version) throw new RouseError("conflict", `Merge request ${number} has no diff for the commit ${headSha}.`);
      const position = {
        position_type: "text",
        base_sha: version.base_commit_sha,
        start_sha: version.start_commit_sha,
        head_sha: headSha,
        old_path: oldPath,
        new_path: path,
        old_line: oldLine,
        new_line: line,
      };
      const { notes } = await api.post(discussion, `${at}/discussions`, { body, position }, signal);
      return commentOf(repo, { number, isPullRequest: true }, notes[0]);
    },
    editComment: (repo, thread, { id }, body, signal) =>
      api.change("PUT", `${threadOf(repo, thread)}/notes/${id}`, { body }, signal),
    removeComment: (repo, thread, id, signal) =>
      api.change("DELETE", `${threadOf(repo, thread)}/notes/${id}`, undefined, signal).catch(unless("not_found")),
    removeLineComment: (repo, number, id, signal) =>
      api.change("DELETE", `${mergeRequestOf(repo, number)}/notes/${id}`, undefined, signal).catch(unless("not_found")),
  };
}
