/** A Discord webhook. */
import { z } from "zod";
import { SECOND } from "../../../base/clock.ts";
import { checkUrl, urlSecrets } from "../address.ts";
import { attachmentsOf, fileParts } from "../attachments.ts";
import type { Attempt, ChannelKind, SendTools } from "../kind.ts";
import { type Attachment, SHORT_MARKDOWN } from "../notice.ts";
import { look, post } from "../post.ts";

/** What a server without boosts takes. */
const LARGEST_FILE = 10 * 1024 * 1024;
const SUPPRESS_EMBEDS = 1 << 2;
const SUPPRESS_NOTIFICATIONS = 1 << 12;
const NOBODY = { allowed_mentions: { parse: [] } };

/** It is finer than the header's. */
function pauseIn(answer: string): number | undefined {
  const seconds = /"retry_after":\s*(\d+(?:\.\d+)?)/.exec(answer)?.[1];
  return seconds ? Math.ceil(Number(seconds) * SECOND) : undefined;
}

function execute(url: string, type: string, body: RequestInit["body"], tools: SendTools): Promise<Attempt> {
  const address = new URL(url);
  // Without it, Discord also accepts a message that it does not save.
  address.searchParams.set("wait", "true");
  return post(address.href, { headers: { "content-type": type }, body, pauseIn }, tools);
}

async function upload(url: string, { name, type, size, read }: Attachment, tools: SendTools): Promise<Attempt> {
  if (size > LARGEST_FILE) return { result: "refused", error: "Discord takes up to 10 MiB." };
  const form = new FormData();
  const payload = { ...NOBODY, flags: SUPPRESS_NOTIFICATIONS, attachments: [{ id: 0, filename: name }] };
  form.set("payload_json", JSON.stringify(payload));
  form.set("files[0]", new Blob([new Uint8Array(await read())], { type }), name);
  // As bytes, since the fetch that goes through a proxy does not know Node's FormData.
  const encoded = new Response(form);
  return execute(url, encoded.headers.get("content-type") ?? "", new Uint8Array(await encoded.arrayBuffer()), tools);
}

const keys = z.object({ url: z.string().describe("The URL of the Discord webhook.") });

export const discord: ChannelKind<typeof keys> = {
  keys,
  check: checkUrl,
  secrets: urlSecrets,
  format: SHORT_MARKDOWN,
  async send({ url }, notice, tools) {
    const { discordMessage } = await import("../markdown/discord.ts");
    const { content, isCut } = await discordMessage(notice);
    return tools.inParts([
      () => execute(url, "application/json", JSON.stringify({ content, ...NOBODY, flags: SUPPRESS_EMBEDS }), tools),
      ...fileParts(attachmentsOf(notice, isCut), (file) => upload(url, file, tools)),
    ]);
  },
  async probe({ url }, signal) {
    const { status, json } = await look(url, {}, signal);
    if (status === 200 && json.channel_id) return { ok: true, detail: "Discord knows the webhook." };
    const advice = "Copy the webhook's URL again, from Integrations in the Discord channel's settings.";
    return { ok: false, detail: `The url is not a working Discord webhook: HTTP ${status}.`, advice };
  },
};
