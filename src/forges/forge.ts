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

export interface Remote {
  /** It holds no secret. */
  url: string;
  /** The value of the `Authorization` header for git. */
  authorization: string;
}

/**
 * Each call throws `ForgeDown` where another try may go better, and otherwise a RouseError that quotes the forge.
 * None is tried again here, since one that writes may have taken effect.
 */
export interface Forge {
  /** Of the commits that Rouse makes. */
  readonly author: { name: string; email: string };
  remote(repo: string, signal: AbortSignal): Promise<Remote>;
  defaultBranch(repo: string, signal: AbortSignal): Promise<string>;
  pullRequest(repo: string, number: number, signal: AbortSignal): Promise<PullRequest>;
  /** The newest from this branch of the repository itself, open or not. */
  pullRequestFrom(repo: string, branch: string, signal: AbortSignal): Promise<PullRequest | undefined>;
  openPullRequest(
    repo: string,
    fields: Proposed & { head: string; base: string },
    signal: AbortSignal,
  ): Promise<PullRequest>;
  updatePullRequest(repo: string, number: number, fields: Proposed, signal: AbortSignal): Promise<void>;
  /** The text as it may be posted here: it mentions nobody, and gives the forge no command. */
  inert(text: string): string;
}

export interface Proposed {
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
