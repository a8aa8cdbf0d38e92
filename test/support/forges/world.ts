/** What a stand-in keeps: users, real bare repositories, and threads. It knows nothing of any forge's API. */
import { randomBytes } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { git } from "./helpers.ts";

export const LEVELS = { none: 0, read: 1, write: 2, admin: 3 };

export class World {
  users = new Map();
  repos = new Map();
  #lastId = 1000;

  /** `headRef` gives the ref of a pull request's head. With `numbersApart`, issues and pull requests each count from 1. */
  constructor(folder, { headRef, numbersApart }) {
    Object.assign(this, { folder, headRef, numbersApart });
  }

  nextId() {
    return ++this.#lastId;
  }

  user(login) {
    if (!this.users.has(login))
      this.users.set(login, { id: this.nextId(), login, token: randomBytes(20).toString("hex") });
    return this.users.get(login);
  }

  folderOf(name) {
    return join(this.folder, `${name.toLowerCase()}.git`);
  }

  repo(name) {
    return this.repos.get(name.toLowerCase());
  }

  async addRepo(name, members, parent) {
    const folder = this.folderOf(name);
    mkdirSync(folder, { recursive: true });
    await git(
      folder,
      ...(parent ? ["clone", "-q", "--bare", parent.folder, "."] : ["init", "-q", "--bare", "-b", "main"]),
    );
    await git(folder, "config", "receive.hideRefs", this.headRef(0).replace("/0/head", ""));
    await git(folder, "config", "uploadpack.allowAnySHA1InWant", "true");
    const repo = { id: this.nextId(), name, folder, members, threads: [], checks: [] };
    this.repos.set(name.toLowerCase(), repo);
    return repo;
  }

  /** An App's token has `only`, the one repository that it is for. */
  level(repo, user) {
    if (!repo || !user) return LEVELS.none;
    if (user.only) return user.only.includes(repo) ? LEVELS.write : LEVELS.none;
    return LEVELS[repo.members[user.login] ?? "none"];
  }

  async tip(repo, branch) {
    return (await git(repo.folder, "rev-parse", "-q", "--verify", `refs/heads/${branch}`).catch(() => "")).trim();
  }

  async addThread(repo, fields) {
    const alike = repo.threads.filter((each) => !this.numbersApart || each.isPullRequest === fields.isPullRequest);
    const thread = { id: this.nextId(), number: alike.length + 1, isOpen: true, comments: [], versions: [], ...fields };
    if (thread.isPullRequest) await this.#follow(repo, thread);
    repo.threads.push(thread);
    return thread;
  }

  thread(repo, number, isPullRequest) {
    const fits = (each) => isPullRequest === undefined || each.isPullRequest === isPullRequest;
    return repo.threads.find((each) => each.number === Number(number) && fits(each));
  }

  addComment(thread, fields) {
    const comment = { id: this.nextId(), createdAt: new Date().toISOString(), ...fields };
    thread.comments.push(comment);
    return comment;
  }

  /** Moves the open pull requests that come from a repository to its branches' new heads. */
  async pushed(source) {
    for (const repo of this.repos.values())
      for (const thread of repo.threads)
        if (thread.isOpen && thread.source === source) await this.#follow(repo, thread);
  }

  async #follow(repo, pull) {
    const sha = await this.tip(pull.source, pull.head);
    if (!sha || sha === pull.sha) return;
    await git(repo.folder, "fetch", "-q", pull.source.folder, `+refs/heads/${pull.head}:${this.headRef(pull.number)}`);
    const start = await this.tip(repo, pull.base);
    pull.sha = sha;
    pull.versions.unshift({ head: sha, start, base: (await git(repo.folder, "merge-base", start, sha)).trim() });
  }

  /** Each with its `hunks`, and `lines`: by a line's number in the new file, its old number, or null if it is new. */
  async files(repo, { base, head }) {
    const fields = (await git(repo.folder, "diff", "--name-status", "-z", "-M", base, head)).split("\0");
    const patches = (await git(repo.folder, "diff", "-M", base, head)).split(/^diff --git .*\n/m).slice(1);
    return patches.map((patch) => {
      const [status, oldPath] = [fields.shift()[0], fields.shift()];
      const hunks = /^@@ .*/ms.exec(patch)?.[0] ?? "";
      return { status, oldPath, path: status === "R" ? fields.shift() : oldPath, hunks, lines: linesOf(hunks) };
    });
  }
}

function linesOf(hunks) {
  const lines = new Map();
  let [before, after] = [0, 0];
  for (const text of hunks.split("\n")) {
    if (text[0] === "@") [before, after] = /-(\d+).*?\+(\d+)/.exec(text).slice(1).map(Number);
    else if (text[0] === "-") before++;
    else if (text[0] === "+") lines.set(after++, null);
    else if (text[0] === " ") lines.set(after++, before++);
  }
  return lines;
}
