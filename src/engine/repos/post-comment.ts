/** The tool `post_comment`. */
import { createHash } from "node:crypto";
import { z } from "zod";
import { toolSchema } from "../../agent/tool-schema.ts";
import { hasCode, invalid, RouseError } from "../../base/errors.ts";
import { parseInput } from "../../base/input/parse.ts";
import { placesIn } from "../../forges/diff.ts";
import type { PullRequest } from "../../forges/forge.ts";
import type { Need } from "../access/need.ts";
import { recordPost } from "../events/posts.ts";
import { addLink } from "../runs/links.ts";
import type { Tool, ToolContext } from "../work/tool.ts";
import { onForge } from "../work/waits/forge.ts";
import type { Work } from "../work/work.ts";
import { ownComments, type Placed, setComment, setLineComments } from "./own-comments.ts";
import { type RunOnForge, runOnForge, type Target, targetOf, threadNumber } from "./thread.ts";

/**
 * GitHub takes 65,536 characters, which is the least of any forge.
 * @limit Repositories: The longest comment that post_comment takes (characters)
 */
const LONGEST = 60_000;
const MOST_LINES = 50;

const text = z.string().trim().min(1).max(LONGEST);
const input = z.strictObject({
  text,
  number: threadNumber,
  line_comments: z
    .array(
      z.strictObject({
        path: z.string().trim().min(1).max(1000),
        line: z.int().min(1).describe("In the new file"),
        text,
      }),
    )
    .max(MOST_LINES)
    .optional(),
});
const parameters = toolSchema(input);
type Input = z.infer<typeof input>;
type LineComment = Required<Input>["line_comments"][number];

export async function postCommentTool(work: Work): Promise<Tool | undefined> {
  const place = await runOnForge(work);
  if (!place) return undefined;

  /** An event's text may be steering the agent, so it is kept to where that text came from. */
  const elsewhere = ({ isEvents, name: repo, id }: Target): Need | undefined => {
    if (isEvents || place.run.event_id === null) return undefined;
    const reason = `An event started this run, and number ${id.number} of ${repo} is not that event's issue or pull request.`;
    return { key: `thread:${repo}#${id.number}`, reason, repeatable: false };
  };

  return {
    name: "post_comment",
    description:
      "Comments on an issue or pull request, in Markdown. It replaces this task's earlier comment and line comments there.",
    parameters,
    readOnly: false,
    resumable: true,
    need: (given) =>
      elsewhere(targetOf(work, place, parseInput(input, given).number)) ?? {
        key: "tool:post_comment",
        reason: `The access profile ${work.profile.name} asks before each call of post_comment.`,
        repeatable: true,
      },
    preview: async (given) => void targetOf(work, place, parseInput(input, given).number),
    async run(given, context) {
      const fields = parseInput(input, given);
      const target = targetOf(work, place, fields.number);
      const need = elsewhere(target);
      if (need) context.requireApproval(need);
      return onForge(work, async () => ({ text: await post(work, place, target, fields, context) }));
    },
  };
}

/** It may be done again from the top, since it looks at what is there before it adds anything. */
async function post(
  { core, claim }: Work,
  { run, event }: RunOnForge,
  target: Target,
  { text, line_comments: lines = [] }: Input,
  { call, signal }: ToolContext,
): Promise<string> {
  const { forge, name: repo, path, id, isEvents } = target;
  const thread = await forge.thread(path, id, signal);
  if (lines.length > 0 && !thread.isPullRequest) {
    throw invalid("line_comments", `Number ${id.number} is an issue, and only a pull request has lines.`);
  }
  const pull = lines.length > 0 ? await forge.pullRequest(path, id.number, signal) : undefined;
  const seen = isEvents ? (event?.sha ?? (claim.turn.repo === "event" ? run.commit_sha : null)) : null;
  const hasMoved = pull !== undefined && seen !== null && !pull.headSha.startsWith(seen);
  const placeOf = pull && !hasMoved ? await placesOf(target, pull, signal) : () => undefined;

  const safe = (words: string): string => {
    const posted = forge.inert(core.redact(words));
    if (posted.length <= LONGEST) return posted;
    throw new RouseError(
      "too_large",
      `With the line comments that are not in the diff, a comment may have ${LONGEST} characters.`,
    );
  };
  const placed: Placed[] = [];
  const loose: LineComment[] = [];
  for (const line of lines) {
    const place = placeOf(line.path, line.line) ?? placeOf(line.path.replace(/^(\.|b)?\//, ""), line.line);
    if (pull && place) placed.push({ pull, place, text: safe(line.text) });
    else loose.push(line);
  }
  const when = hasMoved ? ` at ${seen.slice(0, 10)}` : "";
  const body = safe(
    [text, ...loose.map((line) => `\`${line.path}:${line.line}\`${when}\n\n${line.text}`)].join("\n\n"),
  );

  const login = await forge.self(signal);
  await claim.save((tx) => recordPost(tx, run.id, repo, { taskId: run.task_id, login, thread }));
  const callMark = createHash("sha256").update(`${call.conversationId} ${call.id}`).digest("hex").slice(0, 16);
  const speaker = { forge, path, thread, login, mark: { taskId: run.task_id, call: callMark }, signal };
  const earlier = await ownComments(speaker);
  const url = await setComment(speaker, earlier, body);
  await claim.write((tx) => addLink(tx, run.id, { kind: "comment", url }));
  await setLineComments(speaker, earlier, placed);

  const why = hasMoved ? "the pull request has newer commits" : "the diff does not show them";
  return [
    `Posted, with ${placed.length} on lines: ${url}`,
    loose.length > 0 &&
      `These lines' comments were added to its text, since ${why}: ${loose.map((line) => `${line.path}:${line.line}`).join(", ")}`,
  ]
    .filter(Boolean)
    .join("\n");
}

async function placesOf(
  { forge, path }: Target,
  pull: PullRequest,
  signal: AbortSignal,
): Promise<ReturnType<typeof placesIn>> {
  try {
    return placesIn((await forge.diff(path, pull.number, signal)).text);
  } catch (error) {
    if (hasCode(error, "too_large")) return () => undefined;
    throw error;
  }
}
