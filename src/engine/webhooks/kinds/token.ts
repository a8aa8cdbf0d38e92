/** Any sender that can set an Authorization header. */
import { checkToken } from "../arrival.ts";
import type { WebhookKind } from "../kind.ts";

export const token: WebhookKind = {
  verify: (arrival, secret) => checkToken(arrival, secret, "Authorization"),
  // The same alert twice may well be two alerts, so the body does not count.
  identify: ({ header }) => header("idempotency-key"),
  dedupe: "The Idempotency-Key header, if there is one",
};
