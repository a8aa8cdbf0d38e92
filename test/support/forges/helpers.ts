/**
 * What a test can do on any forge, real or stand-in. Each of `startGitea`, `startGitHub` and `startGitLab` gives:
 *
 *   kind, url, config          `config` is an entry of `forges`, with the token of the user `rouse`
 *   user(name)                 makes one if need be, and gives `{ login, token }`. `acme` and `rouse` exist
 *   repo(name, files)          a private repository of `acme` on `main`, which `rouse` administers. Gives `acme/NAME`
 *   collaborator(repo, login, "read" | "write" | "admin")
 *   fork(repo, login)          gives the fork's name
 *   commit(repo, { branch, from, files, message, as })   a file may be null, or `{ submodule: commit }`. Gives the commit
 *   headOf(repo, branch), fileAt(repo, branch, path), branches(repo)
 *   reset(repo, commit)        puts `main` back, as a forced push would
 *   issue(repo, { title, body, as })                     gives `{ number, isPullRequest }`
 *   pullRequest(repo, { head, base, fork, title, body, as })   the same
 *   pullRequests(repo)         oldest first, as `{ number, title, body, head, base, isOpen, draft, author }`
 *   close(repo, number)        a pull request
 *   comment(repo, thread, body, as)
 *   failCheck(repo, sha, { name, summary, log })         Gitea keeps no log
 *   stop()
 *
 * `as` is a login, and is `acme` by default. Gitea also has `webhook` and `api`; stand-in.ts says what the others have.
 */
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

export async function git(cwd, ...args) {
  const options = { cwd, env: { ...GIT_ENV, GIT_TERMINAL_PROMPT: "0" }, maxBuffer: 1e8 };
  return (await promisify(execFile)("git", args, options)).stdout;
}

/** Adds a commit to a branch, which starts from `from` if it is new. `settings` are git's `-c` arguments. */
export async function pushCommit(
  remote,
  settings,
  { branch = "main", from = "main", files, message = "Change", as = "acme" },
) {
  const folder = mkdtempSync(join(tmpdir(), "rouse-commit-"));
  const run = (...args) =>
    git(folder, ...settings, "-c", `user.name=${as}`, "-c", `user.email=${as}@example.com`, ...args);
  try {
    await run("clone", "-q", "--no-checkout", remote, ".");
    const known = (await run("for-each-ref", "--format=%(refname:lstrip=3)", "refs/remotes")).split("\n");
    const start = [branch, from].find((name) => known.includes(name));
    if (start) await run("checkout", "-q", "-f", "--detach", `origin/${start}`);
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      if (text === null) rmSync(join(folder, path));
      else if (text.submodule) {
        mkdirSync(join(folder, path));
        await run("update-index", "--add", "--cacheinfo", `160000,${text.submodule},${path}`);
      } else writeFileSync(join(folder, path), text);
    }
    await run("add", "-A");
    await run("commit", "-q", "--allow-empty", "-m", message);
    await run("push", "-q", "origin", `HEAD:refs/heads/${branch}`);
    return (await run("rev-parse", "HEAD")).trim();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The helpers that work on a repository where the forge keeps it on disk. */
export function readers(folderOf) {
  const read = (repo, ...args) => git(folderOf(repo), "-c", "safe.directory=*", ...args);
  return {
    headOf: async (repo, branch = "main") => (await read(repo, "rev-parse", branch)).trim(),
    reset: (repo, commit) => read(repo, "update-ref", "refs/heads/main", commit),
    fileAt: (repo, branch, path) => read(repo, "show", `${branch}:${path}`),
    branches: async (repo) =>
      (await read(repo, "for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads")).split("\n").filter(Boolean),
  };
}
