/** An arrival is one request to /hooks. These are the checks that kinds share. No message here quotes it. */
import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { parse } from "node:querystring";
import { RouseError } from "../../base/errors.ts";
import { parseJson } from "../../base/input/json.ts";

export interface Arrival {
  /** By its name in small letters. An empty header is an absent one. */
  header(name: string): string | undefined;
  bytes: Buffer;
}

export function sha256(data: string | Buffer): Buffer {
  return createHash("sha256").update(data).digest();
}

/** Digests are compared, so that neither the time taken nor an error tells the length. */
function expectSame(given: string | undefined, wanted: string, header: string): true {
  if (given === undefined) {
    const message = `The header ${header} is missing. Set the secret at the sender, and check the source's kind.`;
    throw new RouseError("unauthenticated", message);
  }
  // Node reads a header's bytes as Latin-1.
  if (timingSafeEqual(sha256(Buffer.from(given, "latin1")), sha256(wanted))) return true;
  throw new RouseError("unauthenticated", `The header ${header} is wrong. Use the same secret at both ends.`);
}

export function checkSignature(
  arrival: Arrival,
  secret: string,
  { header, prefix = "", signed }: { header: string; prefix?: string; signed: string | Buffer },
): true {
  const wanted = prefix + createHmac("sha256", secret).update(signed).digest("hex");
  return expectSame(arrival.header(header.toLowerCase())?.toLowerCase(), wanted, header);
}

export function checkToken(arrival: Arrival, secret: string, header: string): true {
  return expectSame(arrival.header(header.toLowerCase())?.replace(/^Bearer +/i, ""), secret, header);
}

export async function checkStandardSignature({ header, bytes }: Arrival, secret: string): Promise<true> {
  const { Webhook, WebhookVerificationError } = await import("standardwebhooks");
  const names = ["webhook-id", "webhook-timestamp", "webhook-signature"];
  const headers = Object.fromEntries(names.map((name) => [name, header(name) ?? ""]));
  try {
    new Webhook(secret).verify(bytes, headers, { jsonParse: false });
    return true;
  } catch (error) {
    const why = error instanceof WebhookVerificationError ? error.message : "The secret is not base64";
    throw new RouseError("unauthenticated", `The headers ${names.join(", ")} do not verify. ${why}.`);
  }
}

/** `curl -d` calls JSON a form, so the header alone does not settle it. */
function formOf({ header, bytes }: Arrival): NodeJS.Dict<string | string[]> | undefined {
  if (!/^application\/x-www-form-urlencoded/i.test(header("content-type") ?? "")) return undefined;
  const text = bytes.toString();
  return /^\s*[[{]/.test(text) ? undefined : parse(text);
}

/** The JSON that was sent: a form's `payload`, or else the whole body. */
export function contentOf(arrival: Arrival): string | Buffer {
  const payload = formOf(arrival)?.payload;
  return typeof payload === "string" ? payload : arrival.bytes;
}

export function bodyOf(arrival: Arrival): unknown {
  const form = formOf(arrival);
  if (!form) return parseJson(arrival.bytes.toString());
  return typeof form.payload === "string" ? parseJson(form.payload) : form;
}
