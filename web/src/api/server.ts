/** The way to the server that served this page. */
import { RouseError } from "../../../src/base/errors.ts";
import type { Server } from "../../../src/client/connection.ts";
import { API_HEADER } from "../../../src/client/protocol.ts";
import { SERVER_URL } from "./base.ts";

/** The client's own advice is for whoever runs the server. A proxy answers for one that is away with a 5xx. */
const reach: typeof fetch = async (url, sent) => {
  const response = await fetch(url, sent).catch(() => undefined);
  if (response && (response.status < 500 || response.headers.has(API_HEADER))) return response;
  throw new RouseError("unavailable", "Try again when it is back.");
};

export const server: Server = { url: SERVER_URL, fetch: reach };
