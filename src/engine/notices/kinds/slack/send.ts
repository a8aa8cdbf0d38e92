/** A notice as a Slack message, and its files after it. */
import type { KnownBlock, WebClient } from "@slack/web-api";
import { attachmentsOf, fileParts } from "../../attachments.ts";
import type { Button } from "../../bot.ts";
import type { Attempt, SendTools } from "../../kind.ts";
import type { Attachment, Outgoing } from "../../notice.ts";
import { post } from "../../post.ts";
import { apiOf, codeOf, failureOf } from "./api.ts";
import type { App } from "./keys.ts";

/** Slack is to make no mention, markup or preview of its own. */
export const AS_IT_IS = { mrkdwn: false, link_names: false, unfurl_links: false, unfurl_media: false };

interface Content {
  text: string;
  blocks: KnownBlock[];
}

const DELIVERED: Attempt = { result: "delivered" };

export async function messageOf(notice: Outgoing): Promise<Content & { isCut: boolean }> {
  const message = await (await import("../../markdown/slack.ts")).slackMessage(notice);
  return { ...message, blocks: message.blocks as KnownBlock[] };
}

/** Slack does not state every limit of its blocks. If it refuses them, the words go alone, and lead to the rest. */
async function orPlain(
  { link }: Outgoing,
  { text, blocks }: Content,
  send: (content: Content) => Promise<Attempt>,
): Promise<Attempt> {
  const tried = await send({ text, blocks });
  if (tried.result !== "refused" || !/invalid_blocks|msg_blocks_too_long/.test(tried.error)) return tried;
  return send({ text: text.includes(link) ? text : `${text}\n\n${link}`, blocks: [] });
}

export async function sendToWebhook(url: string, notice: Outgoing, tools: SendTools): Promise<Attempt> {
  const headers = { "content-type": "application/json" };
  return orPlain(notice, await messageOf(notice), (content) =>
    post(url, { headers, body: JSON.stringify({ ...content, ...AS_IT_IS }) }, tools),
  );
}

export async function sendAsApp(app: App, notice: Outgoing, tools: SendTools): Promise<Attempt> {
  const api = await apiOf(app, tools.signal);
  const { text, blocks, isCut } = await messageOf(notice);
  const { account, thread, edits } = notice.place ?? {};
  const channel = account ?? app.channel ?? "";

  async function write(content: Content): Promise<Attempt> {
    if (edits) {
      await api.chat.update({ channel: edits.chat, ts: edits.message, ...content, parse: "none" }).catch((error) => {
        if (codeOf(error) !== "message_not_found") throw error;
      });
    } else {
      const sent = await api.chat.postMessage({ channel, thread_ts: thread, ...content, ...AS_IT_IS });
      await tools.sent({ chat: sent.channel ?? channel, message: sent.ts ?? "" });
    }
    return DELIVERED;
  }
  const whole = { text, blocks: [...blocks, ...actionsOf(notice.buttons)] };
  const message = (): Promise<Attempt> => orPlain(notice, whole, (content) => attempted(() => write(content)));
  if (edits) return message();

  const uploads = fileParts(attachmentsOf(notice, isCut), (file) =>
    attempted(async () => {
      const direct = account ? (await api.conversations.open({ users: account })).channel?.id : undefined;
      return upload(api, file, direct ?? channel, thread, tools);
    }),
  );
  return tools.inParts([message, ...uploads]);
}

function actionsOf(buttons: Button[] = []): KnownBlock[] {
  const elements = buttons.map(({ label, data }) => ({
    type: "button" as const,
    text: { type: "plain_text" as const, text: label, emoji: false },
    action_id: data,
    value: data,
  }));
  return elements.length > 0 ? [{ type: "actions", elements }] : [];
}

/** Nobody sees the file until the last step, so the first two can be made again. */
async function upload(
  api: WebClient,
  file: Attachment,
  channel_id: string,
  thread_ts: string | undefined,
  tools: SendTools,
): Promise<Attempt> {
  const body = new Uint8Array(await file.read());
  const slot = await api.files.getUploadURLExternal({ filename: file.name, length: body.length });
  const stored = await post(
    slot.upload_url ?? "",
    { headers: { "content-type": "application/octet-stream" }, body },
    tools,
  );
  if (stored.result !== "delivered") return stored;
  await api.apiCall("files.completeUploadExternal", { files: [{ id: slot.file_id }], channel_id, thread_ts });
  return DELIVERED;
}

function attempted(request: () => Promise<Attempt>): Promise<Attempt> {
  return request().catch((error) => failureOf(error) ?? Promise.reject(error));
}
