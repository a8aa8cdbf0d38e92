/** OAuth as the MCP specification has it: discovery, registration, a code with PKCE, and refreshing. */
import {
  type AuthorizationServerMetadata,
  assertSecureTokenEndpoint,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  exchangeAuthorization,
  extractWWWAuthenticateParams,
  type FetchLike,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
  registerClient,
  startAuthorization,
} from "@modelcontextprotocol/client";
import { hide, type McpServerConfig, proxiedFetch, SECOND } from "../../../plugin.ts";

const TIMEOUT = 15 * SECOND;
/** The answers to a refresh that no later try will change. */
const FINAL = ["invalid_grant", "invalid_client", "unauthorized_client", "unsupported_grant_type", "access_denied"];

/** Rouse, as one authorization server knows it. */
export interface Client {
  issuer: string;
  token_endpoint: string;
  auth_methods?: string[];
  /** Whether its redirects name it, as RFC 9207 has it. */
  names_itself: boolean;
  client_id: string;
  client_secret?: string;
  auth_method?: string;
  redirect_uri: string;
  resource: string;
}

export type Wishes = Pick<Client, "redirect_uri"> & { client_id?: string; client_secret?: string; scope?: string };

const fetchFn: FetchLike = (url, init) => proxiedFetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT) });

/** What the server says to a request with no token. */
async function challengeOf({ url = "", type, headers }: McpServerConfig): Promise<Response> {
  const response = await fetchFn(url, {
    redirect: "error",
    headers: { ...headers, Accept: "application/json, text/event-stream", "Content-Type": "application/json" },
    ...(type !== "sse" && { method: "POST", body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }) }),
  });
  await response.body?.cancel();
  return response;
}

export async function begin(
  config: McpServerConfig,
  state: string,
  { redirect_uri, client_id, client_secret, ...wishes }: Wishes,
): Promise<{ url: string; verifier: string; client: Client }> {
  const address = new URL(config.url ?? "");
  const { resourceMetadataUrl, scope: asked } = extractWWWAuthenticateParams(await challengeOf(config));
  const found = await discoverOAuthServerInfo(address, { resourceMetadataUrl, fetchFn });
  const { authorizationServerMetadata: metadata, resourceMetadata } = found;
  if (!metadata) throw new Error("It does not offer OAuth. If it takes a key, give that in headers.");
  const resource = resourceMetadata?.resource ?? address.origin + address.pathname;
  if (!checkResourceAllowed({ requestedResource: address, configuredResource: resource })) {
    throw new Error(`It asks for a token that is meant for another server, ${resource}.`);
  }
  for (const endpoint of [metadata.authorization_endpoint, metadata.token_endpoint]) {
    if (!/^https?:$/.test(assertSecureTokenEndpoint(endpoint).protocol))
      throw new Error(`${endpoint} is no web address.`);
  }
  const scope = wishes.scope ?? lasting(asked ?? resourceMetadata?.scopes_supported?.join(" "), metadata);
  const client: Client = {
    issuer: metadata.issuer,
    token_endpoint: metadata.token_endpoint,
    auth_methods: metadata.token_endpoint_auth_methods_supported,
    names_itself: metadata.authorization_response_iss_parameter_supported === true,
    redirect_uri,
    resource,
    ...(client_id ? { client_id, client_secret } : await register(metadata, redirect_uri, scope)),
  };
  const request = { ...optionsOf(client), metadata, redirectUrl: redirect_uri, scope, state };
  const { authorizationUrl, codeVerifier } = await startAuthorization(client.issuer, request);
  return { url: authorizationUrl.href, verifier: codeVerifier, client };
}

/** Without this scope, some servers give no refresh token. */
function lasting(scope: string | undefined, { scopes_supported }: AuthorizationServerMetadata): string | undefined {
  if (!scope || !scopes_supported?.includes("offline_access")) return scope || undefined;
  return [...new Set([...scope.split(" "), "offline_access"])].join(" ");
}

async function register(
  metadata: AuthorizationServerMetadata,
  redirect_uri: string,
  scope: string | undefined,
): Promise<Pick<Client, "client_id" | "client_secret" | "auth_method">> {
  if (!metadata.registration_endpoint) {
    throw new Error(
      `Rouse cannot register itself with ${metadata.issuer}. Register a client there with the redirect URI ` +
        `${redirect_uri}, and log in with its --client-id and that --port.`,
    );
  }
  const offered = metadata.token_endpoint_auth_methods_supported;
  const method = ["none", "client_secret_post", "client_secret_basic"].find((each) => offered?.includes(each) ?? true);
  const clientMetadata = {
    client_name: "Rouse",
    application_type: "native",
    redirect_uris: [redirect_uri],
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    token_endpoint_auth_method: method,
  };
  const made = await registerClient(metadata.issuer, { metadata, clientMetadata, scope, fetchFn });
  return { client_id: made.client_id, client_secret: made.client_secret, auth_method: made.token_endpoint_auth_method };
}

function optionsOf(client: Client): Omit<Parameters<typeof refreshAuthorization>[1], "refreshToken"> {
  const { issuer, token_endpoint, client_id, client_secret, auth_method, resource } = client;
  if (client_secret) hide([client_secret]);
  const metadata = {
    issuer,
    token_endpoint,
    token_endpoint_auth_methods_supported: client.auth_methods,
    authorization_response_iss_parameter_supported: client.names_itself,
  } as AuthorizationServerMetadata;
  const method = auth_method && { token_endpoint_auth_method: auth_method };
  return { metadata, clientInformation: { client_id, client_secret, ...method }, resource, fetchFn };
}

export function exchange(client: Client, codeVerifier: string, answer: URLSearchParams): Promise<OAuthTokens> {
  return exchangeAuthorization(client.issuer, {
    ...optionsOf(client),
    authorizationCode: answer.get("code") ?? "",
    iss: answer.get("iss") ?? undefined,
    codeVerifier,
    redirectUri: client.redirect_uri,
  });
}

/** It throws where another try may work. */
export function refresh(client: Client, refreshToken: string): Promise<OAuthTokens | { refusal: string }> {
  return refreshAuthorization(client.issuer, { ...optionsOf(client), refreshToken }).catch((error: unknown) => {
    if (error instanceof OAuthError && FINAL.includes(error.code)) return { refusal: error.code };
    throw error;
  });
}
