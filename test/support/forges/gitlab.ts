/** A stand-in for GitLab. Besides what stand-in.ts lists, it has `quickActions`: each that it found in a posted text. */
import { found, paged, refusal, route, startStandIn } from "./stand-in.ts";
import { LEVELS } from "./world.ts";

const PROJECT = "/projects/:project";
const MERGE_REQUEST = `${PROJECT}/merge_requests/:number`;
const THREAD = `${PROJECT}/:sort/:number`;
const ROLES = { read: 20, write: 30, admin: 40 };
const DRAFT = /^Draft: /;

const ok = (body, status = 200) => ({ status, body });

export async function startGitLab() {
  const quickActions = [];
  const forge = await startStandIn({
    kind: "gitlab",
    numbersApart: true,
    headRef: (number) => `refs/merge-requests/${number}/head`,
    limited: (seconds) => ({
      status: 429,
      headers: { "retry-after": seconds, "ratelimit-remaining": "0" },
      body: "Retry later\n",
    }),
    api(world, site, userOf) {
      const routes = routesOf(world, site, quickActions);
      return {
        answer(request) {
          const { headers, url, body } = request;
          const user = userOf(/^Bearer (.+)/.exec(headers.authorization ?? "")?.[1]);
          if (!user) throw refusal(401, { message: "401 Unauthorized" });
          const { handler, parts } = route(routes, request, found(/^\/api\/v4(\/.*)/.exec(request.path))[1]);
          const repo =
            parts.project &&
            (world.repo(parts.project) ?? [...world.repos.values()].find(({ id }) => `${id}` === parts.project));
          if (parts.project) found(world.level(repo, user) >= LEVELS.read, "404 Project Not Found");
          return handler({ ...parts, repo, user, url, body, query: url.searchParams });
        },
      };
    },
  });
  return { ...forge, quickActions };
}

function routesOf(world, site, quickActions) {
  /** Stricter than GitLab, which skips code. */
  function posted(text) {
    for (const [, action] of text.replaceAll("\r", "").matchAll(/^\/(\w+)(?: .*)?\s*$/gm)) quickActions.push(action);
    return text;
  }
  const proposed = ({ title, description = "" }) => ({
    title: title.replace(DRAFT, ""),
    draft: DRAFT.test(title),
    body: posted(description),
  });
  const jobsOf = (repo, sha) => repo.checks.filter((each) => each.sha === sha && each.log !== undefined);
  const threadOf = (repo, each) => ({
    iid: each.number,
    title: `${each.draft ? "Draft: " : ""}${each.title}`,
    description: each.body || null,
    author: { username: each.author },
    state: each.isOpen ? "opened" : "closed",
    web_url: `${site}/${repo.name}/-/${each.isPullRequest ? "merge_requests" : "issues"}/${each.number}`,
    ...(each.isPullRequest && {
      source_branch: each.head,
      target_branch: each.base,
      source_project_id: each.source?.id ?? null,
      target_project_id: repo.id,
      sha: each.sha,
      head_pipeline:
        jobsOf(repo, each.sha).length > 0 ? { id: jobsOf(repo, each.sha)[0].id, project_id: repo.id } : null,
    }),
  });
  const noteOf = ({ id, body, author, createdAt, path, line, system = false, internal = false }) => ({
    id,
    body,
    author: { username: author },
    created_at: createdAt,
    system,
    internal,
    ...(path && { position: { new_path: path, new_line: line } }),
  });
  const threadAt = ({ repo, number, sort = "merge_requests" }) =>
    found(
      ["issues", "merge_requests"].includes(sort) && world.thread(repo, number, sort === "merge_requests"),
      "404 Not found",
    );
  const noteAt = (call) =>
    found(
      threadAt(call).comments.find(({ id }) => id === Number(call.id)),
      "404 Not found",
    );
  const checkAt = ({ repo, id }) => found(repo.checks.find((each) => each.id === Number(id)));
  const endedOf = ({ id, name }) => ({ id, name, status: "failed", allow_failure: false });

  return {
    "GET /user": ({ user }) => ok({ id: user.id, username: user.login }),
    "GET /users ?username"({ query }) {
      const user = world.users.get(query.get("username").toLowerCase());
      return ok(user ? [{ id: user.id, username: user.login }] : []);
    },
    [`GET ${PROJECT}`]: ({ repo }) => ok({ id: repo.id, default_branch: "main" }),
    [`GET ${PROJECT}/members/all/:id`]({ repo, id }) {
      const { login, state = "active" } = found([...world.users.values()].find((user) => user.id === Number(id)));
      return ok({ access_level: found(ROLES[repo.members[login]], "404 Not found"), state });
    },

    [`GET ${PROJECT}/merge_requests ?state ?source_branch`]({ repo, url, query }) {
      const pulls = repo.threads.filter(({ head }) => head === query.get("source_branch"));
      return paged(url, pulls.map((each) => threadOf(repo, each)).reverse(), 20);
    },
    async [`POST ${PROJECT}/merge_requests +title +description +source_branch +target_branch`]({ repo, user, body }) {
      const { source_branch: head, target_branch: base } = body;
      if (world.level(repo, user) < LEVELS.write) throw refusal(403, { message: "403 Forbidden" });
      if (!(await world.tip(repo, head))) throw refusal(400, { message: { source_branch: ["does not exist"] } });
      if (body.title.length > 255)
        throw refusal(400, { message: { title: ["is too long (maximum is 255 characters)"] } });
      const other = repo.threads.find(
        (each) => each.isOpen && each.source === repo && each.head === head && each.base === base,
      );
      if (other)
        throw refusal(409, {
          message: [`Another open merge request already exists for this source branch: !${other.number}`],
        });
      const fields = { ...proposed(body), isPullRequest: true, source: repo, head, base, author: user.login };
      return ok(threadOf(repo, await world.addThread(repo, fields)), 201);
    },
    [`PUT ${MERGE_REQUEST} +title +description`]: (call) =>
      ok(threadOf(call.repo, Object.assign(threadAt(call), proposed(call.body)))),
    [`GET ${MERGE_REQUEST}/versions`]: (call) =>
      ok(
        threadAt(call).versions.map(({ head, base, start }) => ({
          head_commit_sha: head,
          base_commit_sha: base,
          start_commit_sha: start,
        })),
      ),
    async [`GET ${MERGE_REQUEST}/diffs`](call) {
      const files = (await world.files(call.repo, threadAt(call).versions[0])).map(
        ({ status, oldPath, path, hunks }) => ({
          old_path: oldPath,
          new_path: path,
          new_file: status === "A",
          deleted_file: status === "D",
          diff: hunks,
        }),
      );
      return paged(call.url, files, 20);
    },
    async [`POST ${MERGE_REQUEST}/discussions +body +position`](call) {
      const {
        position_type,
        base_sha,
        start_sha,
        head_sha,
        old_path,
        new_path,
        old_line = null,
        new_line,
      } = call.body.position;
      const version = threadAt(call).versions.find(
        ({ head, base, start }) => head === head_sha && base === base_sha && start === start_sha,
      );
      const file =
        version &&
        (await world.files(call.repo, version)).find(({ oldPath, path }) => oldPath === old_path && path === new_path);
      if (position_type !== "text" || file?.lines.get(new_line) !== old_line)
        throw refusal(400, { message: '400 Bad request - Note {:line_code=>["must be a valid line code"]}' });
      const fields = { body: posted(call.body.body), author: call.user.login, path: new_path, line: new_line };
      return ok({ notes: [noteOf(world.addComment(threadAt(call), fields))] }, 201);
    },

    [`GET ${PROJECT}/pipelines/:id/jobs ?scope[]`](call) {
      const jobOf = (each) => ({ ...endedOf(each), web_url: `${site}/job/${each.id}`, failure_reason: each.summary });
      return paged(call.url, jobsOf(call.repo, checkAt(call).sha).map(jobOf), 20);
    },
    [`GET ${PROJECT}/jobs/:id/trace`]: (call) => ok(checkAt(call).log),
    [`GET ${PROJECT}/repository/commits/:sha/statuses`]({ repo, sha, url }) {
      const checks = repo.checks.filter((each) => each.sha === sha);
      return paged(
        url,
        checks.map((each) => ({ ...endedOf(each), description: each.summary, target_url: null })),
        20,
      );
    },

    [`GET ${THREAD}`]: (call) => ok(threadOf(call.repo, threadAt(call))),
    [`GET ${THREAD}/discussions`](call) {
      const { comments } = threadAt(call);
      const withReplies = (first) => ({
        notes: [first, ...comments.filter(({ replyTo }) => replyTo === first.id)].map(noteOf),
      });
      return paged(call.url, comments.filter(({ replyTo }) => !replyTo).map(withReplies), 20);
    },
    [`POST ${THREAD}/notes +body`]: (call) =>
      ok(noteOf(world.addComment(threadAt(call), { body: posted(call.body.body), author: call.user.login })), 201),
    [`PUT ${THREAD}/notes/:id +body`](call) {
      if (noteAt(call).author !== call.user.login) throw refusal(403, { message: "403 Forbidden" });
      return ok(noteOf(Object.assign(noteAt(call), { body: posted(call.body.body) })));
    },
    [`DELETE ${THREAD}/notes/:id`](call) {
      threadAt(call).comments.splice(threadAt(call).comments.indexOf(noteAt(call)), 1);
      return { status: 204 };
    },
  };
}
