/** A Telegram bot. Its library loads with the first request. */
import { secretsInUrl } from "../../../../config/secrets.ts";
import { checkUrl } from "../../address.ts";
import type { ChannelKind } from "../../kind.ts";
import { keys } from "./keys.ts";

export const telegram: ChannelKind<typeof keys> = {
  keys,
  check: ({ api_url }) => [...checkUrl({ url: api_url })].map(([, fault]) => ["api_url", fault]),
  // An address may spell the colon in another way.
  secrets: ({ token, api_url }) => [token.split(":")[1], ...secretsInUrl(api_url)],
  format: "Markdown on a phone: put the point first, and keep it short",
  send: async (channel, notice, tools) => (await import("./send.ts")).send(channel, notice, tools),
  probe: async (channel, signal) => (await import("./probe.ts")).probe(channel, signal),
  bot: (channel) => ({
    id: `telegram:${channel.token.split(":")[0]}`,
    hasGroup: channel.chat_id !== undefined,
    async fits(notice) {
      const { telegramMessage } = await import("../../markdown/telegram.ts");
      return !(await telegramMessage(notice)).isCut;
    },
    listen: async (listener) => (await import("./listen.ts")).listen(channel, listener),
  }),
};
