/** GitHub, hosted or not, by a token or as an App. */
import { z } from "zod";
import { unless } from "../../api.ts";
import { inert } from "../../inert.ts";
import type { ForgeConfig, ForgeKind, Surroundings } from "../../kind.ts";
import { remoteAt } from "../../remote.ts";
import { issue, login, mainBranch, pathOf } from "../../shapes.ts";
import { asApp } from "./app.ts";
import { failedChecks } from "./checks.ts";
import { commentsAt } from "./comments.ts";
import { type ApiFor, apiOf, type Credentials, type Login } from "./connection.ts";
import { pullsAt } from "./pulls.ts";

export const github: ForgeKind = {
  url: "https://github.com",
  hasApps: true,
  connect(config, surroundings) {
    const { isApp, self, tokenFor } =
      "token" in config.login
        ? asUser(config, config.login.token, surroundings)
        : asApp(config, config.login, surroundings);
    const api: ApiFor = (repo, kind) => apiOf(config, surroundings, tokenFor(repo), kind);
    const defaultBranch = (repo: string, signal: AbortSignal): Promise<string> =>
      api(repo).get(mainBranch, pathOf(repo), signal);
    return {
      author: config.author,
      inert,
      self,
      defaultBranch,
      remote: async (repo, signal) => remoteAt(config, repo, await tokenFor(repo).token(signal)),
      async canWrite(repo, user, signal) {
        // An App is no collaborator, and yet the pull requests that Rouse opens are not an outsider's.
        if (isApp && user.toLowerCase() === (await self(signal)).toLowerCase()) return true;
        const path = `${pathOf(repo)}/collaborators/${encodeURIComponent(user)}/permission`;
        const found = await api(repo)
          .get(z.object({ permission: z.string() }), path, signal)
          .catch(unless("not_found"));
        // It throws if what was not found is the repository.
        if (!found) await defaultBranch(repo, signal);
        // The role maintain is given as write, and triage as read.
        return ["write", "admin"].includes(found?.permission ?? "");
      },
      thread: (repo, { number }, signal) => api(repo).get(issue, `${pathOf(repo)}/issues/${number}`, signal),
      failedChecks: (repo, { headSha }, signal) => failedChecks(api(repo), pathOf(repo), headSha, signal),
      ...pullsAt(api),
      ...commentsAt(api),
    };
  },
};

function asUser(config: ForgeConfig, token: string, surroundings: Surroundings): Login {
  const credentials: Credentials = { token: async () => token };
  let own: string | undefined;
  return {
    isApp: false,
    self: async (signal) => (own ??= await apiOf(config, surroundings, credentials).get(login, "/user", signal)),
    tokenFor: () => credentials,
  };
}
