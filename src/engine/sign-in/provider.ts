/** The OpenID Connect code flow. Nothing of an attempt is stored, so any machine can finish what another began. */
import { createHmac } from "node:crypto";
import * as client from "openid-client";
import { proxiedFetch } from "../../base/proxy.ts";
import { type Oidc, plainIssuer } from "./config.ts";
import { type Person, personIn, usesGroups } from "./rules.ts";

const TIMEOUT_SECONDS = 15;

export interface Attempt {
  /** Random, and known only to the browser that began it. */
  secret: string;
  redirectUri: string;
}

function derived({ secret }: Attempt, use: "state" | "nonce" | "verifier"): string {
  return createHmac("sha256", secret).update(use).digest("base64url");
}

async function discover({ issuer, client_id, client_secret }: Oidc): Promise<client.Configuration> {
  const authenticate: client.ClientAuth = (server, ...rest) => {
    // The body is preferred, since providers disagree on how a secret in the header is encoded.
    const inBody = server.token_endpoint_auth_methods_supported?.includes("client_secret_post") ?? true;
    return (inBody ? client.ClientSecretPost : client.ClientSecretBasic)(client_secret)(server, ...rest);
  };
  // Given the issuer, the library would refuse one that differs by its last slash.
  const document = new URL(`${issuer}/.well-known/openid-configuration`);
  const provider = await client.discovery(document, client_id, undefined, authenticate, {
    [client.customFetch]: (url, init) => proxiedFetch(url, init as RequestInit),
    timeout: TIMEOUT_SECONDS,
    execute: issuer.startsWith("http:") ? [client.allowInsecureRequests] : [],
  });
  const own = provider.serverMetadata().issuer;
  if (plainIssuer(own) !== issuer) throw new Error(`The provider names its issuer as ${own}, not ${issuer}.`);
  return provider;
}

export async function authorizationUrl(oidc: Oidc, attempt: Attempt): Promise<string> {
  const provider = await discover(oidc);
  // Some providers need this scope to name groups, and others refuse it.
  const groups = usesGroups(oidc) && provider.serverMetadata().scopes_supported?.includes("groups");
  return client.buildAuthorizationUrl(provider, {
    redirect_uri: attempt.redirectUri,
    scope: `openid email profile${groups ? " groups" : ""}`,
    state: derived(attempt, "state"),
    nonce: derived(attempt, "nonce"),
    code_challenge: await client.calculatePKCECodeChallenge(derived(attempt, "verifier")),
    code_challenge_method: "S256",
  }).href;
}

export function answers(attempt: Attempt, query: URLSearchParams): boolean {
  return query.get("state") === derived(attempt, "state");
}

export async function identify(oidc: Oidc, attempt: Attempt, query: URLSearchParams): Promise<Person> {
  const provider = await discover(oidc);
  const tokens = await client.authorizationCodeGrant(provider, new URL(`${attempt.redirectUri}?${query}`), {
    expectedState: derived(attempt, "state"),
    expectedNonce: derived(attempt, "nonce"),
    pkceCodeVerifier: derived(attempt, "verifier"),
  });
  // A nonce is expected, so there is an ID token.
  const claims = tokens.claims() as client.IDToken;
  const isWhole = "email_verified" in claims && ("groups" in claims || !usesGroups(oidc));
  if (isWhole || !provider.serverMetadata().userinfo_endpoint) return personIn(claims.sub, [claims]);
  return personIn(claims.sub, [claims, await client.fetchUserInfo(provider, tokens.access_token, claims.sub)]);
}

/** It offers a code that is none. A provider looks at the client first, and says which of the two it refuses. */
export async function knowsClient(oidc: Oidc, redirect_uri: string): Promise<boolean> {
  const provider = await discover(oidc);
  const parameters = { code: "rouse-doctor", code_verifier: client.randomPKCECodeVerifier(), redirect_uri };
  return client.genericGrantRequest(provider, "authorization_code", parameters).then(
    () => true,
    (error: unknown) => {
      if (error instanceof client.WWWAuthenticateChallengeError) return false;
      if (error instanceof client.ResponseBodyError) return error.error !== "invalid_client";
      throw error;
    },
  );
}

/** The library's own messages are general. What happened is in their fields and causes. */
export function faultOf(error: unknown): string {
  if (error instanceof client.ResponseBodyError) return `${error.error}: ${error.error_description ?? error.message}`;
  if (error instanceof Response) return `HTTP ${error.status}`;
  if (!(error instanceof Error)) return "";
  return [error.message, faultOf(error.cause)].filter(Boolean).join(": ");
}
