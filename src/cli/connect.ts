/** Finds the server that commands talk to. */
import { RouseError } from "../base/errors.ts";
import { type Client, createClient } from "../client/client.ts";
import { checkToken, loginFile, savedLogin, variable } from "./home.ts";
import { send } from "./send.ts";

/** One spelling for each address, so that two can be compared. */
export function serverUrl(text: string, source: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return `${url.origin}${url.pathname.replace(/\/+$/, "")}`;
  }
  throw new RouseError(
    "invalid",
    `${source} must be an http or https address with no password in it, such as http://127.0.0.1:7687.`,
  );
}

export function connect(server: { url: string; token: string } = findServer()): Client {
  return createClient({ ...server, fetch: send });
}

export function findServer(): { url: string; token: string } {
  const saved = savedLogin();
  const savedUrl = saved && serverUrl(saved.url, `The url in ${loginFile()}`);
  const chosenUrl = variable("ROUSE_URL");
  const url = chosenUrl ? serverUrl(chosenUrl, "ROUSE_URL") : savedUrl;
  if (!url) {
    throw new RouseError(
      "unavailable",
      `No server is known: ${loginFile()} is missing or damaged. ` +
        "Start one with `rouse serve`, run `rouse login URL`, or set ROUSE_URL and ROUSE_TOKEN.",
    );
  }
  const token = variable("ROUSE_TOKEN") ?? (url === savedUrl ? saved?.token : undefined);
  if (!token) {
    throw new RouseError(
      "unauthenticated",
      `There is no token for ${url}, and a saved token goes only to its own server. ` +
        `Set ROUSE_TOKEN, or run \`rouse login ${url}\`.`,
    );
  }
  return { url, token: checkToken(token, "The token") };
}
