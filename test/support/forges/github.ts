/**
 * A stand-in for a GitHub Enterprise Server. Besides what stand-in.ts lists, it has:
 *
 *   appConfig()     an entry of `forges` for its App, `rouse[bot]`, which is installed on the repositories of `acme`
 *   app.tokens      the installation tokens that are valid. `app.now` is its clock
 *   logRequests     what the other host got, to which the logs of jobs redirect
 */
import { generateKeyPairSync, randomBytes, verify } from "node:crypto";
import { gitHubRoutes } from "./github-routes.ts";
import { found, listen, refusal, route, startStandIn } from "./stand-in.ts";
import { LEVELS } from "./world.ts";

const APP_ID = "4242";
let keys = null;

export async function startGitHub() {
  const app = { tokens: new Map(), now: Date.now };
  const logRequests = [];
  const logs = await listen((request) => {
    logRequests.push(request);
    const checks = [...forge.world.repos.values()].flatMap((repo) => repo.checks);
    return { status: 200, body: checks.find(({ id }) => request.path === `/${id}`).log };
  });
  const forge = await startStandIn({
    kind: "github",
    headRef: (number) => `refs/pull/${number}/head`,
    limited(seconds) {
      const now = Math.floor(Date.now() / 1000);
      const headers = {
        date: new Date(now * 1000).toUTCString(),
        "x-ratelimit-remaining": "0",
        "x-ratelimit-reset": now + seconds,
      };
      return { status: 403, headers, body: { message: "API rate limit exceeded for user ID 1." } };
    },
    api: (world, site, byToken) => apiOf(world, gitHubRoutes(world, site, logs.url), app, byToken),
  });
  return {
    ...forge,
    app,
    logRequests,
    appConfig() {
      keys ??= generateKeyPairSync("rsa", { modulusLength: 2048 });
      const private_key = keys.privateKey.export({ type: "pkcs1", format: "pem" });
      return { kind: "github", url: forge.url, app_id: APP_ID, private_key };
    },
    stop: () => Promise.all([forge.stop(), logs.stop()]),
  };
}

function apiOf(world, routes, app, byToken) {
  const installed = (name) => (name.toLowerCase().startsWith("acme/") ? world.repo(name) : undefined);
  const appRoutes = {
    "GET /app": () => ({ status: 200, body: { id: Number(APP_ID), slug: "rouse" } }),
    "GET /repos/:owner/:name/installation": ({ owner, name }) =>
      found(installed(`${owner}/${name}`)) && { status: 200, body: { id: 7 } },
    "POST /app/installations/7/access_tokens +repositories"(_, { repositories }) {
      const only = repositories.map((name) => installed(`acme/${name}`));
      if (!only.every(Boolean))
        throw refusal(422, { message: "There is at least one repository that does not exist." });
      const [token, expires] = [`ghs_${randomBytes(18).toString("hex")}`, app.now() + 3_600_000];
      app.tokens.set(token, { login: "rouse[bot]", only, expires });
      return { status: 201, body: { token, expires_at: new Date(expires).toISOString() } };
    },
  };
  const userOf = (token) => (app.tokens.get(token)?.expires > app.now() ? app.tokens.get(token) : byToken(token));

  function answer(request) {
    const { headers, url, body } = request;
    if (!headers["user-agent"]) throw refusal(403, "Request forbidden by administrative rules.");
    const token = /^Bearer (.+)/.exec(headers.authorization ?? "")?.[1] ?? "";
    const path =
      request.path === "/api/graphql" ? "/graphql" : found(/^\/api\/v3(\/(?!graphql).*)/.exec(request.path))[1];
    if (/^\/app\b|\/installation$/.test(path)) {
      checkJwt(token, app.now() / 1000);
      const { handler, parts } = route(appRoutes, request, path);
      return handler(parts, body);
    }
    const user = userOf(token);
    if (!user) throw refusal(401, { message: "Bad credentials" });
    const { handler, parts } = route(routes, request, path);
    const repo = parts.owner && world.repo(`${parts.owner}/${parts.name}`);
    if (parts.owner) found(world.level(repo, user) >= LEVELS.read);
    return handler({ ...parts, repo, user, url, body, query: url.searchParams });
  }
  return { answer, userOf };
}

function checkJwt(token, now) {
  const [header, claims, signature = ""] = token.split(".");
  const isSigned =
    keys && verify("sha256", Buffer.from(`${header}.${claims}`), keys.publicKey, Buffer.from(signature, "base64url"));
  if (!isSigned) throw refusal(401, { message: "A JSON web token could not be decoded" });
  const [{ alg }, { iss, iat, exp }] = [header, claims].map((part) => JSON.parse(Buffer.from(part, "base64url")));
  if (alg !== "RS256" || String(iss) !== APP_ID) throw refusal(401, { message: "Integration not found" });
  if (!(Number.isInteger(iat) && Number.isInteger(exp) && iat <= now && now < exp && exp <= now + 600))
    throw refusal(401, { message: "'Expiration time' claim ('exp') is too far in the future" });
}
