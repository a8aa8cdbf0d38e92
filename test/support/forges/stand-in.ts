/**
 * A forge on loopback, for the kinds that cannot be run here. It has the helpers that helpers.ts lists, and these:
 *
 *   requests                   each that it got, as `{ method, path, headers, body }`
 *   intercept(handler)         `handler(request, proceed)` answers in the forge's place, with `{ status, headers, body }` or
 *                              "hang up". `await proceed()` lets the request take effect, and gives the forge's answer
 *   down(status = 503)         for the API and for git
 *   limit(seconds)             as this forge words a spent rate limit
 *   up()                       ends any of those three
 *   world                      what it keeps, for a state that no helper makes
 *
 * It is strict: a path, a field or a parameter that it does not know is refused. It sends no webhooks.
 */
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { GIT_PATH, serveGit } from "./git-http.ts";
import { pushCommit, readers } from "./helpers.ts";
import { World } from "./world.ts";

/** For a route to throw. */
export const refusal = (status, body) => Object.assign(new Error("refused"), { answer: { status, body } });

export function found(thing, message = "Not Found") {
  if (!thing) throw refusal(404, { message });
  return thing;
}

/** Routes are keyed as "METHOD /path/:part ?parameter +field", with all the parameters and fields that they take. */
export function route(routes, { method, url, body }, path) {
  for (const [key, handler] of Object.entries(routes)) {
    const [verb, pattern, ...taken] = key.split(" ");
    const match = verb === method && new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`).exec(path);
    if (!match) continue;
    const given = [
      ...[...url.searchParams.keys()].map((name) => `?${name}`),
      ...Object.keys(body ?? {}).map((name) => `+${name}`),
    ];
    const unknown = given.find((name) => !taken.includes(name) && name !== "?page" && name !== "?per_page");
    if (unknown) throw refusal(400, { message: `The stand-in does not know ${unknown} for ${key}` });
    const parts = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { handler, parts: Object.fromEntries(parts) };
  }
  throw refusal(400, { message: `The stand-in does not know ${method} ${path}` });
}

/** One page of a list, with a Link header. `wrap` puts the items in an object. */
export function paged(url, items, usualSize, wrap = (page) => page) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? usualSize), 100);
  const page = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", String(page + 1));
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { status: 200, headers, body: wrap(items.slice((page - 1) * size, page * size)) };
}

export async function listen(answer) {
  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming;
    const raw = await buffer(incoming).catch(() => undefined);
    if (!raw) return;
    const url = new URL(incoming.url, `http://${headers.host}`);
    const body = headers["content-type"] === "application/json" ? JSON.parse(raw) : undefined;
    const given = await answer({ method, path: url.pathname, url, headers, raw, body });
    if (given === "hang up") return response.destroy();
    const isJson = typeof given.body === "object" && !Buffer.isBuffer(given.body);
    response.writeHead(given.status, {
      "content-type": isJson ? "application/json" : "text/plain",
      ...lower(given.headers),
    });
    response.end(isJson ? JSON.stringify(given.body) : given.body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => new Promise((done) => server.close(done).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}

const lower = (headers = {}) =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));

/** `api(world, site)` gives `answer(request)`, and `userOf(token)` if it hands out tokens of its own. */
export async function startStandIn({ kind, api, limited, ...rules }) {
  const folder = mkdtempSync(join(tmpdir(), "rouse-forge-"));
  const world = new World(folder, rules);
  const requests = [];
  let interceptor = null;
  const server = await listen(async (request) => {
    requests.push(request);
    const proceed = async () => {
      try {
        return await (GIT_PATH.test(request.path) ? serveGit(world, userOf, request) : answer(request));
      } catch (error) {
        return error.answer ?? { status: 400, body: { message: `The stand-in failed: ${error.stack}` } };
      }
    };
    return (await interceptor?.(request, proceed)) ?? proceed();
  });
  const byToken = (token) => [...world.users.values()].find((user) => user.token === token);
  const { answer, userOf = byToken } = api(world, server.url, byToken);
  const ownerOf = (repo) => repo.split("/")[0];
  const idOf = ({ number, isPullRequest }) => ({ number, isPullRequest });
  const intercept = (handler) => {
    interceptor = handler;
  };

  async function commit(repo, { as = ownerOf(repo), ...change }) {
    const sha = await pushCommit(world.folderOf(repo), [], { ...change, as });
    await world.pushed(world.repo(repo));
    return sha;
  }

  world.user("acme");
  return {
    kind,
    url: server.url,
    config: { kind, url: server.url, token: world.user("rouse").token },
    world,
    requests,
    intercept,
    down: (status = 503) => intercept(() => ({ status, body: "<html>Unavailable</html>" })),
    limit: (seconds) =>
      intercept(({ path }) =>
        GIT_PATH.test(path) ? { status: 429, headers: { "retry-after": seconds } } : limited(seconds),
      ),
    up: () => intercept(null),
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    commit,
    ...readers((repo) => world.folderOf(repo)),
    user: async (login) => world.user(login),
    async repo(name, files = { "README.md": "Hello\n" }) {
      await world.addRepo(`acme/${name}`, { acme: "admin", rouse: "admin" });
      await commit(`acme/${name}`, { files, message: "Start" });
      return `acme/${name}`;
    },
    async collaborator(repo, login, permission = "write") {
      world.repo(repo).members[world.user(login).login] = permission;
    },
    fork: async (repo, login) =>
      (await world.addRepo(repo.replace(ownerOf(repo), login), { [login]: "admin" }, world.repo(repo))).name,
    issue: async (repo, { title = "An issue", body = "", as = "acme" } = {}) =>
      idOf(await world.addThread(world.repo(repo), { isPullRequest: false, title, body, author: as })),
    async pullRequest(repo, { head, base = "main", fork, title = "A change", body = "", as = ownerOf(fork ?? repo) }) {
      const fields = {
        isPullRequest: true,
        source: world.repo(fork ?? repo),
        head,
        base,
        title,
        body,
        draft: false,
        author: as,
      };
      return idOf(await world.addThread(world.repo(repo), fields));
    },
    pullRequests: async (repo) =>
      world
        .repo(repo)
        .threads.filter(({ isPullRequest }) => isPullRequest)
        .map(({ number, title, body, head, base, isOpen, draft, author }) => ({
          number,
          title,
          body,
          head,
          base,
          isOpen,
          draft,
          author,
        })),
    async close(repo, number) {
      world.thread(world.repo(repo), number, true).isOpen = false;
    },
    comment: async (repo, { number, isPullRequest }, body, as = "acme") =>
      world.addComment(world.thread(world.repo(repo), number, isPullRequest), { body, author: as }),
    /** With a `log` it is a job of the forge's own CI, and without one a status from outside. */
    async failCheck(repo, sha, { name, summary = "", log }) {
      world.repo(repo).checks.push({ id: world.nextId(), sha, name, summary, log });
    },
  };
}
