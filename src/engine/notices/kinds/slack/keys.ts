/** A channel is an incoming webhook, which goes one way, or an app, which goes both. */
import { createHash } from "node:crypto";
import { z } from "zod";
import { checkUrl } from "../../address.ts";

export const keys = z.object({
  url: z.string().optional().describe("The address of an incoming webhook. Give either this or `bot_token`."),
  bot_token: z.string().trim().optional().describe("For a Slack app: its bot's token, which starts with `xoxb-`."),
  app_token: z
    .string()
    .trim()
    .optional()
    .describe("The app-level token, which starts with `xapp-`. It is required with `bot_token`."),
  channel: z
    .string()
    .trim()
    .toUpperCase()
    .optional()
    .describe("The ID of the Slack channel where the app posts. Default: direct messages."),
  api_url: z.string().trim().optional().describe("Where the app reaches Slack. Default: `https://slack.com/api/`."),
});

export type Keys = z.output<typeof keys>;
export type App = Keys & { bot_token: string; app_token: string };

export function isApp(channel: Keys): channel is App {
  return Boolean(channel.bot_token && channel.app_token);
}

/** The token holds it, as in xapp-1-A0123456-…. */
export function appIdIn({ app_token }: App): string | undefined {
  return /^xapp-\d+-(A[A-Z0-9]+)-/.exec(app_token)?.[1];
}

export function botIdOf(app: App): string {
  return `slack:${appIdIn(app) ?? createHash("sha256").update(app.app_token).digest("hex").slice(0, 12)}`;
}

export function* check({ url, bot_token, app_token, channel, api_url }: Keys): Generator<[string, string]> {
  if (url) {
    yield* checkUrl({ url });
    for (const [key, value] of Object.entries({ bot_token, app_token, channel, api_url })) {
      if (value) yield [key, "is for a Slack app, and url is for an incoming webhook. Remove one of them."];
    }
    return;
  }
  if (!bot_token && !app_token) {
    yield ["url", "is required, for an incoming webhook. For a Slack app, set bot_token and app_token instead."];
    return;
  }
  if (!/^xoxb-[!-~]+$/.test(bot_token ?? "")) {
    yield ["bot_token", "must be the app's Bot User OAuth Token, which starts with xoxb-."];
  }
  if (!/^xapp-[!-~]+$/.test(app_token ?? "")) {
    yield ["app_token", "must be an app-level token, which starts with xapp-."];
  }
  if (channel && !/^[CGD](?=.*\d)[A-Z0-9]+$/.test(channel)) {
    yield [
      "channel",
      "must be a channel's ID, such as C0123456, and not its name. Slack shows it in the channel's details.",
    ];
  }
  if (api_url) for (const [, fault] of checkUrl({ url: api_url })) yield ["api_url", fault];
}
