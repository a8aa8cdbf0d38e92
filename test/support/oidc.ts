/** The real `oidc-provider` on loopback: an identity provider, and the authorization server of an MCP server. */
import { generateKeyPairSync } from "node:crypto";
import { vi } from "vitest";
import { startOtherServer } from "./http.ts";

export const CLIENT = { client_id: "rouse", client_secret: "a client secret: 100% + more" };
const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

/** Whoever is `person` signs in and agrees at once, and with none the request is denied. `open` sets its options. */
export async function startProvider() {
  const { default: Provider } = await import("oidc-provider");
  let handle: (request, response) => void;
  const state = { person: undefined, down: false, before: undefined, oidc: undefined, open };
  const issuer = await startOtherServer(async (request, response) => {
    await state.before?.();
    if (state.down) return response.writeHead(503).end("Closed for repairs");
    if (!request.url.startsWith("/interaction/")) return handle(request, response);
    const { oidc, person } = state;
    if (!person) return oidc.interactionFinished(request, response, { error: "access_denied" });
    const { params } = await oidc.interactionDetails(request, response);
    const grant = new oidc.Grant({ accountId: person.sub, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    if (params.resource) grant.addResourceScope(params.resource, params.scope);
    const result = { login: { accountId: person.sub }, consent: { grantId: await grant.save() } };
    return oidc.interactionFinished(request, response, result);
  });

  function open({ features = {}, ...options }) {
    // It warns that it keeps everything in memory.
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    state.oidc = new Provider(issuer, {
      jwks: { keys: [key] },
      cookies: { keys: ["a key for cookies"] },
      pkce: { required: () => true },
      ttl: { AccessToken: 3600, Grant: 3600, IdToken: 3600, Interaction: 3600, RefreshToken: 3600, Session: 3600 },
      claims: { email: ["email", "email_verified"], profile: ["preferred_username"], groups: ["groups"] },
      findAccount: (_context, accountId) => ({ accountId, claims: () => state.person }),
      features: { devInteractions: { enabled: false }, ...features },
      ...options,
    });
    warn.mockRestore();
    handle = state.oidc.callback();
  }
  return Object.assign(state, { issuer });
}

export function clientAt(url) {
  return { ...CLIENT, redirect_uris: [`${url}/v1/sign-in/oidc/callback`] };
}

/** As a new browser does. Gives the first address that is not the provider's. */
export async function passThrough(address) {
  const cookies = new Map();
  let url = new URL(address);
  while (url.origin === new URL(address).origin) {
    const response = await fetch(url, { redirect: "manual", headers: { cookie: [...cookies.values()].join("; ") } });
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    const text = await response.text();
    if (!response.headers.has("location")) throw new Error(`${response.status} at ${url}: ${text}`);
    url = new URL(response.headers.get("location"), url);
  }
  return url;
}
