/** Logging in as a GitHub App, whose key buys a token for one repository and one hour. */
import { sign } from "node:crypto";
import { z } from "zod";
import { MINUTE, SECOND } from "../../../base/clock.ts";
import { RouseError } from "../../../base/errors.ts";
import { unless } from "../../api.ts";
import type { AppLogin, ForgeConfig, Surroundings } from "../../kind.ts";
import { formsOf } from "../../remote.ts";
import { pathOf } from "../../shapes.ts";
import { apiOf, type Login } from "./connection.ts";

/** So a token that is handed to git has a quarter of an hour left. */
const USED_FOR = 45 * MINUTE;

export function asApp(config: ForgeConfig, app: AppLogin, surroundings: Surroundings): Login {
  const { clock, hide } = surroundings;
  const api = apiOf(config, surroundings, { token: async () => jwtOf(app, clock.now()) });
  const tokens = new Map<string, { token: string; since: number }>();
  let own: string | undefined;

  async function newToken(repo: string, signal: AbortSignal): Promise<string> {
    const path = `${pathOf(repo)}/installation`;
    const installation = await api.get(z.object({ id: z.number() }), path, signal).catch(unless("not_found"));
    if (!installation) {
      const message = `The App of the forge ${config.name} is not installed on ${repo}, or there is no such repository.`;
      throw new RouseError("not_found", message);
    }
    const since = clock.now();
    const wanted = { repositories: repo.split("/").slice(1) };
    const mint = `/app/installations/${installation.id}/access_tokens`;
    const { token } = await api.post(z.object({ token: z.string() }), mint, wanted, signal);
    hide(formsOf(token));
    tokens.set(repo, { token, since });
    return token;
  }

  return {
    isApp: true,
    self: async (signal) => (own ??= `${(await api.get(z.object({ slug: z.string() }), "/app", signal)).slug}[bot]`),
    tokenFor(name) {
      const repo = name.toLowerCase();
      return {
        async token(signal) {
          // By the wall clock, since a token also ages while this machine sleeps.
          for (const [each, { since }] of tokens) if (Math.abs(clock.now() - since) >= USED_FOR) tokens.delete(each);
          return tokens.get(repo)?.token ?? newToken(repo, signal);
        },
        forget(token) {
          if (tokens.get(repo)?.token === token) tokens.delete(repo);
        },
      };
    },
  };
}

/** GitHub allows ten minutes. These times hold with a clock that is a minute fast, or several slow. */
function jwtOf({ appId, privateKey }: AppLogin, now: number): string {
  const seconds = Math.floor(now / SECOND);
  const parts = [
    { alg: "RS256", typ: "JWT" },
    { iat: seconds - 60, exp: seconds + 540, iss: appId },
  ];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
}
