/** The part of GitHub's API that Rouse uses. */
import { found, paged, refusal } from "./stand-in.ts";
import { LEVELS } from "./world.ts";

const REPO = "/repos/:owner/:name";
const STATUSES = { A: "added", D: "removed", M: "modified", R: "renamed" };

const ok = (body, status = 200) => ({ status, body });
const invalid = (message) => refusal(422, { message: "Validation Failed", errors: [{ code: "custom", message }] });

function checkBody(body) {
  if (!body?.trim()) throw invalid("Body cannot be blank");
  if (body.length > 65_536) throw invalid("Body is too long (maximum is 65536 characters)");
  return body;
}

export function gitHubRoutes(world, site, logHost) {
  const issueOf = (repo, { number, title, body, author, isOpen, isPullRequest }) => ({
    number,
    title,
    body: body || null,
    user: { login: author },
    state: isOpen ? "open" : "closed",
    html_url: `${site}/${repo.name}/${isPullRequest ? "pull" : "issues"}/${number}`,
    ...(isPullRequest && { pull_request: {} }),
  });
  const pullOf = (repo, pull) => ({
    ...issueOf(repo, pull),
    node_id: `PR_${pull.id}`,
    draft: pull.draft,
    base: { ref: pull.base, sha: pull.versions[0].start, repo: { id: repo.id } },
    head: { ref: pull.head, sha: pull.sha, repo: pull.source && { id: pull.source.id } },
  });
  const commentOf = (repo, thread, { id, body, author, createdAt, path, line, replyTo }) => ({
    id,
    body,
    user: author && { login: author },
    created_at: createdAt,
    html_url: `${issueOf(repo, thread).html_url}#${path ? "discussion_r" : "issuecomment-"}${id}`,
    ...(path && { path, line, side: "RIGHT", in_reply_to_id: replyTo }),
  });
  const pullAt = ({ repo, number }) => found(world.thread(repo, number, true));
  const threadAt = ({ repo, number }) => found(world.thread(repo, number));
  const listed = ({ repo, url }, thread, onLines) => {
    const comments = thread.comments.filter(({ path }) => Boolean(path) === onLines);
    return paged(
      url,
      comments.map((each) => commentOf(repo, thread, each)),
      30,
    );
  };
  function commentAt({ repo, id }, onLine) {
    const isIt = (each) => each.id === Number(id) && Boolean(each.path) === onLine;
    const thread = found(repo.threads.find(({ comments }) => comments.some(isIt)));
    return { thread, comment: thread.comments.find(isIt) };
  }
  const edit = (onLine) => (call) => {
    const { thread, comment } = commentAt(call, onLine);
    return ok(commentOf(call.repo, thread, Object.assign(comment, { body: checkBody(call.body.body) })));
  };
  const checksOf = (repo, sha, areJobs) =>
    repo.checks.filter((each) => each.sha === sha && (each.log !== undefined) === areJobs);
  const jobOf = ({ id, name }) => ({ id, name, conclusion: "failure", html_url: `${site}/job/${id}` });

  return {
    "GET /user"({ user }) {
      if (user.only) throw refusal(403, { message: "Resource not accessible by integration" });
      return ok({ login: user.login });
    },
    [`GET ${REPO}`]: ({ repo }) => ok({ id: repo.id, default_branch: "main" }),
    [`GET ${REPO}/collaborators/:login/permission`]({ repo, login, user }) {
      if (world.level(repo, user) < LEVELS.write)
        throw refusal(403, { message: "Must have push access to view collaborator permission." });
      found(world.users.get(login.toLowerCase()), `${login} is not a user`);
      return ok({ permission: repo.members[login.toLowerCase()] ?? "none" });
    },

    [`GET ${REPO}/issues/:number`]: (call) => ok(issueOf(call.repo, threadAt(call))),
    [`GET ${REPO}/issues/:number/comments`]: (call) => listed(call, threadAt(call), false),
    [`POST ${REPO}/issues/:number/comments +body`](call) {
      const comment = world.addComment(threadAt(call), { body: checkBody(call.body.body), author: call.user.login });
      return ok(commentOf(call.repo, threadAt(call), comment), 201);
    },
    [`PATCH ${REPO}/issues/comments/:id +body`]: edit(false),

    [`GET ${REPO}/pulls ?state ?head`]({ repo, url, query }) {
      const labelOf = ({ source, head }) => `${source?.name.split("/")[0]}:${head}`;
      const pulls = repo.threads
        .filter((each) => each.isPullRequest && (each.isOpen || query.get("state") === "all"))
        // GitHub ignores a head that has no owner.
        .filter(
          (each) =>
            !query.get("head")?.includes(":") || labelOf(each).toLowerCase() === query.get("head").toLowerCase(),
        );
      return paged(url, pulls.map((each) => pullOf(repo, each)).reverse(), 30);
    },
    async [`POST ${REPO}/pulls +title +body +head +base +draft`]({ repo, user, body }) {
      const [head, base] = [await world.tip(repo, body.head), await world.tip(repo, body.base)];
      if (!head || !base || !body.title) throw invalid("A field is missing or invalid");
      if (head === base) throw invalid(`No commits between ${body.base} and ${body.head}`);
      if (
        repo.threads.some(
          (each) => each.isOpen && each.source === repo && each.head === body.head && each.base === body.base,
        )
      )
        throw invalid(`A pull request already exists for acme:${body.head}.`);
      const fields = { draft: false, ...body, isPullRequest: true, source: repo, author: user.login };
      return ok(pullOf(repo, await world.addThread(repo, fields)), 201);
    },
    [`GET ${REPO}/pulls/:number`]: (call) => ok(pullOf(call.repo, pullAt(call))),
    [`PATCH ${REPO}/pulls/:number +title +body`]: (call) =>
      ok(pullOf(call.repo, Object.assign(pullAt(call), call.body))),
    "POST /graphql +query +variables"({ body, user }) {
      const [, mutation] = found(
        /(convertPullRequestToDraft|markPullRequestReadyForReview)\(input: \{pullRequestId: \$id\}/.exec(body.query),
      );
      const threads = [...world.repos.values()].flatMap((repo) =>
        world.level(repo, user) >= LEVELS.write ? repo.threads : [],
      );
      const pull = threads.find(({ id }) => `PR_${id}` === body.variables.id);
      if (!pull) return ok({ errors: [{ type: "NOT_FOUND", message: "Could not resolve to a node" }] });
      pull.draft = mutation === "convertPullRequestToDraft";
      return ok({ data: { [mutation]: { clientMutationId: null } } });
    },
    async [`GET ${REPO}/pulls/:number/files`](call) {
      const files = (await world.files(call.repo, pullAt(call).versions[0])).map(
        ({ status, oldPath, path, hunks }) => ({
          filename: path,
          status: STATUSES[status],
          ...(status === "R" && { previous_filename: oldPath }),
          ...(hunks && { patch: hunks.replace(/\n$/, "") }),
        }),
      );
      return paged(call.url, files, 30);
    },
    [`GET ${REPO}/pulls/:number/reviews`]: (call) => paged(call.url, pullAt(call).reviews ?? [], 30),
    [`GET ${REPO}/pulls/:number/comments`]: (call) => listed(call, pullAt(call), true),
    async [`POST ${REPO}/pulls/:number/comments +body +commit_id +path +line +side`](call) {
      const { body, commit_id, path, line, side } = call.body;
      const version = pullAt(call).versions.find(({ head }) => head === commit_id);
      if (!version) throw invalid("commit_id is not part of the pull request");
      const file = (await world.files(call.repo, version)).find((each) => each.path === path);
      if (side !== "RIGHT" || !file?.lines.has(line))
        throw invalid("pull_request_review_thread.line must be part of the diff");
      const comment = world.addComment(pullAt(call), { body: checkBody(body), author: call.user.login, path, line });
      return ok(commentOf(call.repo, pullAt(call), comment), 201);
    },
    [`PATCH ${REPO}/pulls/comments/:id +body`]: edit(true),
    [`DELETE ${REPO}/issues/comments/:id`](call) {
      const { thread, comment } = commentAt(call, false);
      thread.comments.splice(thread.comments.indexOf(comment), 1);
      return { status: 204 };
    },
    [`DELETE ${REPO}/pulls/comments/:id`](call) {
      const { thread, comment } = commentAt(call, true);
      thread.comments.splice(thread.comments.indexOf(comment), 1);
      return { status: 204 };
    },

    // Each job has a run and a workflow of its own.
    [`GET ${REPO}/actions/runs ?head_sha`]({ repo, url, query }) {
      const runs = checksOf(repo, query.get("head_sha"), true).map((each) => ({
        ...jobOf(each),
        workflow_id: each.id,
        event: "push",
      }));
      return paged(url, runs, 30, (workflow_runs) => ({ workflow_runs }));
    },
    [`GET ${REPO}/actions/runs/:id/jobs`]({ repo, id }) {
      const check = found(repo.checks.find((each) => each.id === Number(id)));
      return ok({ jobs: [{ ...jobOf(check), steps: [{ name: check.summary, conclusion: "failure" }] }] });
    },
    [`GET ${REPO}/actions/jobs/:id/logs`]: ({ id }) => ({ status: 302, headers: { location: `${logHost}/${id}` } }),
    [`GET ${REPO}/commits/:sha/check-runs`]({ repo, sha, url }) {
      const rest = { app: { slug: "github-actions" }, output: { title: null, summary: null } };
      return paged(
        url,
        checksOf(repo, sha, true).map((each) => ({ ...jobOf(each), ...rest })),
        30,
        (check_runs) => ({ check_runs }),
      );
    },
    [`GET ${REPO}/commits/:sha/status`]({ repo, sha, url }) {
      const statusOf = ({ name, summary }) => ({
        context: name,
        description: summary,
        state: "failure",
        target_url: null,
      });
      return paged(url, checksOf(repo, sha, false).map(statusOf), 30, (statuses) => ({ statuses }));
    },
  };
}
