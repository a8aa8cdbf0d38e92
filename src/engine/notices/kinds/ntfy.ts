/** A topic on an ntfy server. */

import { z } from "zod";
import { checkUrl, urlSecrets } from "../address.ts";
import type { ChannelKind } from "../kind.ts";
import { bodyOf, PLAIN_TEXT } from "../notice.ts";
import { post } from "../post.ts";

/** From 4,096 bytes ntfy makes an attachment of a message, or refuses it. */
const MOST_BYTES = 4000;

/** ntfy decodes RFC 2047, so a title that looks encoded is encoded too. */
function titleOf(heading: string): string {
  const plain = /^[ -~]*$/.test(heading) && !heading.includes("=?");
  return plain ? heading : `=?UTF-8?B?${Buffer.from(heading).toString("base64")}?=`;
}

const TOPIC = {
  pattern: /^https?:\/\/[^/?#]+(\/[^?#]*)?\/[\w-]{1,64}(\?.*)?$/i,
  wanted: "the address of a topic, such as https://ntfy.example/rouse. A topic is up to 64 letters, digits, _ or -",
};

const keys = z.object({
  // ntfy knows no topic with a slash after it.
  url: z.string().overwrite((url) => url.replace(/^([^?]*[^?/])\/+(?=\?|$)/, "$1")),
  token: z
    .string()
    .regex(/^[!-~]+$/, { error: 'must be the token alone, with no "Bearer" and no spaces' })
    .optional(),
});

export const ntfy: ChannelKind<typeof keys> = {
  keys,
  check: (channel) => checkUrl(channel, TOPIC),
  secrets: urlSecrets,
  format: PLAIN_TEXT,
  send({ url, token }, notice, tools) {
    const headers = {
      "content-type": "text/plain; charset=utf-8",
      title: titleOf(notice.heading),
      click: notice.link,
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return post(url, { headers, body: bodyOf(notice, MOST_BYTES, Buffer.byteLength) }, tools);
  },
};
