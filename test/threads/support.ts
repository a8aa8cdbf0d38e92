/** A forge behind a relay that can hold a request or its reply, and an engine that hears the forge's events. */
import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { expect } from "vitest";
import { forgeOf } from "../../src/forges/forges.ts";
import { startOtherServer } from "../support/http.ts";
import { SECRET, startHooks } from "../webhooks/support.ts";

/** `relay.step(request, pass)` can be replaced. It gives the response, and `pass()` gets the forge's. */
export async function startForgeRelay(forge) {
  const relay = { step: (_request, pass) => pass(), seen: [] };
  const url = await startOtherServer(async (incoming, outgoing) => {
    const { method, url } = incoming;
    const { host: _, connection: __, "content-length": ___, ...headers } = incoming.headers;
    const body = method === "GET" ? undefined : await buffer(incoming);
    const request = `${method} ${url}`;
    relay.seen.push(request);
    try {
      const response = await relay.step(request, () => fetch(forge.url + url, { method, headers, body }));
      const kept = [...response.headers].filter(
        ([name]) => !/^(content-(length|encoding)|transfer-encoding)$/.test(name),
      );
      outgoing.writeHead(response.status, kept.flat()).end(Buffer.from(await response.arrayBuffer()));
    } catch {
      outgoing.destroy();
    }
  });
  return Object.assign(relay, { config: { ...forge.config, url } });
}

export const PROFILE = { allow: ["read_thread", "post_comment"], repos: ["git/acme/*"] };

/** Each of `tasks` is laid over a declared task that hears comments. */
export function configOf(forge, tasks, { profile = {}, ...more } = {}) {
  const declared = Object.entries(tasks).map(([name, fields]) => ({
    ...{ name, on: "scm.comment", prompt: "Answer.", access_profile: "talker" },
    ...fields,
  }));
  return {
    forges: { git: forge.config },
    webhooks: { gitea: { kind: "gitea", secret: SECRET, forge: "git" } },
    access_profiles: { talker: { ...PROFILE, ...profile } },
    tasks: { declared },
    ...more,
  };
}

/** As Gitea sends it. */
export const commentBody = (repo, { number, isPullRequest }, actor = "acme", body = randomUUID()) => ({
  ...{ action: "created", is_pull: isPullRequest, issue: { number }, comment: { id: randomUUID(), body } },
  ...{ repository: { full_name: repo }, sender: { login: actor } },
});

export async function listen(config, options = {}) {
  const hooks = await startHooks({ config, webhooks: config.webhooks, ...options });
  const { rouse } = hooks;
  const eventOf = async ({ event_id }) => (await rouse.call("list_events", { event_id })).items[0];
  return {
    ...hooks,
    eventOf,
    comment: (...about) => hooks.gitea("issue_comment", commentBody(...about)),
    task: async (name) => (await rouse.call("list_tasks")).items.find((task) => task.name === name),
    /** By the task's name, the stage that stopped the event, or "fired". */
    async stages(receipt) {
      await expect.poll(async () => (await eventOf(receipt)).pending).toBe(false);
      const { decisions } = await eventOf(receipt);
      return Object.fromEntries(decisions.map(({ task_title, stage }) => [task_title, stage ?? "fired"]));
    },
    async runOf(receipt) {
      await expect.poll(async () => (await eventOf(receipt)).decisions[0]?.run_id).toBeTruthy();
      return (await eventOf(receipt)).decisions[0];
    },
    commentsOn: async (repo, thread) =>
      (await forgeOf(rouse.engine.core.config, "git").comments(repo, thread, new AbortController().signal)).comments,
  };
}

/** What Gitea itself shows on a pull request: its comments, and those on lines as `path:line text`. */
export async function shownOn(gitea, repo, { number }) {
  const words = ({ body }) => body.replace(/^<!--.*?-->\s*/, "");
  const reviews = `/repos/${repo}/pulls/${number}/reviews`;
  const lines = [];
  for (const { id } of await gitea.api("GET", reviews))
    lines.push(...(await gitea.api("GET", `${reviews}/${id}/comments`)));
  return {
    comments: (await gitea.api("GET", `/repos/${repo}/issues/${number}/comments`)).map(words),
    lines: lines.map((each) => `${each.path}:${each.position} ${words(each)}`),
  };
}
