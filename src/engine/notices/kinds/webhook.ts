/** JSON for a program, signed as Standard Webhooks. */

import { z } from "zod";
import { iso, SECOND } from "../../../base/clock.ts";
import { isSigningSecret, signingSecrets } from "../../../base/signing-secret.ts";
import { checkUrl, urlSecrets } from "../address.ts";
import type { ChannelKind } from "../kind.ts";
import { LONGEST_TEXT, PLAIN_TEXT, startOf } from "../notice.ts";
import { post } from "../post.ts";

const NO_FACTS = {
  task_id: null,
  title: null,
  run_id: null,
  approval_id: null,
  question_id: null,
  error_kind: null,
  skip_reason: null,
};

const keys = z.object({
  url: z.string().describe("The http or https address to post to."),
  secret: z.string().optional().describe("What its requests are signed with: `whsec_` and then base64. Required."),
});

export const webhook: ChannelKind<typeof keys> = {
  keys,
  *check({ url, secret = "" }) {
    yield* checkUrl({ url });
    if (isSigningSecret(secret)) return;
    yield ["secret", "must be a signing secret: whsec_ and then base64, such as `openssl rand -base64 32` prints."];
  },
  secrets: ({ url, secret = "" }) => [...urlSecrets({ url }), ...signingSecrets(secret)],
  format: PLAIN_TEXT,
  async send({ url, secret = "" }, notice, tools) {
    const { Webhook } = await import("standardwebhooks");
    const { id, type, createdAt, facts, heading, note = null, link } = notice;
    const text = startOf(notice.text, LONGEST_TEXT);
    const files = notice.files?.length ? notice.files.map(({ name, size, type }) => ({ name, size, type })) : undefined;
    const data = { ...NO_FACTS, ...facts, heading, text, cut: text !== notice.text, note, link, files };
    const body = JSON.stringify({ type, timestamp: iso(createdAt), data });
    // Receivers refuse an old signature, so each attempt has its own.
    const now = tools.clock.now();
    const headers = {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now / SECOND)),
      "webhook-signature": new Webhook(secret).sign(id, new Date(now), body),
    };
    return post(url, { headers, body }, tools);
  },
};
