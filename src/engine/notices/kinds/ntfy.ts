/** A topic on an ntfy server. */

import type { Sender } from "../kind.ts";
import { bodyOf } from "../notice.ts";
import { post } from "../post.ts";

/** From 4,096 bytes ntfy makes an attachment of a message, or refuses it. */
const MOST_BYTES = 4000;

/** ntfy decodes RFC 2047, so a title that looks encoded is encoded too. */
function titleOf(heading: string): string {
  const plain = /^[ -~]*$/.test(heading) && !heading.includes("=?");
  return plain ? heading : `=?UTF-8?B?${Buffer.from(heading).toString("base64")}?=`;
}

export const send: Sender = ({ url, token }, notice, tools) => {
  const headers = {
    "content-type": "text/plain; charset=utf-8",
    title: titleOf(notice.heading),
    click: notice.link,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return post(url, { headers, body: bodyOf(notice, MOST_BYTES, Buffer.byteLength) }, tools);
};
