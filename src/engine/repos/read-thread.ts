/** The tool `read_thread`. Its saved result is all that it read, so a run can be gone over again without the forge. */

import { z } from "zod";
import { toolSchema } from "../../agent/tool-schema.ts";
import { iso } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { parseInput } from "../../base/input/parse.ts";
import type { Redact } from "../../base/redact.ts";
import { cut } from "../../base/text.ts";
import type { Comments, FailedCheck } from "../../forges/forge.ts";
import { fenced } from "../../match/prompt.ts";
import type { Db } from "../../store/store.ts";
import { unmarked } from "../events/posts.ts";
import { everyMessageOf } from "../runs/replay.ts";
import type { Tool } from "../work/tool.ts";
import { onForge } from "../work/waits/forge.ts";
import type { Work } from "../work/work.ts";
import { runOnForge, type Target, targetOf, threadNumber } from "./thread.ts";

const NAME = "read_thread";
const NOT_READ_THEN =
  "This run repeats an earlier one, which did not read this thread. So this is how it stands today.";

const input = z.strictObject({ number: threadNumber });
const parameters = toolSchema(input);

/** In characters. `all` is under the length at which a result is cut, which would take a block's closing tag with it. */
const ROOM = { all: 48_000, text: 8000, comments: 14_000, comment: 4000, checks: 8000 };

export async function readThreadTool(work: Work): Promise<Tool | undefined> {
  const place = await runOnForge(work);
  return (
    place && {
      name: NAME,
      description: "Reads an issue or pull request: its text, comments, diff and failed checks.",
      parameters,
      readOnly: true,
      resumable: true,
      async run(given, { signal }) {
        const target = targetOf(work, place, parseInput(input, given).number);
        const { replay_of } = place.run;
        const earlier = replay_of && (await work.claim.read((db) => asItWasRead(db, replay_of, target)));
        if (earlier) return { text: earlier };
        const note = replay_of ? `${NOT_READ_THEN}\n\n` : "";
        return onForge(work, async () => ({ text: note + (await read(target, work.core.redact, signal)) }));
      },
    }
  );
}

/** The first reading of that thread by the run that a replay repeats. It is known by the line that `read` begins with. */
async function asItWasRead(db: Db, runId: string, { name: repo, id }: Target): Promise<string | undefined> {
  const starts = (id.isPullRequest === undefined ? [true, false] : [id.isPullRequest]).map((isPullRequest) =>
    headingOf(isPullRequest, id.number, repo),
  );
  const results = (await everyMessageOf(db, runId)).filter((one) => one.role === "tool" && one.name === NAME);
  return results.find(({ text }) => starts.some((start) => text.startsWith(start)))?.text;
}

function headingOf(isPullRequest: boolean, number: number, repo: string): string {
  return `${isPullRequest ? "Pull request" : "Issue"} ${number} of ${repo} is `;
}

/** Secrets go first, or a cut could leave the start of one. */
async function read({ forge, name: repo, path, id }: Target, redact: Redact, signal: AbortSignal): Promise<string> {
  const thread = await forge.thread(path, id, signal);
  const { number, isPullRequest, isOpen, title, author, url, body } = thread;
  const pull = isPullRequest ? await forge.pullRequest(path, number, signal) : undefined;
  const facts = [`Title: ${title}`, `Author: ${author}`, `Page: ${url}`];
  if (pull)
    facts.push(
      `From: ${pull.headBranch}${pull.fromFork ? ", in a fork" : ""}, at ${pull.headSha}`,
      `Into: ${pull.baseBranch}`,
    );
  const parts = [
    `${headingOf(isPullRequest, number, repo)}${isOpen ? "open" : "closed"}.`,
    fenced("text", redact(`${facts.join("\n")}\n\n${body}`), ROOM.text),
    commentsText(await forge.comments(path, thread, signal), redact),
  ];
  if (!pull) return parts.join("\n\n");

  const checks = forge.failedChecks(path, pull, signal).then((failed) => checksText(failed, redact));
  parts.push(await checks.catch(unread("The checks")));
  const room = ROOM.all - parts.join("\n\n").length;
  const diff = forge.diff(path, number, signal).then(({ text, isCut }) => {
    const whole = redact(text);
    const more =
      isCut || whole.length > room ? "\nThe diff is longer than this. In a checkout, git diff gives all of it." : "";
    return fenced("diff", whole, room) + more;
  });
  return [...parts, await diff.catch(unread("The diff"))].join("\n\n");
}

/** A token may lack the right to one part, or the forge may find a diff too large. The rest is still of use. */
function unread(what: string): (error: unknown) => string {
  return (error) => {
    if (error instanceof RouseError) return `${what} could not be read. ${error.message}`;
    throw error;
  };
}

/** Each is a line of JSON, so that its text cannot pass for someone else's comment. */
function commentsText({ comments, isCut }: Comments, redact: Redact): string {
  if (comments.length === 0) return "It has no comments.";
  const lines: string[] = [];
  let room = ROOM.comments;
  for (const { author, createdAt, path, line, body } of comments.toReversed()) {
    const text = cut(redact(unmarked(body)), ROOM.comment);
    const json = JSON.stringify({ author, at: iso(createdAt), path, line, text });
    room -= json.length + 1;
    if (room < 0 && lines.length > 0) break;
    lines.unshift(json);
  }
  const older = comments.length - lines.length;
  const notes = [
    older > 0 && `${older} older comments are left out.`,
    isCut && "It has more comments than could be read.",
  ];
  return [fenced("comments", lines.join("\n"), ROOM.comments), ...notes].filter(Boolean).join("\n");
}

function checksText(failed: FailedCheck[], redact: Redact): string {
  if (failed.length === 0) return "No check has failed.";
  const share = Math.floor(ROOM.checks / failed.length) - 50;
  const texts = failed.map(({ name, url, summary, log }) => {
    const head = cut(
      redact([`Failed: ${name}`, url, summary].filter(Boolean).join("\n")),
      log ? Math.floor(share / 2) : share,
    );
    const left = share - head.length;
    return log && left > 0 ? `${head}\nThe end of its log:\n${redact(log).slice(-left).toWellFormed()}` : head;
  });
  return fenced("failed checks", texts.join("\n\n"), ROOM.checks);
}
