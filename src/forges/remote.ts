/** How git logs in. All three kinds take a token as the password, with any name. */
import type { Remote } from "./forge.ts";
import type { ForgeConfig } from "./kind.ts";

const basic = (token: string): string => Buffer.from(`x-access-token:${token}`).toString("base64");

export function remoteAt({ url }: ForgeConfig, repo: string, token: string): Remote {
  return { url: `${url}/${repo}.git`, authorization: `Basic ${basic(token)}` };
}

/** The token in each form in which it is sent. */
export function formsOf(token: string): string[] {
  return [token, basic(token)];
}

/** For the kinds that have no apps. */
export function tokenOf({ login }: ForgeConfig): string {
  if (!("token" in login)) throw new Error("This kind of forge has no apps.");
  return login.token;
}
