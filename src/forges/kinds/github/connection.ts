/** Where GitHub's API is, and how Rouse is known there. */
import { Api, type ApiSettings } from "../../api.ts";
import type { ForgeConfig, Surroundings } from "../../kind.ts";

export interface Login {
  isApp: boolean;
  self(signal: AbortSignal): Promise<string>;
  tokenFor(repo: string): Credentials;
}

export type Credentials = Pick<ApiSettings, "token" | "forget">;

/** The API, with the token for one repository. */
export type ApiFor = (repo: string, kind?: "rest" | "graphql") => Api;

export function apiOf(
  { name, url }: ForgeConfig,
  { clock }: Surroundings,
  credentials: Credentials,
  kind = "rest",
): Api {
  const headers = { "x-github-api-version": "2022-11-28" };
  return new Api({ name, base: baseOf(url, kind), clock, headers, pageSize: "per_page=100", ...credentials });
}

/** GitHub's own hosts have the API on a host of its own, and an Enterprise Server has it under a path. */
export function baseOf(url: string, kind: string): string {
  const { hostname } = new URL(url);
  if (hostname === "github.com" || hostname.endsWith(".ghe.com")) return `https://api.${hostname}`;
  return kind === "rest" ? `${url}/api/v3` : `${url}/api`;
}
