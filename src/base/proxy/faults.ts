/** A proxy's failures, in words that tell them from those of the server behind it. */
import { RouseError } from "../errors.ts";

export function refused(proxy: URL, status: number): RouseError {
  const advice = status === 407 ? ": it wants a login. Check the user name and password in its address" : "";
  return new RouseError("unavailable", `The proxy ${proxy.host} refused the request with HTTP ${status}${advice}`);
}

/** Only the proxy is looked up and connected to, so a failure of either is its own. */
export function unreachable(proxy: URL, error: unknown): RouseError | undefined {
  const { syscall, code }: NodeJS.ErrnoException = Object(error instanceof AggregateError ? error.errors[0] : error);
  if (syscall !== "connect" && syscall !== "getaddrinfo" && code !== "UND_ERR_CONNECT_TIMEOUT") return undefined;
  return new RouseError("unavailable", `The proxy ${proxy.host} cannot be reached (${code})`);
}
