/** A run's warm checkout of 10,000 files, beside a local `git clone`. docs/performance.md gives the method. */
import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import type { Figures } from "./compare/growth.ts";
import type { Model } from "./compare/model.ts";
import { startRouse } from "./compare/subjects.ts";
import { inTurn, median, timed } from "./statistics.ts";

const FILES = 10_000;
const ROUNDS = 9;

const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
const git = (cwd: string, ...args: string[]): Promise<unknown> => promisify(execFile)("git", args, { cwd, env });

async function makeRepository(root: string): Promise<string> {
  const source = join(root, "source");
  for (let file = 0; file < FILES; file++) {
    mkdirSync(join(source, `${file % 100}`), { recursive: true });
    writeFileSync(join(source, `${file % 100}`, `${file}.txt`), randomBytes(2000).toString("hex"));
  }
  await git(source, "init", "-q", "-b", "main");
  await git(source, "add", ".");
  await git(
    source,
    "-c",
    "user.name=Bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "-qm",
    "Start",
  );
  await git(root, "clone", "-q", "--bare", "--no-local", source, "acme/app.git");
  return join(root, "acme/app.git");
}

/** All of a forge that a checkout uses: the default branch's name, and git over HTTP. */
async function serveForge(root: string): Promise<{ url: string; close(): void }> {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? "", "http://forge");
    if (pathname.startsWith("/api/")) return void response.end(JSON.stringify({ default_branch: "main" }));
    const cgi = {
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: String(request.headers["git-protocol"]),
      REQUEST_METHOD: request.method,
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      CONTENT_TYPE: request.headers["content-type"],
    };
    const backend = spawn("git", ["http-backend"], { env: { ...env, ...cgi } });
    backend.stdin.on("error", () => {}).end(await buffer(request));
    const output = await buffer(backend.stdout);
    const end = output.indexOf("\r\n\r\n");
    const headers = `${output.subarray(0, end)}`.split("\r\n").map((line) => line.split(": "));
    response.writeHead(200, Object.fromEntries(headers)).end(output.subarray(end + 4));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export async function warmCheckout(model: Model): Promise<Figures> {
  const root = mkdtempSync(join(tmpdir(), "rouse-bench-"));
  const bare = await makeRepository(root);
  const forge = await serveForge(root);
  const rouse = await startRouse(model, null, {
    forges: { git: { kind: "gitea", url: forge.url, token: "token-of-the-benchmark" } },
    access_profiles: { reader: { allow: ["read_file"], repos: ["git/*"] } },
  });
  const workspaces = join(rouse.server.home, "workspaces/temporary");
  async function run(): Promise<number> {
    const task = JSON.stringify({ prompt: "Look.", run_at: "now", access_profile: "reader", repo: "git/acme/app" });
    const took = await timed(() => Promise.all([model.hear(1), rouse.server.call("/v1/tasks", task)]));
    while (!(await rouse.isDone()) || (existsSync(workspaces) && readdirSync(workspaces).length > 0))
      await setTimeout(20);
    return took;
  }
  async function clone(): Promise<number> {
    const took = await timed(() => git(root, "clone", "-q", bare, "clone"));
    rmSync(join(root, "clone"), { recursive: true });
    return took;
  }
  try {
    const cold = await run();
    const rounds = await inTurn(ROUNDS, async () => ({ clone: await clone(), run: await run() }));
    const percents = rounds.map(({ clone, run }) => (100 * run) / clone);
    return {
      "git clone, ms": median(rounds.map(({ clone }) => clone)),
      "A run, warm, ms": median(rounds.map(({ run }) => run)),
      "A run, cold, ms": cold,
      "Warm, % of the clone: median": median(percents),
      "Warm, % of the clone: least": Math.min(...percents),
      "Warm, % of the clone: most": Math.max(...percents),
    };
  } finally {
    await rouse.close();
    forge.close();
    rmSync(root, { recursive: true });
  }
}
