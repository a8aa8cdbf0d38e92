/** Any sender that signs as Standard Webhooks. */
import { isSigningSecret } from "../../../base/signing-secret.ts";
import { checkStandardSignature } from "../arrival.ts";
import type { WebhookKind } from "../kind.ts";

export const standard: WebhookKind = {
  verify: checkStandardSignature,
  identify: ({ header }) => header("webhook-id"),
  dedupe: "The webhook-id header",
  checkSecret: (secret) =>
    isSigningSecret(secret) ? undefined : "must be the sender's signing secret: whsec_ and then base64.",
};
