/**
 * A workspace's difference from a commit. It is worked out in a scratch git directory, so nothing that an agent can write
 * in the checkout's own (hooks, config, filters, refs, the index) is read.
 */
import { execFile } from "node:child_process";
import { relative } from "node:path";
import { promisify } from "node:util";
import { GitError, type GitOptions, git, gitBytes } from "./git.ts";
import { hiddenText } from "./hidden-text.ts";
import type { Mirror } from "./mirror.ts";

export const MOST_PATCH_BYTES = 1_000_000;
export const MOST_PACK_BYTES = 10_000_000;

export interface Diff {
  patch: string;
  /** A binary file has no counts. */
  files: { path: string; additions: number | null; deletions: number | null }[];
}

export interface Change {
  /** The id of all that the workspace holds, but for ignored files. */
  tree: string;
  isEmpty: boolean;
  /** These throw `TooLarge` past their limits. */
  diff(): Promise<Diff>;
  /** Every changed line, of binary files too. */
  lines(): Promise<string>;
  commit(
    message: string,
    author: { name: string; email: string },
    time: number,
  ): Promise<{ sha: string; pack: Buffer }>;
}

export function withChange<T>(
  mirror: Mirror,
  workspace: string,
  base: string,
  use: (change: Change) => Promise<T>,
): Promise<T> {
  return mirror.withScratch(async (dir, env) => {
    // With no work tree, and so none of its attributes, which could have a text shown as binary.
    const bare = { dir, env, signal: mirror.signal };
    await refusePipes(workspace, mirror.signal);
    const tree = await treeOf(base, { ...bare, workTree: workspace });
    const compare = (mostOutput: number, ...how: string[]): Promise<Buffer> => {
      const args = ["-c", "core.quotePath=false", "diff-tree", "-r", "--no-renames", ...how, base, tree];
      // Nor the index, where git would also look for attributes.
      return gitBytes(args, { ...bare, mostOutput, env: { ...env, GIT_INDEX_FILE: `${dir}/none` } });
    };
    return use({
      tree,
      isEmpty: tree === (await git(["rev-parse", `${base}^{tree}`], bare)),
      async diff() {
        const files = filesOf(`${await compare(MOST_PATCH_BYTES, "--numstat", "-z")}`);
        const binary = new Set(files.flatMap(({ path, additions }) => (additions === null ? [path] : [])));
        const hidden = await hiddenText(`${await compare(MOST_PACK_BYTES, "--raw", "-z")}`, binary, bare);
        if (hidden) throw new GitError(`${hidden} has a NUL byte, so a diff would not show its text. Take that out.`);
        return { patch: `${await compare(MOST_PATCH_BYTES, "--patch")}`, files };
      },
      lines: async () => `${await compare(4 * MOST_PACK_BYTES, "--patch", "--text", "--unified=0")}`,
      async commit(message, { name, email }, time) {
        const who = ["AUTHOR", "COMMITTER"].flatMap((role) => [
          [`GIT_${role}_NAME`, name],
          [`GIT_${role}_EMAIL`, email],
          [`GIT_${role}_DATE`, `@${Math.floor(time / 1000)} +0000`],
        ]);
        const sha = await git(["commit-tree", "-p", base, tree], {
          ...bare,
          input: message,
          env: { ...env, ...Object.fromEntries(who) },
        });
        const packing = { ...bare, input: `${sha}\n^${base}\n`, mostOutput: MOST_PACK_BYTES };
        return { sha, pack: await gitBytes(["pack-objects", "--quiet", "--revs", "--stdout"], packing) };
      },
    });
  });
}

/** Git would wait for ever to read a .gitignore or .gitattributes that is a pipe, and so would the mirror's other users. */
async function refusePipes(workspace: string, signal: AbortSignal): Promise<void> {
  const args = ["-iname", ".git*", "-type", "p", "-print", "-quit"];
  // It also fails for a folder that it may not enter, which git passes over too.
  const { stdout } = await promisify(execFile)("find", [workspace, ...args], { signal }).catch(() => ({ stdout: "" }));
  if (stdout) throw new GitError(`${relative(workspace, stdout.trim())} is a named pipe. Remove it.`);
}

/** Git would start itself again inside a submodule, with that one's config. So none is entered, and each stays as it was. */
async function treeOf(base: string, options: GitOptions): Promise<string> {
  await git(["read-tree", base], options);
  const list = async (...how: string[]): Promise<string[]> =>
    (await git(["ls-files", "-z", ...how], options)).split("\0");
  const nested = (await list("--others", "--exclude-standard")).find((path) => path.endsWith("/"));
  if (nested)
    throw new GitError(`${nested} is a git repository of its own. Remove it or its .git, or have git ignore it.`);
  const submodules = (await list("--stage")).flatMap((entry) => /^160000 .*?\t(.*)/s.exec(entry)?.[1] ?? []);
  const input = [".", ...submodules.map((path) => `:(exclude,literal)${path}`)].join("\0");
  await git(["add", "--all", "--pathspec-from-file=-", "--pathspec-file-nul"], { ...options, input });
  return git(["write-tree"], options);
}

function filesOf(numstat: string): Diff["files"] {
  const count = (text = "-"): number | null => (text === "-" ? null : Number(text));
  return [...numstat.matchAll(/(\S+)\t(\S+)\t([^\0]+)\0/g)].map(([, added, deleted, path = ""]) => ({
    path,
    additions: count(added),
    deletions: count(deleted),
  }));
}

/** Gives a git directory that has a stored commit, on top of what the mirror has. */
export function withPack<T>(mirror: Mirror, pack: Buffer, use: (options: GitOptions) => Promise<T>): Promise<T> {
  return mirror.withScratch(async (dir, env) => {
    const options = { dir, env, signal: mirror.signal };
    await git(["unpack-objects", "-q"], { ...options, input: pack });
    return use(options);
  });
}
