/** Certificates for loopback servers. Node can read one but not write one, so the DER is spelled out here. */
import { generateKeyPairSync, randomUUID, sign, X509Certificate } from "node:crypto";
import { isIPv4 } from "node:net";

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}
const sequence = (...parts) => der(0x30, ...parts);
const oid = (hex) => der(0x06, Buffer.from(hex, "hex"));
const [ECDSA_SHA256, COMMON_NAME, ALT_NAMES] = ["2a8648ce3d040302", "550403", "551d11"].map(oid);

/** A key and a self-signed certificate, as PEM, for these names and IPv4 addresses. */
export function certificateFor(...hosts) {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const subject = sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, randomUUID()))));
  const names = hosts.map((host) => (isIPv4(host) ? der(0x87, host.split(".").map(Number)) : der(0x82, host)));
  const signed = sequence(
    der(0xa0, der(0x02, [2])),
    der(0x02, [1]),
    sequence(ECDSA_SHA256),
    subject,
    sequence(der(0x17, "200101000000Z"), der(0x18, "99991231235959Z")),
    subject,
    publicKey.export({ type: "spki", format: "der" }),
    der(0xa3, sequence(sequence(ALT_NAMES, der(0x04, sequence(...names))))),
  );
  const whole = sequence(signed, sequence(ECDSA_SHA256), der(0x03, [0], sign("sha256", signed, privateKey)));
  return { key: privateKey.export({ type: "pkcs8", format: "pem" }), cert: new X509Certificate(whole).toString() };
}
