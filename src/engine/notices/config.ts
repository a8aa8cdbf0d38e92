/** The `channels` key: its schema, and the rules between its values. */

import { z } from "zod";
import { valueAt } from "../../base/input/schema.ts";
import { problemAt } from "../../base/input/validate.ts";
import { secretsInUrl } from "../../config/secrets.ts";
import { defineSection } from "../../config/section.ts";
import { isClosed, userNames } from "../access/config.ts";

export const CHANNEL_KINDS = ["webhook", "slack", "ntfy", "email"] as const;
export type ChannelKind = (typeof CHANNEL_KINDS)[number];

const mailbox = z
  .string()
  .regex(/^(?:[^\s<>@,;]+@[^\s<>@,;]+|[^\p{Cc}<>,;]*<[^\s<>@,;]+@[^\s<>@,;]+>)$/u, {
    error: "must be one address, such as ops@example.com or Ops <ops@example.com>",
  })
  .meta({ examples: ["ops@example.com"] });

const channelSchema = z.strictObject({
  kind: z.enum(CHANNEL_KINDS),
  url: z.string(),
  secret: z.string().optional(),
  token: z
    .string()
    .regex(/^[!-~]+$/, { error: 'must be the token alone, with no "Bearer" and no spaces' })
    .optional(),
  from: mailbox.optional(),
  to: z.array(mailbox).optional(),
  users: userNames.optional(),
  default_for: userNames.default([]),
});

/** Without `users`, it is open to the admins and to those in `default_for`. */
export type ChannelConfig = z.output<typeof channelSchema>;

const schema = z
  .record(
    z.string().regex(/^[a-z][a-z0-9_-]{0,63}$/, {
      error: "a channel's name is a small letter, then up to 63 small letters, digits, _ or -.",
    }),
    channelSchema.meta({ examples: [{ kind: "slack", url: "..." }] }),
  )
  .default({});

const KIND_OF_KEY = { secret: "webhook", token: "ntfy", from: "email", to: "email" } as const;

const WEB = { pattern: /^https?:\/\/[^/]/i, wanted: "an address that starts with http:// or https://" };
const URLS: Record<ChannelKind, typeof WEB> = {
  webhook: WEB,
  slack: WEB,
  ntfy: {
    pattern: /^https?:\/\/[^/?#]+(\/[^?#]*)?\/[\w-]{1,64}(\?.*)?$/i,
    wanted: "the address of a topic, such as https://ntfy.example/rouse. A topic is up to 64 letters, digits, _ or -",
  },
  email: {
    pattern: /^smtps?:\/\/[^/?#]+\/?(\?.*)?$/i,
    wanted: "an SMTP address, such as smtps://user:password@mail.example.com. Percent-encode a password's / ? and #",
  },
};

declare module "../../config/config.ts" {
  interface Config {
    channels: Record<string, ChannelConfig>;
  }
}

export const channelsSection = defineSection({
  key: "channels",
  schema,
  resolve(listed, { written, problems }) {
    const channels = Object.entries(listed).map(([name, entry]): [string, ChannelConfig] => {
      const channel = { ...entry };
      if (isClosed(valueAt(written, ["channels", name, "users"]))) channel.users = [];
      // ntfy knows no topic with a slash after it.
      if (channel.kind === "ntfy") channel.url = channel.url.replace(/^([^?]*[^?/])\/+(?=\?|$)/, "$1");
      for (const [key, fault] of faultsOf(channel)) problems.push(problemAt(["channels", name, key], fault));
      return [name, channel];
    });
    return Object.fromEntries(channels);
  },
  secrets: (channels) =>
    Object.values(channels).flatMap(({ url, token, secret }) => [
      url,
      ...secretsInUrl(url),
      // A mail server's address may name a proxy, and each may have a login.
      ...url.split(/[?&]proxy=/).flatMap(secretsInUrl),
      // The key at the end of a path such as Slack's. A shorter ending may be an ordinary word.
      /\/([\w-]{20,})\/?(?:\?|$)/.exec(url)?.[1],
      token,
      secret,
      secret?.replace(/^whsec_/, ""),
    ]),
  hides: (path) => path.length <= 2,
});

/** In the form of Standard Webhooks. */
export function isSigningSecret(secret: string): boolean {
  return z
    .base64()
    .min(1)
    .safeParse(secret.replace(/^whsec_/, "")).success;
}

function* faultsOf(channel: ChannelConfig): Generator<[key: string, fault: string]> {
  const { kind, url, secret, from, to, users, default_for } = channel;
  if (!URLS[kind].pattern.test(url) || !URL.canParse(url)) yield ["url", `must be ${URLS[kind].wanted}.`];
  for (const [key, owner] of Object.entries(KIND_OF_KEY)) {
    if (owner !== kind && key in channel) yield [key, `is for the kind ${owner}, and not for ${kind}. Remove it.`];
  }
  if (kind === "webhook" && !isSigningSecret(secret ?? "")) {
    yield ["secret", "must be a signing secret: whsec_ and then base64, such as `openssl rand -base64 32` prints."];
  }
  if (kind === "email" && !from) yield ["from", "is required: the sender's address, such as rouse@example.com."];
  if (kind === "email" && !to) yield ["to", "is required: a list of addresses, such as [ops@example.com]."];
  const barred = users && !users.includes("*") && default_for.find((user) => user !== "*" && !users.includes(user));
  if (barred) yield ["default_for", `names ${barred}, who may not use this channel. Add them to its users.`];
}
