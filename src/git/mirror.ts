/** A bare copy of a repository on this machine, from which checkouts are made. No sandbox sees it. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, utimes } from "node:fs/promises";
import { join } from "node:path";
import type { Remote } from "../forges/forge.ts";
import { GitError, git } from "./git.ts";
import { gitOnRemote } from "./remote.ts";

const BRANCHES_AND_TAGS = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];

/** As a power cut or a full disk can leave it. */
const DAMAGED =
  /^(fatal|error): .*(corrupt|bad object|is empty|not a git repository|does not point to a valid object)/m;

/** The end of the line for each mirror that is in use. */
const lines = new Map<string, Promise<unknown>>();

/** One at a time for each mirror, so that no fetch, tidying or removal meets another's work. */
export function inTurn<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const result = Promise.resolve(lines.get(folder)).then(work);
  const done: Promise<unknown> = result.catch(() => {}).then(() => lines.get(folder) === done && lines.delete(folder));
  lines.set(folder, done);
  return result;
}

const headOf = (folder: string): string => join(folder, "git", "HEAD");

/** What a kill leaves of it is then not taken for a mirror. */
export async function removeMirror(folder: string): Promise<void> {
  await rm(headOf(folder), { force: true });
  await rm(folder, { recursive: true, force: true });
}

export function withMirror<T>(
  { root, repo, signal, now }: { root: string; repo: string; signal: AbortSignal; now: number },
  work: (mirror: Mirror) => Promise<T>,
): Promise<T> {
  const name = repo.toLowerCase();
  const folder = join(
    root,
    `${name.replaceAll("/", "-").slice(0, 100)}-${createHash("sha256").update(name).digest("hex").slice(0, 12)}`,
  );
  return inTurn(folder, async () => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const mirror = new Mirror(folder, signal);
    if (!existsSync(headOf(folder))) await mirror.create();
    // It is removed by when it was last used.
    return work(mirror).finally(() => utimes(folder, new Date(now), new Date(now)));
  });
}

export class Mirror {
  readonly dir: string;
  readonly signal: AbortSignal;
  readonly #scratch: string;

  constructor(folder: string, signal: AbortSignal) {
    this.dir = join(folder, "git");
    this.#scratch = join(folder, "scratch");
    this.signal = signal;
  }

  async create(): Promise<void> {
    await rm(join(this.dir, "HEAD"), { force: true });
    await rm(this.dir, { recursive: true, force: true });
    await this.withScratch((dir) => rename(dir, this.dir));
  }

  /** Gives an empty git directory that can read the mirror's objects. What is written there goes with it. */
  async withScratch<T>(work: (dir: string, env: Record<string, string>) => Promise<T>): Promise<T> {
    await mkdir(this.#scratch, { recursive: true });
    try {
      const dir = await mkdtemp(join(this.#scratch, "git-"));
      await git(["init", "--quiet", "--bare", "--template="], { dir, signal: this.signal });
      // Quoted, since a colon in the path would make it a list.
      return await work(dir, { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(this.dir, "objects")) });
    } finally {
      // With whatever a crash left there.
      await rm(this.#scratch, { recursive: true, force: true });
    }
  }

  /** Brings its branches and tags up to date, and gets any other refs or commits that are named. */
  async fetch(remote: Remote, ...others: string[]): Promise<void> {
    const args = [
      "fetch",
      "--quiet",
      "--prune",
      "--no-tags",
      "--update-head-ok",
      "--",
      remote.url,
      ...BRANCHES_AND_TAGS,
      ...others,
    ];
    const fetch = (): Promise<string> => gitOnRemote(args, { dir: this.dir, signal: this.signal, remote });
    await fetch().catch(async (error: unknown) => {
      if (error instanceof GitError && DAMAGED.test(error.message)) return this.create().then(fetch);
      if (!(error instanceof GitError && error.message.includes(".lock"))) throw error;
      // It is nobody else's turn, so a kill left these.
      const locks = (await readdir(this.dir, { recursive: true })).filter((path) => path.endsWith(".lock"));
      await Promise.all(locks.map((path) => rm(join(this.dir, path), { force: true })));
      return fetch();
    });
  }

  /** The commit that a full ref or a commit's id names, if the mirror has it. */
  async commitOf(name: string): Promise<string | undefined> {
    const options = { dir: this.dir, signal: this.signal, input: `${name}^{commit}\n` };
    return /^([0-9a-f]{40,64}) commit/.exec(await git(["cat-file", "--batch-check"], options))?.[1];
  }

  /** Whether the commit is in the history of this ref, or by default of any branch or tag. */
  async holds(commit: string, ref?: string): Promise<boolean> {
    const refs = ref ? [ref] : ["refs/heads", "refs/tags"];
    const args = ["for-each-ref", "--count=1", "--format=%(refname)", `--contains=${commit}`, ...refs];
    return (await git(args, { dir: this.dir, signal: this.signal })) !== "";
  }

  /** Makes sure of a commit that may be on no branch, or that another machine checked out. */
  async need(commit: string, remote: () => Promise<Remote>): Promise<void> {
    if (!(await this.commitOf(commit))) await this.fetch(await remote(), commit);
  }

  /** A file at a commit, if it is a plain one of up to 1 MB. */
  async read(commit: string, path: string): Promise<string | undefined> {
    const options = { dir: this.dir, signal: this.signal };
    const [, id, size] =
      /^100\d+ blob (\w+) +(\d+)/.exec(await git(["ls-tree", "--long", commit, "--", path], options)) ?? [];
    return id && Number(size) <= 1_000_000 ? git(["cat-file", "blob", id], options) : undefined;
  }
}
