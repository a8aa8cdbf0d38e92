/** `sslmode` and its companions, as psql reads them. The driver would take every mode for `verify-full`. */
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions, SecureVersion } from "node:tls";
import pg from "pg";
import { messageOf, RouseError } from "../../base/errors.ts";

/** False is a connection without TLS. */
export type Way = ConnectionOptions | false;

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/** The driver's own `ssl=`, which psql does not know or reads more loosely. */
const DRIVER_MODES: Record<string, string> = { "0": "disable", false: "disable", "no-verify": "no-verify" };
const NO_TLS_THERE = "The server does not support SSL connections";

/** The ways to connect, in the order in which to try them. `given` are the address's parameters. */
export function waysOf(given: Record<string, string>, env: NodeJS.ProcessEnv): Way[] {
  const named = (key: string): string | undefined => given[key] || env[`PG${key.replaceAll("_", "").toUpperCase()}`];
  const mode = modeOf(given, env);
  if (mode === "disable") return [false];

  const file = (key: string, usual: string): Buffer | undefined => {
    const path = named(key) || join(env.HOME || homedir(), ".postgresql", usual);
    return named(key) || existsSync(path) ? read(key, path) : undefined;
  };
  const cert = file("sslcert", "postgresql.crt");
  const own: ConnectionOptions = {
    ...(cert && { cert, key: file("sslkey", "postgresql.key"), passphrase: given.sslpassword }),
    minVersion: (named("ssl_min_protocol_version") || undefined) as SecureVersion | undefined,
    maxVersion: (named("ssl_max_protocol_version") || undefined) as SecureVersion | undefined,
  };
  const unchecked = { ...own, rejectUnauthorized: false };
  if (mode === "no-verify") return [unchecked];

  const byPublicAuthority = { ...own, rejectUnauthorized: true };
  if (named("sslrootcert") === "system") return [byPublicAuthority];
  const ca = file("sslrootcert", "root.crt");
  // A mode that is misspelt gets every check.
  const checksName = mode === "verify-full" || !MODES.includes(mode);
  const secure: Way[] = [];
  if (ca) {
    const crl = file("sslcrl", "root.crl");
    secure.push({ ...byPublicAuthority, ca, crl, ...(!checksName && { checkServerIdentity: () => undefined }) });
    // The file in the home folder may be meant for another server.
    if (!named("sslrootcert")) secure.push(byPublicAuthority);
  } else {
    secure.push(checksName || mode === "verify-ca" ? byPublicAuthority : unchecked);
  }
  if (mode === "allow") return [false, ...secure];
  return mode === "prefer" ? [...secure, false] : secure;
}

function modeOf({ sslmode, ssl, sslrootcert, sslcert }: Record<string, string>, env: NodeJS.ProcessEnv): string {
  const tidy = (mode: string): string => mode.trim().toLowerCase();
  if (sslmode) return tidy(sslmode);
  // Whoever names a certificate in the address does not mean to go without TLS.
  if (sslrootcert || sslcert) return env.PGSSLMODE?.startsWith("verify") ? tidy(env.PGSSLMODE) : "require";
  if (ssl) return DRIVER_MODES[tidy(ssl)] ?? "verify-full";
  return tidy(env.PGSSLMODE || "prefer");
}

function read(key: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const advice = `Give the path of a file that Rouse's user may read.`;
    throw new RouseError("unavailable", `The database's ${key} cannot be read: ${messageOf(error)}. ${advice}`);
  }
}

function isTlsFault(error: unknown): boolean {
  if (error instanceof pg.DatabaseError || error instanceof RouseError) return false;
  const { code = "" } = error as { code?: string };
  return messageOf(error) === NO_TLS_THERE || /CERT|SSL|TLS|CRL|^UNABLE_TO_|^INVALID_(CA|PURPOSE)/.test(code);
}

/** Whether another way might be let in. 28 is a refused login, and PgBouncer refuses all with 08P01. */
export function isRefusal(error: unknown): boolean {
  return error instanceof pg.DatabaseError ? /^(28|08P01)/.test(error.code ?? "") : isTlsFault(error);
}

/** The one error for ways that have all been refused. */
export function refusalOf(errors: unknown[]): unknown {
  const telling = errors.filter((error) => messageOf(error) !== NO_TLS_THERE);
  const all = telling.length > 0 ? telling : errors;
  const reasons = [...new Set(all.map(messageOf))].join("; ");
  if (!all.some(isTlsFault)) return new Error(reasons);
  return new RouseError(
    "unavailable",
    `The database is unavailable, as TLS failed: ${reasons}. In database.url, check sslmode (one of ${MODES.join(", ")}), ` +
      "and for a private authority set sslrootcert to the file of its certificate.",
  );
}
