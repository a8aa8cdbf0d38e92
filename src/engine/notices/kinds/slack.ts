/** A Slack incoming webhook. */

import { z } from "zod";
import { checkUrl, urlSecrets } from "../address.ts";
import type { ChannelKind } from "../kind.ts";
import { bodyOf, PLAIN_TEXT } from "../notice.ts";
import { post } from "../post.ts";

/** Slack splits a longer text into several messages. */
const LONGEST_MESSAGE = 4000;

/** Every mention and link in Slack's syntax is between angle brackets. */
function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

const keys = z.object({ url: z.string() });

export const slack: ChannelKind<typeof keys> = {
  keys,
  check: checkUrl,
  secrets: urlSecrets,
  format: PLAIN_TEXT,
  send({ url }, notice, tools) {
    const heading = `${escaped(notice.heading)}\n\n`;
    const rest = bodyOf(notice, LONGEST_MESSAGE - heading.length, (part) => escaped(part).length);
    const plain = { mrkdwn: false, link_names: false, unfurl_links: false, unfurl_media: false };
    const body = JSON.stringify({ text: heading + escaped(rest), ...plain });
    return post(url, { headers: { "content-type": "application/json" }, body }, tools);
  },
};
