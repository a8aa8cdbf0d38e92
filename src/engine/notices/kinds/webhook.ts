/** JSON for a program, signed as Standard Webhooks. */
import { Webhook } from "standardwebhooks";
import { iso, SECOND } from "../../../base/clock.ts";
import type { Sender } from "../kind.ts";
import { LONGEST_TEXT, startOf } from "../notice.ts";
import { post } from "../post.ts";

const NO_FACTS = { task_id: null, title: null, run_id: null, approval_id: null, error_kind: null, skip_reason: null };

export const send: Sender = ({ url, secret = "" }, notice, tools) => {
  const { id, type, createdAt, facts, heading, note = null, link } = notice;
  const text = startOf(notice.text, LONGEST_TEXT);
  const data = { ...NO_FACTS, ...facts, heading, text, cut: text !== notice.text, note, link };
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
};
