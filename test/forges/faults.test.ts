/** Forges that are down, limiting, strange or vast, and what is special to GitHub and GitLab. */
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { CurrentSettings } from "../../src/engine/core/settings.ts";
import { placesIn } from "../../src/forges/diff.ts";
import { ForgeDown } from "../../src/forges/forge.ts";
import { KINDS } from "../../src/forges/kinds/index.ts";
import { startGitHub } from "../support/forges/github.ts";
import { startGitLab } from "../support/forges/gitlab.ts";
import { listen } from "../support/forges/stand-in.ts";
import { configOf, connect, signal } from "./connect.ts";

const repo = "acme/app";
const hosts = {};

beforeAll(async () => {
  [hosts.github, hosts.gitlab] = await Promise.all([startGitHub(), startGitLab()]);
  for (const host of Object.values(hosts)) {
    await host.repo("app");
    await host.commit(repo, { branch: "change", files: { "a.txt": "a\n" } });
    await host.pullRequest(repo, { head: "change" });
  }
});
afterEach(() => Object.values(hosts).map((host) => host.up()));
afterAll(() => Promise.all(Object.values(hosts).map((host) => host.stop())));

const failureOf = (host) =>
  connect(host.config)
    .defaultBranch(repo, signal)
    .catch((error) => error);

/** A forge whose time the test moves. */
function onClock(entry) {
  const time = { now: Date.now(), timers: [] };
  const after = (ms, callback) => {
    time.timers.push({ ms, callback });
    return () => {};
  };
  const config = configOf({ forges: { code: entry } }).forges.code;
  return { time, forge: KINDS.get(entry.kind).connect(config, { clock: { now: () => time.now, after }, hide() {} }) };
}

describe.each(["github", "gitlab"])("%s", (kind) => {
  test("a spent limit gives the forge's time, and an outage gives none", async () => {
    hosts[kind].limit(1234);
    expect(await failureOf(hosts[kind])).toMatchObject({ name: "ForgeDown", retryAfterMs: 1_234_000 });
    hosts[kind].down(502);
    expect(await failureOf(hosts[kind])).toEqual(new ForgeDown("The forge code answered 502."));
  });

  test("a write whose answer is lost is not made again", async () => {
    const [host, forge] = [hosts[kind], connect(hosts[kind].config)];
    const issue = await host.issue(repo);
    host.intercept((_, proceed) => proceed().then(() => "hang up"));
    await expect(forge.addComment(repo, issue, "Once", signal)).rejects.toThrow(ForgeDown);
    host.up();
    expect((await forge.comments(repo, issue, signal)).comments).toHaveLength(1);
  });

  test("a vast thread is cut, and says so", async () => {
    const host = hosts[kind];
    const issue = await host.issue(repo);
    for (let count = 0; count < 2001; count++) await host.comment(repo, issue, "More");
    const { comments, isCut } = await connect(host.config).comments(repo, issue, signal);
    expect([comments.length, isCut]).toEqual([2000, true]);
  });

  test("a vast diff is cut after a whole line, and no later line has a place", async () => {
    const host = hosts[kind];
    await host.commit(repo, { branch: "vast", files: { "vast.txt": `${"é".repeat(499)}\n`.repeat(2100) } });
    const { number } = await host.pullRequest(repo, { head: "vast" });
    const { text, isCut } = await connect(host.config).diff(repo, number, signal);
    expect([isCut, text.endsWith(`+${"é".repeat(499)}\n`)]).toEqual([true, true]);
    expect([1999, 2001].map((line) => placesIn(text)("vast.txt", line)?.line)).toEqual([1999, undefined]);
  });

  test("an answered line comment is known, and a pull request whose fork is gone is still a fork's", async () => {
    const [host, forge] = [hosts[kind], connect(hosts[kind].config)];
    const pull = await forge.pullRequest(repo, 1, signal);
    const { id } = await forge.addLineComment(repo, pull, { path: "a.txt", oldPath: "a.txt", line: 1 }, "Hm", signal);
    const kept = host.world.thread(host.world.repo(repo), 1, true);
    host.world.addComment(kept, { author: "acme", body: "No", path: "a.txt", line: 1, replyTo: id });
    expect((await forge.comments(repo, kept, signal)).comments.map(({ hasReplies }) => hasReplies)).toEqual([
      true,
      false,
    ]);
    kept.source = null;
    expect((await forge.pullRequest(repo, 1, signal)).fromFork).toBe(true);
  });
});

test.each([
  [403, { "retry-after": "30" }, "You have exceeded a secondary rate limit.", 30_000],
  [403, { "x-ratelimit-remaining": "4000" }, "You have exceeded a secondary rate limit.", MINUTE],
  [422, {}, "was submitted too quickly", MINUTE],
  [
    429,
    { date: "Mon, 01 Jan 2001 00:00:00 GMT", "ratelimit-remaining": "0", "ratelimit-reset": 978_307_290 },
    "",
    90_000,
  ],
  [503, { "retry-after": "5" }, "", 5000],
])("%i with %j and %j is waited out", async (status, headers, message, retryAfterMs) => {
  hosts.github.intercept(() => ({ status, headers, body: { message } }));
  expect(await failureOf(hosts.github)).toMatchObject({ name: "ForgeDown", retryAfterMs });
});

test("a refusal quotes the forge, without the token", async () => {
  const { github, gitlab } = hosts;
  github.intercept(() => ({ status: 403, body: { message: `Not accessible by ${github.config.token}` } }));
  expect((await failureOf(github)).toJSON()).toEqual({
    code: "forbidden",
    message: "The forge code answered GET /repos/acme/app with 403 (Not accessible by [redacted]).",
  });
  gitlab.intercept(() => ({ status: 400, body: { message: { title: ["is too long"] } } }));
  expect((await failureOf(gitlab)).message).toContain("400 (title: is too long)");
  gitlab.intercept(() => ({ status: 200, body: "<html>Sign in</html>" }));
  expect((await failureOf(gitlab)).message).toBe("The answer of the forge code is not JSON. Check its kind and url.");
});

test("a forge that is silent is down after a minute, and a cancelled call is not the forge's fault", async () => {
  const { time, forge } = onClock(hosts.github.config);
  const cancel = new AbortController();
  const silentAfter = (action) => hosts.github.intercept(() => new Promise(() => action()));
  silentAfter(() => time.timers.findLast(({ ms }) => ms === MINUTE).callback());
  await expect(forge.self(signal)).rejects.toEqual(new ForgeDown("The forge code did not answer within a minute."));
  silentAfter(() => cancel.abort(new Error("Cancelled")));
  await expect(forge.self(cancel.signal)).rejects.toEqual(new Error("Cancelled"));
});

test("a redirect is followed on the forge, and to another host only for a log and with no token", async () => {
  const [host, forge] = [hosts.github, connect(hosts.github.config)];
  const elsewhere = [];
  const other = await listen((request) => elsewhere.push(request) && { status: 200, body: {} });
  onTestFinished(other.stop);
  const moved = (location) =>
    host.intercept(({ path }) => (path.includes("/old") ? { status: 301, headers: { location } } : undefined));
  moved("/api/v3/repos/acme/app");
  expect(await forge.defaultBranch("acme/old", signal)).toBe("main");
  await expect(forge.addComment("acme/old", { number: 1 }, "Hi", signal)).rejects.toThrow(/does not follow/);
  moved(other.url);
  await expect(forge.defaultBranch("acme/old", signal)).rejects.toThrow(
    `redirects to ${other.url}/, which Rouse does not follow`,
  );
  moved("/api/v3/repos/acme/old");
  await expect(forge.defaultBranch("acme/old", signal)).rejects.toThrow(/without end/);
  expect(elsewhere).toEqual([]);

  const pull = await forge.pullRequest(repo, 1, signal);
  const lines = ["1 failed", "##[error]Exit code 1.", ...Array(500).fill("Post job cleanup.")];
  await host.failCheck(repo, pull.headSha, {
    name: "test",
    log: lines.map((line) => `2026-01-01T00:00:00.0000000Z ${line}\n`).join(""),
  });
  expect(await forge.failedChecks(repo, pull, signal)).toMatchObject([{ log: "1 failed\n##[error]Exit code 1." }]);
  expect(host.logRequests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test("GitHub's checks are read as far as the token may, and none at all is an error", async () => {
  const [host, forge] = [hosts.github, connect(hosts.github.config)];
  const pull = { headSha: "f".repeat(40) };
  await host.failCheck(repo, pull.headSha, { name: "test", log: "Failed" });
  const forbid = (paths) => host.intercept(({ path }) => (paths.test(path) ? { status: 403, body: {} } : undefined));
  forbid(/check-runs/);
  expect(await forge.failedChecks(repo, pull, signal)).toMatchObject([{ name: "test", log: "Failed" }]);
  forbid(/actions/);
  expect(await forge.failedChecks(repo, pull, signal)).toMatchObject([{ name: "test" }]);
  forbid(/./);
  await expect(forge.failedChecks(repo, pull, signal)).rejects.toThrow(/may not read this repository's Actions/);
});

test("a name with more parts cannot reach into another repository's API", async () => {
  const read = async () => connect(hosts.github.config).defaultBranch("acme/app/issues/1", signal);
  await expect(read()).rejects.toThrow("is named owner/name");
});

test("an App's token is for one repository, is masked, and is used until it is old or refused", async () => {
  const host = hosts.github;
  const { redact } = new CurrentSettings(configOf({}));
  const { authorization } = await connect(host.appConfig()).remote(repo, signal);
  const [[token, { only }]] = host.app.tokens;
  expect([redact(`${token} ${authorization}`), only.map(({ name }) => name)]).toEqual([
    "[redacted] Basic [redacted]",
    [repo],
  ]);

  const { time, forge } = onClock(host.appConfig());
  host.app.now = () => time.now;
  host.app.tokens.clear();
  const tokensAfter = async (minutes) => {
    time.now += minutes * MINUTE;
    await forge.defaultBranch(repo, signal);
    return host.app.tokens.size;
  };
  expect([await tokensAfter(0), await tokensAfter(44), await tokensAfter(2)]).toEqual([1, 1, 2]);
  host.app.tokens.clear();
  expect(await tokensAfter(0)).toBe(1);
  await expect(forge.remote("other/app", signal)).rejects.toThrow("is not installed on other/app");
});

test("GitLab keeps issues and merge requests apart, and its hidden notes and blocked members out", async () => {
  const [host, forge] = [hosts.gitlab, connect(hosts.gitlab.config)];
  await host.repo("team/app");
  const issue = await host.issue("acme/team/app");
  expect(await forge.thread("acme/team/app", { number: 1 }, signal)).toMatchObject(issue);
  const kept = host.world.thread(host.world.repo("acme/team/app"), 1);
  for (const flag of ["system", "internal", "plain"])
    host.world.addComment(kept, { author: "acme", body: flag, [flag]: true });
  expect((await forge.comments("acme/team/app", issue, signal)).comments).toMatchObject([{ body: "plain" }]);
  await host.collaborator(repo, "gone");
  host.world.user("gone").state = "blocked";
  expect(await forge.canWrite(repo, "gone", signal)).toBe(false);
});
