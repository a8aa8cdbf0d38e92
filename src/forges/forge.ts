/** What Rouse asks of a code host. A `repo` here is `owner/name`, without the forge's own name. */

export interface PullRequest {
  number: number;
  url: string;
  isOpen: boolean;
  /** A login. */
  author: string;
  baseBranch: string;
  headBranch: string;
  headSha: string;
  /** Where the base repository keeps the head, such as `refs/pull/7/head`. */
  headRef: string;
  /** True too where the head's repository is gone. */
  fromFork: boolean;
}

/** GitLab numbers its issues and its merge requests apart, so a number alone does not name one. */
export interface ThreadId {
  number: number;
  isPullRequest: boolean;
}

/** An issue or a pull request. */
export interface Thread extends ThreadId {
  url: string;
  title: string;
  body: string;
  author: string;
  isOpen: boolean;
}

export interface Comment {
  /** As the forge's webhooks give it. */
  id: number;
  url: string;
  author: string;
  body: string;
  createdAt: number;
  /** `review` is the text above a review's line comments. Rouse writes none, and cannot edit one. */
  kind: "comment" | "line" | "review";
  /** Of a line comment. It has no `line` once that has left the diff, or if it is on a removed one. */
  path?: string;
  line?: number;
  /** Whether someone has answered this line comment. */
  hasReplies?: boolean;
}

export interface Comments {
  /** Oldest first. */
  comments: Comment[];
  /** Whether there are more than could be read. */
  isCut: boolean;
}

/** A line of the new side of a diff. `placesIn`, in diff.ts, finds them. */
export interface Place {
  path: string;
  line: number;
  oldPath: string;
  /** For a line that did not change. */
  oldLine?: number;
}

export interface FailedCheck {
  name: string;
  url?: string;
  /** What the check said of itself. It may be empty. */
  summary: string;
  /** The last whole lines, where the forge has a log and lets Rouse read it. */
  log?: string;
}

export interface Remote {
  /** It holds no secret. */
  url: string;
  /** The value of the `Authorization` header for git. */
  authorization: string;
}

/**
 * Each call throws `ForgeDown` where another try may go better, and otherwise a RouseError that quotes the forge:
 * `unauthenticated`, `forbidden`, `not_found`, `conflict`, `too_large` or `invalid`.
 * None is tried again here, since one that writes may have taken effect.
 */
export interface Forge {
  /** Rouse's own login here, as the `author` of its comments has it. */
  self(signal: AbortSignal): Promise<string>;
  /** False for a login that the forge does not know. It throws if the forge will not say. */
  canWrite(repo: string, login: string, signal: AbortSignal): Promise<boolean>;
  /** Of the commits that Rouse makes. */
  readonly author: { name: string; email: string };
  remote(repo: string, signal: AbortSignal): Promise<Remote>;
  defaultBranch(repo: string, signal: AbortSignal): Promise<string>;
  pullRequest(repo: string, number: number, signal: AbortSignal): Promise<PullRequest>;
  /** From this branch of the repository itself: the open one, or else the newest that Rouse opened. */
  pullRequestFrom(repo: string, branch: string, signal: AbortSignal): Promise<PullRequest | undefined>;
  openPullRequest(
    repo: string,
    fields: Proposed & { head: string; base: string },
    signal: AbortSignal,
  ): Promise<PullRequest>;
  updatePullRequest(repo: string, number: number, fields: Proposed, signal: AbortSignal): Promise<void>;
  /** `isPullRequest` matters only on GitLab, where the merge request is taken without it, if there is one. */
  thread(repo: string, id: { number: number; isPullRequest?: boolean }, signal: AbortSignal): Promise<Thread>;
  /** Of every kind, and without the forge's own notes of what happened. */
  comments(repo: string, thread: ThreadId, signal: AbortSignal): Promise<Comments>;
  /** As git writes one, for the pull request's present head. A long one is cut after a whole line. */
  diff(repo: string, number: number, signal: AbortSignal): Promise<{ text: string; isCut: boolean }>;
  /** The first few, for the pull request's head. */
  failedChecks(repo: string, pull: PullRequest, signal: AbortSignal): Promise<FailedCheck[]>;
  /** A comment's `body` is sent as it is given, so pass it through `inert`. */
  addComment(repo: string, thread: ThreadId, body: string, signal: AbortSignal): Promise<Comment>;
  /** The place must be in the diff of `pull.headSha`: some forges refuse another, and some take it and show nothing. */
  addLineComment(repo: string, pull: PullRequest, place: Place, body: string, signal: AbortSignal): Promise<Comment>;
  /** For a comment or a line comment. It throws `not_found` if that is gone. */
  editComment(repo: string, thread: ThreadId, comment: CommentId, body: string, signal: AbortSignal): Promise<void>;
  /** For one that `addComment` made. One that is gone already is no error. */
  removeComment(repo: string, thread: ThreadId, id: number, signal: AbortSignal): Promise<void>;
  /** For one that `addLineComment` made and that nobody has answered. One that is gone already is no error. */
  removeLineComment(repo: string, number: number, id: number, signal: AbortSignal): Promise<void>;
  /**
   * The text as it may be posted here: it mentions nobody, and gives the forge no command.
   * Give it the whole text, since what is code in a part may not be once that follows another. Twice does no harm.
   */
  inert(text: string): string;
}

/** The parts of a forge that each kind keeps in a file of their own. */
export type Pulls = Pick<Forge, "pullRequest" | "pullRequestFrom" | "openPullRequest" | "updatePullRequest" | "diff">;
export type Commenting = Pick<
  Forge,
  "comments" | "addComment" | "addLineComment" | "editComment" | "removeComment" | "removeLineComment"
>;

export type CommentId = Pick<Comment, "id" | "kind">;

export interface Proposed {
  /** The forge makes it inert and one line, since a title is not Markdown. */
  title: string;
  body: string;
  draft: boolean;
}

/** The forge cannot be reached, has failed, or is limiting Rouse. */
export class ForgeDown extends Error {
  override readonly name = "ForgeDown";
  readonly retryAfterMs: number | undefined;

  constructor(message: string, retryAfterMs?: number) {
    super(message);
    this.retryAfterMs = retryAfterMs;
  }
}
