/** Gitea, and Forgejo, which has its API. */
import { z } from "zod";
import { hasCode, RouseError } from "../../../base/errors.ts";
import { Api, unless } from "../../api.ts";
import { inert } from "../../inert.ts";
import type { ForgeKind } from "../../kind.ts";
import { remoteAt, tokenOf } from "../../remote.ts";
import { issue, login, mainBranch, pathOf } from "../../shapes.ts";
import { failedChecks } from "./checks.ts";
import { commentsAt } from "./comments.ts";
import { pullsAt } from "./pulls.ts";

export const gitea: ForgeKind = {
  connect(config, { clock }) {
    const { name, url, author } = config;
    const token = tokenOf(config);
    const api = new Api({ name, base: `${url}/api/v1`, clock, token: async () => token, pageSize: "limit=50" });
    let own: string | undefined;
    const self = async (signal: AbortSignal): Promise<string> => (own ??= await api.get(login, "/user", signal));
    const defaultBranch = (repo: string, signal: AbortSignal): Promise<string> =>
      api.get(mainBranch, pathOf(repo), signal);
    return {
      author,
      inert,
      self,
      defaultBranch,
      remote: async (repo) => remoteAt(config, repo, token),
      async canWrite(repo, user, signal) {
        const path = `${pathOf(repo)}/collaborators/${encodeURIComponent(user)}/permission`;
        const found = await api.get(z.object({ permission: z.string() }), path, signal).catch((error) => {
          if (!hasCode(error, "forbidden")) return unless("not_found")(error);
          const advice = `Gitea tells who can write only to a repository's administrators, so make Rouse's account one of ${repo}.`;
          throw new RouseError("forbidden", `${error.message} ${advice}`);
        });
        // It throws if what was not found is the repository.
        if (!found) await defaultBranch(repo, signal);
        return ["write", "admin", "owner"].includes(found?.permission ?? "");
      },
      thread: (repo, { number }, signal) => api.get(issue, `${pathOf(repo)}/issues/${number}`, signal),
      failedChecks: (repo, { headSha }, signal) => failedChecks(api, url, repo, headSha, signal),
      ...pullsAt(api, self),
      ...commentsAt(api, self),
    };
  },
};
