/** A topic on an ntfy server. */

import { z } from "zod";
import { checkUrl, urlSecrets } from "../address.ts";
import { attachmentsOf, fileParts } from "../attachments.ts";
import type { ChannelKind } from "../kind.ts";
import { SHORT_MARKDOWN } from "../notice.ts";
import { look, post } from "../post.ts";

const FORBIDDEN = 40301;

const loginOf = (token?: string): Record<string, string> => (token ? { authorization: `Bearer ${token}` } : {});

/** ntfy decodes RFC 2047, so a header that looks encoded is encoded too. */
function encoded(text: string): string {
  const plain = /^[ -~]*$/.test(text) && !text.includes("=?");
  return plain ? text : `=?UTF-8?B?${Buffer.from(text).toString("base64")}?=`;
}

const TOPIC = {
  pattern: /^https?:\/\/[^/?#]+(\/[^?#]*)?\/[\w-]{1,64}(\?.*)?$/i,
  wanted: "the address of a topic, such as https://ntfy.example/rouse. A topic is up to 64 letters, digits, _ or -",
};

const keys = z.object({
  // ntfy knows no topic with a slash after it.
  url: z
    .string()
    .overwrite((url) => url.replace(/^([^?]*[^?/])\/+(?=\?|$)/, "$1"))
    .describe("The http or https address of the topic."),
  token: z
    .string()
    .regex(/^[!-~]+$/, { error: 'must be the token alone, with no "Bearer" and no spaces' })
    .optional()
    .describe("An access token."),
});

export const ntfy: ChannelKind<typeof keys> = {
  keys,
  check: (channel) => checkUrl(channel, TOPIC),
  secrets: urlSecrets,
  format: SHORT_MARKDOWN,
  async send({ url, token }, notice, tools) {
    const { ntfyMessage } = await import("../markdown/ntfy.ts");
    const { body, isMarkdown, isCut } = await ntfyMessage(notice);
    const usual = { title: encoded(notice.heading), click: notice.link, ...loginOf(token) };
    const headers = { ...usual, "content-type": "text/plain; charset=utf-8", ...(isMarkdown && { markdown: "yes" }) };
    return tools.inParts([
      () => post(url, { headers, body }, tools),
      // A message holds one file. At a low priority, the phone sounds only for the first.
      ...fileParts(attachmentsOf(notice, isCut), async ({ name, read }) => {
        const body = new Uint8Array(await read());
        return post(url, { headers: { ...usual, filename: encoded(name), priority: "low" }, body }, tools);
      }),
    ]);
  },
  async probe({ url, token }, signal) {
    // It tells whether the topic may be read. Only publishing tells whether it may be written.
    const address = new URL(url);
    address.pathname += "/auth";
    const { status, json } = await look(address.href, loginOf(token), signal);
    if (json.success === true) return { ok: true, detail: "ntfy lets Rouse in to the topic." };
    const hasLogin = token || address.password || address.searchParams.has("auth");
    if (status === 403 && hasLogin && json.code === FORBIDDEN) {
      return { ok: true, detail: "ntfy knows the login, which may not read the topic. A test shows if it may write." };
    }
    const advice =
      status === 401 || status === 403
        ? "Set the channel's token to one that may write to the topic."
        : "Check that the channel's url is a topic on an ntfy server.";
    return { ok: false, detail: `The server answered HTTP ${status}.`, advice };
  },
};
