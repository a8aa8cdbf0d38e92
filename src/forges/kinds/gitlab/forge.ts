/** GitLab, hosted or not. Its merge requests are Rouse's pull requests. */
import { z } from "zod";
import { Api, unless } from "../../api.ts";
import type { Thread, ThreadId } from "../../forge.ts";
import { inert } from "../../inert.ts";
import type { ForgeKind } from "../../kind.ts";
import { remoteAt, tokenOf } from "../../remote.ts";
import { mainBranch, text } from "../../shapes.ts";
import { failedChecks } from "./checks.ts";
import { commentsAt } from "./comments.ts";
import { isOpen, projectOf, threadOf, username } from "./paths.ts";
import { pullsAt } from "./pulls.ts";

/** The least role that can push. */
const DEVELOPER = 30;

const users = z.array(z.object({ id: z.number(), username: z.string() }));
const member = z.object({ access_level: z.number(), state: text, membership_state: text });
const issuable = z.object({ web_url: z.string(), title: text, description: text, author: username, state: isOpen });

export const gitlab: ForgeKind = {
  url: "https://gitlab.com",
  connect(config, { clock }) {
    const { name, url, author } = config;
    const token = tokenOf(config);
    const api = new Api({ name, base: `${url}/api/v4`, clock, token: async () => token, pageSize: "per_page=100" });
    let own: string | undefined;
    const defaultBranch = (repo: string, signal: AbortSignal): Promise<string> =>
      api.get(mainBranch, projectOf(repo), signal);

    async function threadAt(repo: string, id: ThreadId, signal: AbortSignal): Promise<Thread> {
      const { web_url, title, description, author, state } = await api.get(issuable, threadOf(repo, id), signal);
      return { ...id, url: web_url, title, body: description, author, isOpen: state };
    }

    return {
      author,
      inert,
      defaultBranch,
      self: async (signal) => (own ??= await api.get(username, "/user", signal)),
      remote: async (repo) => remoteAt(config, repo, token),
      async canWrite(repo, login, signal) {
        const named = await api.get(users, `/users?username=${encodeURIComponent(login)}`, signal);
        const user = named.find((each) => each.username.toLowerCase() === login.toLowerCase());
        const path = `${projectOf(repo)}/members/all/${user?.id}`;
        const found = user && (await api.get(member, path, signal).catch(unless("not_found")));
        // It throws if what was not found is the project.
        if (!found) await defaultBranch(repo, signal);
        return found?.state === "active" && found.membership_state !== "awaiting" && found.access_level >= DEVELOPER;
      },
      async thread(repo, { number, isPullRequest }, signal) {
        if (isPullRequest !== undefined) return threadAt(repo, { number, isPullRequest }, signal);
        const mergeRequest = await threadAt(repo, { number, isPullRequest: true }, signal).catch(unless("not_found"));
        return mergeRequest ?? threadAt(repo, { number, isPullRequest: false }, signal);
      },
      failedChecks: (repo, pull, signal) => failedChecks(api, repo, pull, signal),
      ...pullsAt(api),
      ...commentsAt(api, url),
    };
  },
};
