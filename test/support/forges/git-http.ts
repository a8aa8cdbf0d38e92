/** Serves a stand-in's repositories through git's own CGI program. */
import { execFile } from "node:child_process";
import { GIT_ENV } from "./helpers.ts";
import { LEVELS } from "./world.ts";

export const GIT_PATH = /^\/(.+)\.git(\/.+)$/;

/** `userOf` gives the user of a token. Answers as `{ status, headers, body }`. */
export async function serveGit(world, userOf, { method, url, headers, raw }) {
  const [, name, rest] = GIT_PATH.exec(url.pathname);
  const [scheme, encoded = ""] = (headers.authorization ?? "").split(" ");
  const user = scheme === "Basic" && userOf(atob(encoded).replace(/^[^:]+:/, ""));
  if (!user)
    return { status: 401, headers: { "www-authenticate": 'Basic realm="git"' }, body: "Invalid username or token." };
  const repo = world.repo(name);
  const isPush = url.href.endsWith("git-receive-pack");
  if (world.level(repo, user) < LEVELS.read) return { status: 404, body: "Repository not found." };
  if (isPush && world.level(repo, user) < LEVELS.write)
    return { status: 403, body: "Write access to repository not granted." };

  const env = {
    ...GIT_ENV,
    GIT_PROJECT_ROOT: repo.folder,
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: headers["git-protocol"],
    PATH_INFO: rest,
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: method,
    REMOTE_USER: user.login,
    CONTENT_TYPE: headers["content-type"],
    HTTP_CONTENT_ENCODING: headers["content-encoding"],
  };
  const output = await new Promise((resolve) => {
    const child = execFile("git", ["http-backend"], { env, encoding: "buffer", maxBuffer: 1e9 }, (_, out) =>
      resolve(out),
    );
    child.stdin.on("error", () => {}).end(raw);
  });
  if (isPush && method === "POST") await world.pushed(repo);
  const end = output.indexOf("\r\n\r\n");
  const { Status = "200", ...given } = Object.fromEntries(
    output
      .toString("latin1", 0, end)
      .split("\r\n")
      .map((line) => line.split(": ")),
  );
  return { status: Number.parseInt(Status, 10), headers: given, body: output.subarray(end + 4) };
}
