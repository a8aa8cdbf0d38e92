/** Slack: one way through an incoming webhook, or both ways as an app in Socket Mode. */
import { urlSecrets } from "../../address.ts";
import type { ChannelKind } from "../../kind.ts";
import { SHORT_MARKDOWN } from "../../notice.ts";
import { botIdOf, check, isApp, keys } from "./keys.ts";
import { listen } from "./listen.ts";
import { probeApp } from "./probe.ts";
import { messageOf, sendAsApp, sendToWebhook } from "./send.ts";

export const slack: ChannelKind<typeof keys> = {
  keys,
  check,
  secrets: ({ url }) => (url ? urlSecrets({ url }) : []),
  format: SHORT_MARKDOWN,
  send: (channel, notice, tools) =>
    isApp(channel) ? sendAsApp(channel, notice, tools) : sendToWebhook(channel.url ?? "", notice, tools),
  bot(channel) {
    if (!isApp(channel)) return undefined;
    return {
      id: botIdOf(channel),
      hasGroup: Boolean(channel.channel),
      fits: async (notice) => !(await messageOf(notice)).isCut,
      listen: (listener) => listen(channel, listener),
    };
  },
  probe: async (channel, signal) =>
    isApp(channel)
      ? probeApp(channel, signal)
      : { ok: true, detail: "An incoming webhook is checked only by sending, with rouse channel test." },
};
