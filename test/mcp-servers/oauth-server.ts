import { passThrough, startProvider } from "../support/oidc.ts";
import { startHttpServer } from "./support.ts";

/** It takes only tokens that were granted for it. A refresh token works once, and a second use ends the login. */
export async function startOAuthServer() {
  const provider = await startProvider();
  const server = await startHttpServer({ read_token: () => `You sent ${server.headers.at(-1).authorization}` });
  const about = new URL("/about", server.url).href;
  provider.person = { sub: "ops" };
  provider.open({
    scopes: ["openid", "offline_access", "tools"],
    rotateRefreshToken: true,
    features: {
      registration: { enabled: true },
      resourceIndicators: { getResourceServerInfo: (_context, audience) => ({ scope: "tools", audience }) },
    },
  });
  const tokens = [];
  provider.oidc.on("grant.success", ({ body }) => tokens.push(body));
  server.guard = async ({ url, headers }) => {
    if (url === about) return Response.json({ resource: server.url, authorization_servers: [provider.issuer] });
    const token = await provider.oidc.AccessToken.find(headers.get("authorization")?.slice("Bearer ".length) ?? "");
    if (token?.aud === server.url && token.scope === "tools") return undefined;
    const challenge = `Bearer resource_metadata="${about}", scope="tools"`;
    return new Response(null, { status: 401, headers: { "www-authenticate": challenge } });
  };
  return Object.assign(server, { provider, tokens });
}

/** Gives the input of `finish_mcp_login`. */
export async function approveLogin(rouse, server) {
  const { url } = await rouse.call("start_mcp_login", { server, redirect_uri: "http://127.0.0.1:9/callback" });
  return { server, url: (await passThrough(url)).href };
}
