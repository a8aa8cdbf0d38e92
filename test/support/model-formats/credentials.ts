/** Keys, and AWS's Signature Version 4. */
import { createHash, createHmac } from "node:crypto";
import type { Exchange } from "./format.ts";
import { refuseIf } from "./refusal.ts";

export const DUMMY_KEY = "dummy-model-key-0123456789";
export const DUMMY_AWS = {
  AWS_ACCESS_KEY_ID: "DUMMYACCESSKEYID",
  AWS_SECRET_ACCESS_KEY: "dummy-aws-secret-0123456789",
};

export const bearerOf = ({ headers }: Exchange) => /^Bearer (.+)/.exec(headers.authorization ?? "")?.[1];

export function needKey({ keys }: Exchange, key, message: string, more = {}) {
  refuseIf(!keys.includes(key), message, { status: 401, ...more });
}

/** Gateways that speak the big providers' formats often need no key, so there only a wrong one is refused. */
export function refuseWrongKey(exchange: Exchange, key, message: string, more = {}) {
  if (key) needKey(exchange, key, message, more);
}

const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const hmac = (key, data) => createHmac("sha256", key).update(data).digest();
const encode = (text) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** AWS IAM guide, "Create a signed AWS API request". */
export function needSignature({ headers, path, query, bytes }: Exchange) {
  const denied = (exception) => ({ status: 403, exception });
  const fields = /^AWS4-HMAC-SHA256 Credential=([^/]+)\/(\S+), ?SignedHeaders=(\S+), ?Signature=(\w+)$/;
  const [, keyId, scope, names, signature] = fields.exec(headers.authorization ?? "") ?? [];
  refuseIf(!signature, "Missing Authentication Token", denied("MissingAuthenticationTokenException"));
  refuseIf(
    keyId !== DUMMY_AWS.AWS_ACCESS_KEY_ID,
    "The security token included in the request is invalid.",
    denied("UnrecognizedClientException"),
  );
  const invalid = denied("InvalidSignatureException");
  refuseIf(!scope.endsWith("/bedrock/aws4_request"), "Credential should be scoped to correct service.", invalid);

  const canonical = [
    "POST",
    // Every service but S3 encodes the path a second time.
    path.split("/").map(encode).join("/"),
    [...query]
      .map((pair) => pair.map(encode))
      .sort()
      .map((pair) => pair.join("="))
      .join("&"),
    ...names.split(";").map((name) => `${name}:${String(headers[name]).trim().replace(/\s+/g, " ")}`),
    "",
    names,
    sha256(bytes),
  ].join("\n");
  const key = scope.split("/").reduce(hmac, `AWS4${DUMMY_AWS.AWS_SECRET_ACCESS_KEY}`);
  const expected = hmac(key, ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha256(canonical)].join("\n"));
  refuseIf(
    signature !== expected.toString("hex"),
    "The request signature we calculated does not match the signature you provided.",
    invalid,
  );
}
