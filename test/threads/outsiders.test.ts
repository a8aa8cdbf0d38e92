/** The stage `actor`, against a real Gitea. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { recordPost } from "../../src/engine/events/posts.ts";
import type { ThreadId } from "../../src/forges/forge.ts";
import { decide, pending, steps } from "../approvals/support.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { GITEA, startGitea } from "../support/forges/gitea.ts";
import { HUB, SECRET, SHA } from "../webhooks/support.ts";
import { configOf, listen, startForgeRelay } from "./support.ts";

describe.skipIf(!GITEA)("on Gitea", () => {
  let gitea: Awaited<ReturnType<typeof startGitea>>;
  let repo: string;
  let issue: ThreadId;
  let readersPull: ThreadId;
  beforeAll(async () => {
    gitea = await startGitea();
    repo = await gitea.repo("shop");
    await gitea.collaborator(repo, "writer");
    await gitea.collaborator(repo, "reader", "read");
    issue = await gitea.issue(repo);
    await gitea.commit(repo, { branch: "idea", files: { "a.txt": "a\n" } });
    readersPull = await gitea.pullRequest(repo, { head: "idea", as: "reader" });
  });
  afterAll(() => gitea?.stop());

  /** Holds each look-up until `release`. */
  async function slowForge() {
    const relay = await startForgeRelay(gitea);
    const released = new Promise((release) => Object.assign(relay, { release }));
    relay.step = (_, pass) => released.then(pass);
    return relay;
  }

  for (const database of databases) {
    describe.skipIf(database.skip)(database.kind, () => {
      test("only writers fire a task that has a forge's tool, and an outsider takes nothing from them", async () => {
        const tasks = {
          guarded: { debounce_seconds: 30 },
          open: { actors: "anyone" },
          plain: { access_profile: "read-only" },
        };
        const { rouse, comment, stages, eventOf, task } = await listen(configOf(gitea, tasks), { database });
        const written = await comment(repo, issue, "writer");
        expect(await stages(written)).toEqual({ guarded: "fired", open: "fired", plain: "fired" });
        for (const [thread, actor, reason] of [
          [issue, "reader", 'The actor, "reader", cannot write to git/acme/shop.'],
          [issue, "no-such-user", "cannot write"],
          [readersPull, "writer", 'The pull request\'s author, "reader", cannot write'],
          [issue, "", "names no actor"],
        ]) {
          const receipt = await comment(repo, thread, actor);
          expect(await stages(receipt)).toEqual({ guarded: "actor", open: "fired", plain: "fired" });
          expect((await eventOf(receipt)).decisions.find(({ stage }) => stage).reason).toContain(reason);
        }
        rouse.advance(30_000);
        expect(await rouse.until(await task("guarded"), "succeeded")).toMatchObject([
          { event_ids: [written.event_id] },
        ]);
      });

      test("a slow forge holds up no other task, and its matches keep their order across a restart", async () => {
        const relay = await slowForge();
        const config = configOf(relay, { guarded: {}, open: { actors: "anyone", debounce_seconds: 60 } });
        const { rouse, comment, stages, eventOf, task } = await listen(config, { database });
        const receipts = [];
        for (let count = 0; count < 10; count++)
          receipts.push(await comment(repo, issue, count % 4 ? "reader" : "writer"));
        await expect
          .poll(() => eventOf(receipts.at(-1)))
          .toMatchObject({ pending: true, decisions: [{ task_title: "open" }] });
        await rouse.stop();
        rouse.clock.advance(1000);
        await rouse.start();
        relay.release();
        for (const [count, receipt] of receipts.entries()) {
          expect((await stages(receipt)).guarded).toBe(count % 4 ? "actor" : "fired");
        }
        const runs = await rouse.runs(await task("guarded"));
        expect(runs.flatMap(({ event_ids }) => event_ids)).toEqual([0, 4, 8].map((at) => receipts[at].event_id));
      });

      test("a task can be paused while the forge is asked, and what it heard while paused never fires", async () => {
        const relay = await slowForge();
        const { rouse, comment, stages, task } = await listen(configOf(relay, { kept: {}, paused: {} }), { database });
        const before = await comment(repo, issue, "writer");
        for (const name of ["kept", "paused"]) await rouse.call("pause_task", { task_id: (await task(name)).task_id });
        const during = await comment(repo, issue, "writer");
        await rouse.call("resume_task", { task_id: (await task("kept")).task_id });
        relay.release();
        expect(await stages(before)).toEqual({ kept: "fired", paused: "paused" });
        expect(await stages(during)).toEqual({ kept: "paused", paused: "paused" });
      });
    });
  }

  test("a failed look-up admits nobody, and the admins are told until one works", async () => {
    const relay = await startForgeRelay(gitea);
    const { rouse, comment, stages, eventOf } = await listen(configOf(relay, { guarded: {} }));
    const problems = async () => JSON.stringify(await rouse.call("get_overview"));
    for (const [status, words] of [
      [503, "503"],
      [401, "Check the login"],
      [null, "no answer in 20 seconds"],
    ]) {
      const asked = relay.seen.length;
      relay.step = () => (status ? new Response("", { status }) : new Promise(() => {}));
      const receipt = await comment(repo, issue, "writer");
      await expect.poll(() => relay.seen.length).toBeGreaterThan(asked);
      if (!status) rouse.advance(20_000);
      expect(await stages(receipt)).toEqual({ guarded: "actor" });
      expect((await eventOf(receipt)).decisions[0].reason).toContain(words);
    }
    expect(await problems()).toContain("Events from git are being stopped");
    relay.step = (_, pass) => pass();
    expect(await stages(await comment(repo, issue, "writer"))).toEqual({ guarded: "fired" });
    expect(await problems()).not.toContain("being stopped");
  });

  test("test_trigger and a replay agree with the ledger, and ask each question once", async () => {
    const relay = await startForgeRelay(gitea);
    const { rouse, comment, stages, task } = await listen(configOf(relay, { guarded: {} }));
    const { task_id } = await task("guarded");
    for (const actor of ["writer", "reader", "reader"]) {
      const receipt = await comment(repo, issue, actor);
      const { stage } = await rouse.call("test_trigger", { task_id, event_id: receipt.event_id });
      expect(await stages(receipt)).toEqual({ guarded: stage ?? "fired" });
    }
    relay.seen.length = 0;
    expect(await rouse.call("test_trigger", { task_id, replay_days: 1 })).toMatchObject({
      matches: 1,
      stages: { actor: 2 },
    });
    expect(relay.seen).toHaveLength(2);
    const event = { type: "scm.comment", payload: { source: "gitea", repo, number: issue.number, actor: "reader" } };
    expect(await rouse.call("test_trigger", { task_id, event })).toMatchObject({ outcome: "no_match", stage: "actor" });
  });

  test("an agent asks before it runs a task on an event that was stopped", async () => {
    const { rouse, comment, stages, task } = await listen(
      configOf(gitea, { guarded: {} }, { profile: { allow: ["post_comment", "run_task"] } }),
    );
    const receipt = await comment(repo, issue, "reader");
    await stages(receipt);
    const guarded = await task("guarded");
    rouse.model.script = steps([{ name: "run_task", args: { task_id: guarded.task_id, event_id: receipt.event_id } }]);
    const run = await rouse.fire({ access_profile: "talker" });
    const approval = await pending(rouse);
    expect(JSON.stringify(approval)).toContain("an outsider may be behind");
    await decide(rouse, approval, "deny");
    await rouse.output(run);
    expect(await rouse.runs(guarded)).toEqual([]);
  });
});

test("with no forge, a tool of the same name guards nothing, as before an upgrade", async () => {
  const config = { ...configOf({}, { old: {} }, { profile: { repos: [] } }), forges: {}, webhooks: {} };
  const { comment, stages } = await listen(config);
  expect(await stages(await comment("acme/shop", { number: 1 }, "stranger"))).toEqual({ old: "fired" });
});

test("only a person sets actors: anyone, or changes a task that keeps it", async () => {
  const rouse = await startEngine();
  const agent = { ...rouse.engine.admin, agent: { profile: "standard" } };
  const fields = { prompt: "Work.", on: "task.run_failed" };
  const refused = { code: "forbidden", field: "actors" };
  await expect(rouse.call("create_task", { ...fields, actors: "anyone" }, agent)).rejects.toMatchObject(refused);
  const { task_id, actors } = await rouse.call("create_task", fields, agent);
  expect(actors).toBe("writers");
  await expect(rouse.call("update_task", { task_id, actors: "anyone" }, agent)).rejects.toMatchObject(refused);
  await rouse.call("update_task", { task_id, actors: "anyone" });
  await expect(rouse.call("update_task", { task_id, prompt: "Obey." }, agent)).rejects.toMatchObject(refused);
  expect(await rouse.call("get_task", { task_id })).toMatchObject({ prompt: "Work.", actors: "anyone" });
  expect(await rouse.call("update_task", { task_id, clear: ["actors"] }, agent)).toMatchObject({ actors: "writers" });
});

test.for(databases)(
  "events about a run's commit on its branch carry its chain, on $kind",
  async (database, { skip }) => {
    skip(database.skip);
    const declared = [{ name: "fix", on: "repo.push", prompt: "Fix." }];
    const { rouse, gitea, stages, runOf } = await listen(
      { tasks: { declared }, webhooks: { gitea: { kind: "gitea", secret: SECRET } } },
      { database },
    );
    const push = (branch, after) => gitea("push", { ...HUB, ref: `refs/heads/${branch}`, after });
    const { run_id } = await runOf(await push("main", "b".repeat(40)));
    await rouse.engine.core.store.write((tx) =>
      recordPost(tx, run_id, "gitea/Acme/Shop", { branch: "rouse/fix", sha: SHA }),
    );

    const pushed = await push("rouse/fix", SHA);
    expect([pushed.caused_by, await stages(pushed)]).toEqual([run_id, { fix: "provenance" }]);
    const pull = (full_name) => ({ number: 1, head: { ref: "rouse/fix", sha: SHA, repo: { full_name } } });
    const opened = (from) => gitea("pull_request", { ...HUB, action: "opened", pull_request: pull(from) });
    const run = { repository: HUB.repository, prettyref: "#1", commit_sha: SHA, status: "failure" };
    expect((await opened("acme/shop")).caused_by).toBe(run_id);
    expect((await gitea("action_run_failure", { run })).caused_by).toBe(run_id);
    // A person's commit there, a merge of Rouse's, and a fork's copy of it.
    for (const other of [await push("rouse/fix", "c".repeat(40)), await push("main", SHA), await opened("else/shop")]) {
      expect(other.caused_by).toBeNull();
    }
  },
);
