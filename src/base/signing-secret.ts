/** A secret in the form of Standard Webhooks: whsec_ and then base64. */
import { z } from "zod";

const keyOf = (secret: string): string => secret.replace(/^whsec_/, "");

export function isSigningSecret(secret: string): boolean {
  return z.base64().min(1).safeParse(keyOf(secret)).success;
}

/** The forms in which it may be quoted. */
export function signingSecrets(secret: string): string[] {
  return [secret, keyOf(secret)];
}
