/** A real Gitea on loopback, with the helpers that helpers.ts lists. Start one for a file, in `beforeAll`. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { pushCommit, readers } from "./helpers.ts";

/** For `describe.skipIf(!GITEA)`. */
export const GITEA = process.env.ROUSE_TEST_GITEA;

export const PASSWORD = "a password for tests";
/** The rights that docs/forges.md asks for. */
const ROUSE_SCOPES = ["write:repository", "write:issue", "read:user"];
/** Gitea refuses to run as root. */
const NOBODY = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

const settings = (folder, port, oauth) => `
RUN_MODE = prod
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${folder}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[repository]
ROOT = ${folder}/repos
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[webhook]
ALLOWED_HOST_LIST = loopback
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[picture]
DISABLE_GRAVATAR = true
[cron.update_checker]
ENABLED = false
[oauth2]
ENABLED = ${oauth}
[log]
LEVEL = Warn
`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

async function launch(oauth) {
  const folder = mkdtempSync(join(tmpdir(), "rouse-gitea-"));
  const port = await freePort();
  const file = join(folder, "app.ini");
  writeFileSync(file, settings(folder, port, oauth));
  if (NOBODY.uid) for (const path of [folder, file]) chownSync(path, NOBODY.uid, NOBODY.gid);
  const options = { ...NOBODY, cwd: folder, env: { PATH: process.env.PATH, HOME: folder, USER: "gitea" } };
  const child = spawn(GITEA, ["web", "-c", file], options);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (piece) => (output += piece));
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/api/v1/version`).catch(() => {}))?.ok) {
    if (child.exitCode !== null) throw new Error(`Gitea did not start:\n${output}`);
    await sleep(50);
  }
  const admin = ["--admin", "--username", "site-admin", "--password", PASSWORD, "--email", "admin@example.com"];
  await promisify(execFile)(GITEA, ["admin", "user", "create", "-c", file, ...admin], options);
  async function stop() {
    process.off("exit", kill);
    kill();
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  return { url, folder, stop };
}

/** With `oauth` it is an identity provider too, and takes longer to start. */
export async function startGitea({ oauth = false } = {}) {
  const { url, folder, stop } = await launch(oauth);
  const users = new Map();
  const basic = (login) => `Basic ${btoa(`${login}:${PASSWORD}`)}`;

  async function api(method, path, body, as = "acme") {
    const headers = { authorization: basic(as), "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  async function makeUser(login) {
    const fields = { username: login, email: `${login}@example.com`, password: PASSWORD, must_change_password: false };
    await api("POST", "/admin/users", fields, "site-admin");
    const scopes = login === "rouse" ? ROUSE_SCOPES : ["all"];
    return { login, token: (await api("POST", `/users/${login}/tokens`, { name: "test", scopes }, login)).sha1 };
  }

  function user(login) {
    if (!users.has(login)) users.set(login, makeUser(login));
    return users.get(login);
  }

  const ownerOf = (repo) => repo.split("/")[0];
  async function collaborator(repo, login, permission = "write") {
    await user(login);
    await api("PUT", `/repos/${repo}/collaborators/${login}`, { permission }, ownerOf(repo));
  }

  const commit = (repo, { as = ownerOf(repo), ...change }) =>
    pushCommit(`${url}/${repo}.git`, ["-c", `http.extraHeader=Authorization: ${basic(as)}`], { ...change, as });

  await user("acme");
  return {
    kind: "gitea",
    url,
    config: { kind: "gitea", url, token: (await user("rouse")).token },
    stop,
    api,
    user,
    collaborator,
    commit,
    ...readers((repo) => join(folder, "repos", `${repo.toLowerCase()}.git`)),
    async repo(name, files = { "README.md": "Hello\n" }) {
      const repo = `acme/${name}`;
      await api("POST", "/user/repos", { name, private: true, default_branch: "main" });
      await collaborator(repo, "rouse", "admin");
      await commit(repo, { files, message: "Start" });
      // Gitea takes a push in after it has answered it.
      while ((await api("GET", `/repos/${repo}`)).empty) await sleep(50);
      return repo;
    },
    fork: async (repo, login) => (await api("POST", `/repos/${repo}/forks`, {}, login)).full_name,
    async issue(repo, { title = "An issue", body = "", as } = {}) {
      return { number: (await api("POST", `/repos/${repo}/issues`, { title, body }, as)).number, isPullRequest: false };
    },
    async pullRequest(repo, { head, base = "main", fork, title = "A change", body = "", as = ownerOf(fork ?? repo) }) {
      const fields = { head: fork ? `${ownerOf(fork)}:${head}` : head, base, title, body };
      return { number: (await api("POST", `/repos/${repo}/pulls`, fields, as)).number, isPullRequest: true };
    },
    async pullRequests(repo) {
      const all = await api("GET", `/repos/${repo}/pulls?state=all&sort=oldest&limit=50`);
      return all.map(({ number, title, body, head, base, state, draft, user }) => ({
        number,
        title: title.replace(/^WIP: /, ""),
        body,
        head: head.label,
        base: base.label,
        isOpen: state === "open",
        draft,
        author: user.login,
      }));
    },
    close: (repo, number) => api("PATCH", `/repos/${repo}/pulls/${number}`, { state: "closed" }),
    comment: (repo, { number }, body, as) => api("POST", `/repos/${repo}/issues/${number}/comments`, { body }, as),
    failCheck: (repo, sha, { name, summary = "" }) =>
      api("POST", `/repos/${repo}/statuses/${sha}`, { context: name, description: summary, state: "failure" }),
    /** Sends the repository's events to `to`, signed with the secret. */
    webhook: (repo, to, secret, events = ["push", "issues", "issue_comment", "pull_request"]) =>
      api("POST", `/repos/${repo}/hooks`, {
        type: "gitea",
        active: true,
        events,
        config: { url: to, secret, content_type: "json" },
      }),
  };
}
